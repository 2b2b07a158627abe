"""The last table and the players' names, in `tables.json`."""

import codecs
from pathlib import Path

import msgspec

from voice.dialogue.tables import Tables
from voice.storage import files, jsonl
from voice.storage.notices import StorageNotices, sentence

MAX_BYTES = 1_000_000  # Far above the names of every save that is kept.


class TablesFile:
    """`tables.json`. What can't be written holds for this run. Damage is not copied aside."""

    def __init__(self, home: Path, notices: StorageNotices) -> None:
        self._home, self._path, self._notices = home, home / "tables.json", notices
        self._unwritten: Tables | None = None

    def read(self) -> Tables:
        if self._unwritten is not None:
            return self._unwritten
        try:
            data = self._data()
            return Tables() if jsonl.is_newer(data) else msgspec.json.decode(data, type=Tables)
        except (OSError, ValueError, RecursionError):
            self._notices.add(sentence("tables.unreadable"))
            return Tables()

    def write(self, tables: Tables) -> bool:
        self._unwritten = tables
        body = {"format": jsonl.FORMAT, **msgspec.to_builtins(tables)}
        try:
            with files.locked(self._home):
                if jsonl.is_newer(self._data()):
                    self._notices.add(sentence("tables.newer"))
                    return False
                files.replace(self._path, msgspec.json.encode(body) + b"\n")
        except OSError as error:
            self._notices.write_failed(error)
            return False
        self._unwritten = None
        return True

    def _data(self) -> bytes:
        try:
            return files.read(self._path, MAX_BYTES).removeprefix(codecs.BOM_UTF8)
        except (FileNotFoundError, NotADirectoryError, files.TooLarge):
            return b"{}"
