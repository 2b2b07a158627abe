"""The Keeper's store, in the player's home folder."""

import os
from pathlib import Path

import platformdirs

from voice.dialogue.settings import Settings
from voice.dialogue.store import Result
from voice.dialogue.tables import Tables
from voice.script import Script
from voice.storage.notices import StorageNotices
from voice.storage.records import Records
from voice.storage.save_directory import SaveDirectory
from voice.storage.saves import Saves
from voice.storage.settings_file import SettingsFile
from voice.storage.tables_file import TablesFile


def home_folder() -> Path:
    if moved := os.environ.get("LANTERNLESS_HOME", "").strip():
        return Path(os.path.expanduser(moved)).absolute()  # noqa: PTH111 (it never raises)
    return platformdirs.user_data_path("lanternless", appauthor=False)


class DiskStore(Saves):
    """A `Store` on disk. It opens one save of each game at a time, and writes only if it must."""

    def __init__(self, home: Path | None = None) -> None:
        home = home or home_folder()
        self._notices = StorageNotices()
        self._settings = SettingsFile(home, self._notices)
        self._records = Records(home, self._notices)
        self._tables = TablesFile(home, self._notices)
        super().__init__(SaveDirectory(home), self._notices, self._catch_up_files)

    def results(self, game: str) -> list[Result]:
        return [result for result in self._records.all() if result.game == game]

    def add_result(self, result: Result) -> None:
        self._records.add(result)

    def tables(self) -> Tables:
        return self._tables.read()

    def keep_tables(self, tables: Tables) -> bool:
        return self._tables.write(tables)

    def keep_settings(self, changes: dict[str, object]) -> None:
        self._settings.keep(changes)

    def settings(self) -> Settings:
        return self._settings.current()

    def notices(self) -> list[Script]:
        return self._notices.take()

    def _catch_up_files(self) -> None:
        self._settings.catch_up()
        self._records.catch_up()
