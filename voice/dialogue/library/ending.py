"""The end of the story, the summary, and the records."""

from math import ceil, inf

from voice.dialogue.core import SceneContext
from voice.dialogue.library.session import LibrarySession
from voice.dialogue.seeds import seed_name
from voice.dialogue.store import Result
from voice.script import Script

GAME = "library"
LEVELS = ("full", "short")


def ending(session: LibrarySession) -> Script:
    """The door opens either way."""
    state = session.state
    level = LEVELS[state.deal.short]
    door = "end.right" if state.door_right else f"end.wrong.{level}"
    return session.render(door, code=state.deal.door.code) + session.render(f"end.{level}")


def conclude(session: LibrarySession) -> None:
    """The save is finished last, so that a crash here loses neither the record nor the ending."""
    session.explain(ending(session) + _record(session))
    session.journal.finish()


def _record(session: LibrarySession) -> Script:
    """Enter the finished visit in the records, and sum it up."""
    context, state, render = session.context, session.state, session.render
    deal, level = state.deal, LEVELS[state.deal.short]
    figures = {"opened": state.opened, "hints": sum(state.hints.values())}
    timing = {"minutes": round(state.minutes, 2)} if state.timed else {}
    won = state.beat_the_mark or not state.timed
    result = Result(GAME, level, deal.seed, won, {**figures, **timing})
    best = _best(context, level)
    context.store.add_result(result)

    script = render("summary.locks", total=len(deal.shelves), **figures)
    if state.timed:
        key = "summary.beaten" if state.beat_the_mark else "summary.missed"
        script += render(key, minutes=_minutes(result), mark=deal.mark)
    if context.public:
        return script + render("summary.public")
    if best and _rank(result) < _rank(best):
        script += render("summary.best")
    return (
        script + render(f"summary.seed.{level}", name=seed_name(deal.seed)) + render("summary.next")
    )


def records(context: SceneContext) -> Script:
    phrasebook = context.phrasebook("library/keeper")
    script: Script = ()
    for level in LEVELS:
        if best := _best(context, level):
            key = "records.timed" if "minutes" in best.figures else "records.untimed"
            name = phrasebook.entry(f"records.{level}")
            opened = int(best.figures.get("opened", 0))
            script += phrasebook.render(key, visit=name, opened=opened, minutes=_minutes(best))
    return script


def _best(context: SceneContext, level: str) -> Result | None:
    return min(
        (r for r in context.store.results(GAME) if r.level == level), key=_rank, default=None
    )


def _rank(result: Result) -> tuple[float, float]:
    """By locks opened, then by time."""
    return -result.figures.get("opened", 0), result.figures.get("minutes", inf)


def _minutes(result: Result) -> int:
    return max(1, ceil(result.figures.get("minutes", 0)))
