"""One save, open for writing."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import BaseFileLock
from msgspec import Struct

from voice.app.storage import files, lines
from voice.app.storage.shelf import LARGEST, Shelf, Slot
from voice.app.storage.troubles import Troubles, sentence

Held = tuple[Slot, BaseFileLock]


class DiskJournal:
    """The whole save is in memory too, so whatever the disk missed is written when it is back.

    `payloads` are the opening and the moves so far. `on_close` is called when the game is left.
    A journal that is left while it is `behind` the game keeps its lock, and can be opened again.
    """

    def __init__(
        self,
        game: str,
        payloads: Iterable[bytes],
        shelf: Shelf,
        troubles: Troubles,
        on_close: Callable[["DiskJournal"], None],
    ) -> None:
        self.game = game
        self.token = self.source = secrets.token_hex(4)  # `source`: the save that it was read from.
        self._shelf, self._troubles, self._on_close = shelf, troubles, on_close
        self._data = bytearray(lines.header("save"))
        self._crc = self._saved = 0
        self._held: Held | None = None
        self.closed = self.behind = False
        for payload in payloads:
            self._add(payload)

    @property
    def data(self) -> bytes:
        return bytes(self._data)

    def adopt(self, held: Held, on_disk: bytes) -> None:
        """Go on in an existing file, and mend it if it is not just as this journal would be."""
        self._held, self.token = held, held[0].token
        self._saved = len(on_disk) if on_disk == self._data else 0
        self.write()

    def append(self, entries: Sequence[Struct]) -> None:
        if entries and not self.closed:
            self._add(msgspec.json.encode(list(entries)))
            self.write()

    def finish(self) -> None:
        if self._held and not self.closed:
            try:
                self._shelf.retire(self._held[0])
            except OSError as error:
                self._troubles.write_failed(error)
            self._shelf.tidy(self.game)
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
        if self.closed and (not self.behind or len(self._data) > LARGEST):
            self.release()

    def release(self) -> None:
        if self._held:
            self._shelf.unlock(*self._held)
        self._held = None

    def write(self) -> bool:
        """Bring the file up to date, and tell whether that worked."""
        if len(self._data) > LARGEST:
            self._troubles.tell(sentence("save.too_long", game=self.game))
            self.behind = True
            return False
        try:
            self._held = self._held or self._shelf.new_slot(self.game, self.token)
            path = self._held[0].path
            if not self._extend(path):
                files.replace(path, bytes(self._data))
        except OSError as error:
            self.behind = True
            self._troubles.write_failed(error)
            return False
        if self.behind:
            self._troubles.write_recovered()
        self._saved, self.behind = len(self._data), False
        return True

    def _add(self, payload: bytes) -> None:
        line, self._crc = lines.frame(payload, self._crc)
        self._data += line

    def _extend(self, path: Path) -> bool:
        """Add what is new. False if the file is not as it was left, and must be written whole."""
        if not (self._saved and path.exists() and path.stat().st_size == self._saved):
            return False
        try:
            with path.open("ab") as file:
                file.write(self._data[self._saved :])
                files.force(file)
        except OSError:
            with suppress(OSError), path.open("r+b") as torn:
                torn.truncate(self._saved)
            raise
        return True
