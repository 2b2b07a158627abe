"""The doors into each game. A game's code is loaded only when it is wanted."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol, cast

from voice.dialogue.desk import Desk
from voice.dialogue.start import GameName, Start
from voice.script import Script

GAMES: tuple[GameName, ...] = ("labyrinth", "library")


class Entry(Protocol):
    """The module `voice.dialogue.GAME.entry`. Each way in ends with `desk.go`."""

    def begin(self, desk: Desk, start: Start) -> None:
        """Go straight into a new game, and ask nothing."""

    def set_up(self, desk: Desk, start: Start) -> None:
        """Go into a new game, with a chance to choose by voice all that options can set."""

    def resume(self, desk: Desk, token: str = "") -> bool:
        """Go on with this save, or else the latest, after a recap. False if it can't be opened."""

    def describe(self, desk: Desk, token: str) -> Script:
        """A save's players and progress, or nothing if it can't be read."""

    def taster(self, desk: Desk, done: Callable[[], None]) -> None:
        """One small puzzle for a passer-by, with no penalty. `done` offers what comes next."""

    def records(self, desk: Desk) -> Script:
        """The player's bests, or nothing if they have finished no game."""


class LabyrinthEntry(Entry, Protocol):
    def lesson(self, desk: Desk) -> None: ...

    def practice(self, desk: Desk) -> None: ...

    def daily(self, desk: Desk) -> None: ...


def entry(game: str) -> Entry:
    return cast(Entry, import_module(f"voice.dialogue.{game}.entry"))


def labyrinth() -> LabyrinthEntry:
    return cast(LabyrinthEntry, entry("labyrinth"))
