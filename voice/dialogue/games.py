"""The ways into each game. A game's code is loaded only when it is wanted."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol, cast

from voice.dialogue.core import SceneContext
from voice.dialogue.start import PlayName, Start
from voice.language import Intent
from voice.script import Script

GAMES: tuple[PlayName, ...] = ("labyrinth", "expedition", "library")


class GameEntry(Protocol):
    """The module `voice.dialogue.GAME.entry`. Each way in calls `switch_scene`.

    The expedition has no `taster`, since a kiosk never offers it.
    """

    def begin(self, context: SceneContext, start: Start) -> None:
        """Go straight into a new game, and ask nothing."""

    def set_up(self, context: SceneContext, start: Start) -> None:
        """Go into a new game, with a chance to choose by voice all that options can set."""

    def resume(self, context: SceneContext, token: str = "") -> bool:
        """Go on with this save, or else the latest, after a recap. False if it can't be opened."""

    def describe(self, context: SceneContext, token: str) -> Script:
        """A save's players and progress, or nothing if it can't be read."""

    def taster(
        self, context: SceneContext, done: Callable[[], None], hard: bool, met: list[str]
    ) -> None:
        """One small puzzle for a passer-by, with no penalty. `done` offers what comes next.

        `met` lists the kinds of puzzle that this visitor has had, and is added to.
        """

    def records(self, context: SceneContext) -> Script:
        """The player's bests, or nothing if they have finished no game."""


class LabyrinthEntry(GameEntry, Protocol):
    def set_up(self, context: SceneContext, start: Start, table: Intent | None = None) -> None:
        """As for any game. `table` is a sentence that has already said who plays."""

    def same_again(self, context: SceneContext) -> bool:
        """Read a first card to the last table. False if none is remembered."""

    def forget_names(self, context: SceneContext) -> Script: ...

    def rename(self, context: SceneContext, name: str) -> Script:
        """Keep a lone player's name for their next race, and say what came of it."""

    def lesson(self, context: SceneContext, table: Intent | None = None) -> None: ...

    def practice(self, context: SceneContext) -> None: ...

    def daily(self, context: SceneContext) -> None: ...


class LibraryEntry(GameEntry, Protocol):
    def daily(self, context: SceneContext) -> None: ...


def entry(game: str) -> GameEntry:
    return cast(GameEntry, import_module(f"voice.dialogue.{game}.entry"))


def labyrinth() -> LabyrinthEntry:
    return cast(LabyrinthEntry, entry("labyrinth"))


def library() -> LibraryEntry:
    return cast(LibraryEntry, entry("library"))
