"""A visitor's store. It keeps nothing, so nobody can reach another's game."""

from collections.abc import Sequence

from msgspec import Struct

from voice.dialogue.settings import Settings
from voice.dialogue.store import Journal, Result, SavedGame, SaveShape, State
from voice.dialogue.tables import Tables
from voice.script import Script


class _Unsaved:
    def append(self, entries: Sequence[Struct]) -> None: ...

    def finish(self) -> None: ...

    def close(self) -> None: ...


class NullStore:
    """A `Store` with no disk."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def begin(self, game: str, opening: Struct) -> Journal:
        return _Unsaved()

    def saved(self) -> list[str]:
        return []

    def saves(self) -> list[SavedGame]:
        return []

    def unsaved(self) -> list[str]:
        return []

    def resume(self, shape: SaveShape[State], token: str = "") -> tuple[State, Journal] | None:
        return None

    def peek(self, shape: SaveShape[State], token: str) -> State | None:
        return None

    def delete(self, token: str) -> bool:
        return False

    def results(self, game: str) -> list[Result]:
        return []

    def add_result(self, result: Result) -> None: ...

    def tables(self) -> Tables:
        return Tables()

    def keep_tables(self, tables: Tables) -> bool:
        return True

    def keep_settings(self, changes: dict[str, object]) -> None: ...

    def settings(self) -> Settings:
        return self._settings

    def notices(self) -> list[Script]:
        return []
