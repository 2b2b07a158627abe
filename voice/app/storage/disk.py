"""The Keeper's store, in the player's home folder."""

import os
from pathlib import Path

import platformdirs
from msgspec import Struct

from voice.app.storage.records import Records
from voice.app.storage.saves import Saves
from voice.app.storage.settings_file import SettingsFile
from voice.app.storage.shelf import Shelf
from voice.app.storage.troubles import Troubles
from voice.dialogue.settings import Settings
from voice.dialogue.store import Journal, Result, SavedGame, SaveShape, State
from voice.script import Script


def home_folder() -> Path:
    if moved := os.environ.get("LANTERNLESS_HOME", "").strip():
        return Path(os.path.expanduser(moved)).absolute()  # noqa: PTH111 (it never raises)
    return platformdirs.user_data_path("lanternless", appauthor=False)


class DiskStore:
    """A `Store`. It has one save of each game open at a time, and writes nothing until it must."""

    def __init__(self, home: Path | None = None) -> None:
        home = home or home_folder()
        self._troubles = Troubles()
        self._settings = SettingsFile(home, self._troubles)
        self._records = Records(home, self._troubles)
        self._saves = Saves(Shelf(home), self._troubles, self._catch_up)

    def begin(self, game: str, opening: Struct) -> Journal:
        return self._saves.begin(game, opening)

    def saved(self) -> list[str]:
        return list(dict.fromkeys(save.game for save in self.saves()))

    def saves(self) -> list[SavedGame]:
        return self._saves.listed()

    def unsaved(self) -> list[str]:
        return self._saves.unsaved()

    def resume(self, shape: SaveShape[State], token: str = "") -> tuple[State, Journal] | None:
        return self._saves.resume(shape, token)

    def peek(self, shape: SaveShape[State], token: str) -> State | None:
        return self._saves.peek(shape, token)

    def delete(self, token: str) -> bool:
        return self._saves.delete(token)

    def results(self, game: str) -> list[Result]:
        return [result for result in self._records.all() if result.game == game]

    def add_result(self, result: Result) -> None:
        self._records.add(result)

    def keep_settings(self, changes: dict[str, object]) -> None:
        self._settings.keep(changes)

    def settings(self) -> Settings:
        return self._settings.current()

    def notices(self) -> list[Script]:
        return self._troubles.take()

    def _catch_up(self) -> None:
        self._settings.catch_up()
        self._records.catch_up()
