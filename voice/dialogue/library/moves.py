"""Makes a confirmed move, and tells what came of it."""

from collections.abc import Sequence

from voice.dialogue.library.door import DoorCommands
from voice.dialogue.library.ending import conclude
from voice.dialogue.library.hints import Hints
from voice.dialogue.library.reader import Reader
from voice.dialogue.library.session import LibrarySession
from voice.dialogue.library.timekeeper import Timekeeper
from voice.rules.library import outcomes as o
from voice.rules.library.game import WRONG_CODE, Action
from voice.script import Script

BREAK_EVERY = 6  # Shelves between offers of a break: fewer would nag.


class Moves:
    """Carries out what a read-back has confirmed."""

    def __init__(
        self,
        session: LibrarySession,
        reader: Reader,
        hints: Hints,
        door: DoorCommands,
        clock: Timekeeper,
    ) -> None:
        self._session, self._reader, self._hints = session, reader, hints
        self._door, self._clock, self._render = door, clock, session.render

    def make(self, action: Action) -> None:
        session = self._session
        shelf = session.state.held.shelf
        outcomes = session.act(action)
        self._hints.wrong_clue_on = shelf if isinstance(outcomes[-1], o.RuledOut) else None
        self._hints.after_wrong_code = WRONG_CODE in outcomes
        session.context.stop_speech()
        if session.state.over:
            self._reader.put_down()
            conclude(session)
        else:
            self._report(outcomes)
        self._clock.wind()

    def _report(self, outcomes: Sequence[o.Outcome]) -> None:
        session = self._session
        script = tuple(item for outcome in outcomes for item in self._told(outcome))
        if not isinstance(outcomes[0], o.LockOpened | o.LockFailed):
            session.explain(script)
            return
        self._reader.put_down()
        session.explain(script + self._what_next())
        if session.state.at_door:
            self._door.read()

    def _told(self, outcome: o.Outcome) -> Script:
        state = self._session.state
        match outcome:
            case o.LockOpened(name):
                return self._render("move.opened") + self._contents(name)
            case o.LockFailed(name):
                code = state.deal.shelf(name).code
                why = (
                    self._render("move.first_lost") if len(state.aside) - state.opened == 1 else ()
                )
                return self._render("move.failed", code=code) + self._contents(name) + why
            case o.ShelfDrawn(name):
                return self._render("move.drawn", shelf=name)
            case o.Penalty(reason=reason):
                return self._render(f"move.{reason}")
            case o.MadeGentle():
                return self._render("move.gentle")
            case _:
                return ()

    def _contents(self, name: str) -> Script:
        state = self._session.state
        plate = state.deal.shelf(name).plate
        key = "move.first_contents" if len(state.aside) == 1 else "move.contents"
        return self._render(key, plate=plate.told, story=plate.story)

    def _what_next(self) -> Script:
        """Neither offer is a question, so a stray "yes" can't take it up."""
        state = self._session.state
        done = len(state.aside)
        if state.at_door:
            return self._render("move.last_shelf")
        script = self._render("move.break", count=done) if done % BREAK_EVERY == 0 else ()
        if not state.open:
            return script + self._render("refused.none_open")
        if len(state.open) == 1 and not state.stack:
            return script + self._render("move.one_left", shelf=state.open[0].name)
        return script
