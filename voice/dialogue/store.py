"""What the Keeper needs of a disk. No method raises for a bad disk or a bad file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from voice.dialogue.settings import Settings
from voice.dialogue.tables import Tables
from voice.script import Script

State = TypeVar("State")


class Journal(Protocol):
    """One game's save, open for writing."""

    def append(self, entries: Sequence[Struct]) -> None:
        """Save one move, whole or not at all, before returning."""

    def finish(self) -> None:
        """The game is over, and is no longer offered."""

    def close(self) -> None:
        """The player has left the game for now."""


@dataclass(frozen=True)
class SaveShape(Generic[State]):
    """How a game's save is read: the type of its opening, and the tagged union of its entries.

    `restore` builds the state from both. If it raises, the save is damaged.
    """

    game: str
    opening: type[Struct]
    entry: Any
    restore: Callable[[Any, Sequence[Any]], State]


class Result(Struct, frozen=True, omit_defaults=True):
    """A finished game, for the records. Each game names its own figures."""

    game: str
    level: str
    seed: int
    won: bool
    figures: dict[str, float] = {}


@dataclass(frozen=True)
class SavedGame:
    """An unfinished game. `day` is when it was last played, or None if it is only in memory."""

    game: str
    token: str
    day: date | None


class Store(Protocol):
    def begin(self, game: str, opening: Struct) -> Journal:
        """Start a save with the deal itself. Earlier saves stay."""

    def saved(self) -> list[str]:
        """The games that have an unfinished save, latest first."""

    def saves(self) -> list[SavedGame]:
        """Every unfinished save, latest first."""

    def unsaved(self) -> list[str]:
        """The games with moves that are only in memory, after one more try at writing them."""

    def resume(self, shape: SaveShape[State], token: str = "") -> tuple[State, Journal] | None:
        """The save with this token, or else the game's latest, as far as it is good."""

    def peek(self, shape: SaveShape[State], token: str) -> State | None:
        """How a save stands, without opening it for play."""

    def delete(self, token: str) -> bool:
        """Remove a save. If that can't be done, a notice says why."""

    def results(self, game: str) -> list[Result]:
        """Oldest first."""

    def add_result(self, result: Result) -> None: ...

    def tables(self) -> Tables: ...

    def keep_tables(self, tables: Tables) -> bool:
        """Remember the last table and its names, and tell whether they reached the disk."""

    def keep_settings(self, changes: dict[str, object]) -> None:
        """Remember the settings that the player has just changed."""

    def settings(self) -> Settings: ...

    def notices(self) -> list[Script]:
        """What has gone wrong since the last call, each trouble once."""
