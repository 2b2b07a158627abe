"""One save, open for writing."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import BaseFileLock
from msgspec import Struct

from voice.storage import files, jsonl
from voice.storage.notices import StorageNotices, sentence
from voice.storage.save_directory import MAX_BYTES, SaveDirectory, SaveFile

LockedSave = tuple[SaveFile, BaseFileLock]


class DiskJournal:
    """A `Journal` in a file and in memory, so that what the disk missed can be written later.

    `payloads` are the opening and the moves so far. `on_close` is called when the game is left.
    A journal that is left while it is `behind` the game keeps its lock, and can be opened again.
    """

    def __init__(
        self,
        game: str,
        payloads: Iterable[bytes],
        directory: SaveDirectory,
        notices: StorageNotices,
        on_close: Callable[["DiskJournal"], None],
    ) -> None:
        self.game = game
        self.token = self.source = secrets.token_hex(4)  # `source`: the save that it was read from.
        self._directory, self._notices, self._on_close = directory, notices, on_close
        self.data = bytearray(jsonl.header("save"))
        self._crc = self._saved = 0
        self._locked: LockedSave | None = None
        self.closed = self.behind = False
        for payload in payloads:
            self._add(payload)

    def adopt(self, locked: LockedSave, on_disk: bytes) -> None:
        """Go on in an existing file, and mend it if it is not just as this journal would be."""
        self._locked, self.token = locked, locked[0].token
        self._saved = len(on_disk) if on_disk == self.data else 0
        self.write()

    def append(self, entries: Sequence[Struct]) -> None:
        if entries and not self.closed:
            self._add(msgspec.json.encode(list(entries)))
            self.write()

    def finish(self) -> None:
        if self._locked and not self.closed:
            try:
                self._directory.retire(self._locked[0])
            except OSError as error:
                self._notices.write_failed(error)
            self._directory.prune(self.game)
        self.behind = False
        self.close()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.catch_up()
            self._on_close(self)

    def catch_up(self) -> None:
        """Try again to write what the disk missed. Once a closed journal is written, unlock it."""
        if self.behind:
            self.write()
        if self.closed and (not self.behind or len(self.data) > MAX_BYTES):
            self.release()

    def release(self) -> None:
        if self._locked:
            self._directory.unlock(*self._locked)
        self._locked = None

    def write(self) -> bool:
        """Bring the file up to date, and tell whether that worked."""
        if len(self.data) > MAX_BYTES:
            self._notices.add(sentence("save.too_long", game=self.game))
            self.behind = True
            return False
        try:
            self._locked = self._locked or self._directory.new_file(self.game, self.token)
            path = self._locked[0].path
            if not self._extend(path):
                files.replace(path, bytes(self.data))
        except OSError as error:
            self.behind = True
            self._notices.write_failed(error)
            return False
        if self.behind:
            self._notices.write_recovered()
        self._saved, self.behind = len(self.data), False
        return True

    def _add(self, payload: bytes) -> None:
        line, self._crc = jsonl.frame(payload, self._crc)
        self.data += line

    def _extend(self, path: Path) -> bool:
        """Add what is new. False if the file is not as it was left, and must be written whole."""
        if not (self._saved and path.exists() and path.stat().st_size == self._saved):
            return False
        try:
            with path.open("ab") as file:
                file.write(self.data[self._saved :])
                files.sync(file)
        except OSError:
            with suppress(OSError), path.open("r+b") as torn:
                torn.truncate(self._saved)
            raise
        return True
