"""The end of the story, and the summary."""

from voice.dialogue.library import records
from voice.dialogue.library.session import LibrarySession
from voice.dialogue.seeds import seed_name
from voice.script import Script


def ending(session: LibrarySession) -> Script:
    """The door opens either way."""
    state = session.state
    door = "end.right" if state.door_right else f"end.wrong.{_length(session)}"
    return session.render(door, code=state.deal.door.code) + session.story.ending


def conclude(session: LibrarySession) -> None:
    """The save is finished last, so that a crash here loses neither the record nor the ending."""
    session.explain(ending(session) + _record(session))
    session.journal.finish()


def _length(session: LibrarySession) -> str:
    return "short" if session.state.deal.short else "full"


def _record(session: LibrarySession) -> Script:
    """Enter the finished visit in the records, and sum it up."""
    context, state, render = session.context, session.state, session.render
    deal, result = state.deal, records.result_of(state)
    best = records.best(context, result.level)
    context.store.add_result(result)

    hints = state.hints_heard
    script = render("summary.locks", total=len(deal.shelves), opened=state.opened, hints=hints)
    if state.timed:
        key = "summary.beaten" if state.beat_the_mark else "summary.missed"
        script += render(key, minutes=records.minutes(result), mark=deal.mark)
    if context.public:
        return script + render("summary.public")
    if best and records.rank(result) < records.rank(best):
        script += render("summary.best")
    script += render(f"summary.seed.{_length(session)}", name=seed_name(deal.seed))
    return script + render("summary.next")
