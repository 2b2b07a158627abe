"""The lock of the day: the same for everyone, and only the first try counts."""

from collections.abc import Sequence

from msgspec import Struct

from voice.dialogue.core import SceneContext
from voice.dialogue.library.records import DAILY, GAME
from voice.dialogue.library.scene import LibraryScene
from voice.dialogue.library.session import LibrarySession
from voice.dialogue.store import Result
from voice.language import Heard
from voice.rules.library import game
from voice.rules.library.dealer import deal_daily
from voice.rules.library.state import State
from voice.script import Script, read_content


class _NoJournal:
    """A lock takes a few minutes, and is dealt again from its date, so it is not saved."""

    def append(self, entries: Sequence[Struct]) -> None: ...

    def finish(self) -> None: ...

    def close(self) -> None: ...


class DailyLock(LibraryScene):
    """One shelf with its clue, under the gentle rules and with no clock."""

    saving = False

    def __init__(self, context: SceneContext) -> None:
        self._day = context.today.toordinal()
        deal = deal_daily(self._day, read_content)
        state = State(deal, timed=False, drawn=1, gentle=True, pairs_for_player=True)
        super().__init__(LibrarySession(context, state, _NoJournal()), False, context.main_menu)
        (self._shelf,) = deal.shelves

    def enter(self) -> None:
        again = self._day in self._days()
        opening = self.session.render("daily.again" if again else "daily.begin")
        self._finder.read_shelf(self._shelf.name, opening)

    def where(self) -> Script:
        return self.session.render("daily.where") + self._notebook.page(self._shelf.name)

    def on_status(self, heard: Heard) -> None:
        self.session.explain(self.where())

    def on_rules(self, heard: Heard) -> None:
        self.session.explain(self.session.render("daily.rules"))

    def make(self, action: game.Action) -> None:
        session, render = self.session, self.session.render
        session.act(action)
        self.context.stop_speech()
        opened = session.state.aside.get(self._shelf.name)
        streak = self._count_first_try(won=bool(opened))
        if opened is None:
            session.explain(render("move.wrong_code"))
            return
        why = self._shelf.why + render("why.code", code=self._shelf.code)
        told = render("move.opened") if opened else why
        told += render("daily.streak", count=streak) if streak > 1 else ()
        session.explain(told + render("daily.end"))
        self.context.main_menu()

    def _count_first_try(self, won: bool) -> int:
        """Enter the day in the records, and return the run of days won. A later try makes none."""
        days = self._days()
        if self._day in days:
            return 0
        hints = self.session.state.hints_heard
        self.context.store.add_result(Result(GAME, DAILY, self._day, won, {"hints": hints}))
        days[self._day], streak = won, 0
        while days.get(self._day - streak):
            streak += 1
        return streak

    def _days(self) -> dict[int, bool]:
        return {r.seed: r.won for r in self.context.store.results(GAME) if r.level == DAILY}
