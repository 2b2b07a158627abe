"""Beginning and resuming games."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import msgspec
from filelock import BaseFileLock
from msgspec import Struct

from voice.app.storage import files, lines
from voice.app.storage.journal import DiskJournal
from voice.app.storage.salvage import salvage
from voice.app.storage.shelf import LARGEST, Shelf, Slot
from voice.app.storage.troubles import Troubles, sentence
from voice.dialogue.store import SavedGame, SaveShape, State

# Long enough to outlast another copy's tidying, which holds a lock for a moment.
_LOCK_SECONDS = 0.1


class Saves:
    def __init__(self, shelf: Shelf, troubles: Troubles, on_close: Callable[[], None]) -> None:
        self._shelf, self._troubles, self._on_close = shelf, troubles, on_close
        self._open: dict[str, DiskJournal] = {}
        self._unwritten: list[DiskJournal] = []  # Left, but not yet on the disk. Latest first.

    def begin(self, game: str, opening: Struct) -> DiskJournal:
        self._leave(game)
        for unplayed in [j for j in self._unwritten if j.game == game and j.data.count(b"\n") == 2]:
            self._forget(unplayed)
        journal = self._journal(game, [msgspec.json.encode(opening)])
        if journal.write():
            self._shelf.tidy(game)
        return journal

    def listed(self) -> list[SavedGame]:
        self._catch_up()
        found = [SavedGame(journal.game, journal.token, None) for journal in self._unwritten]
        outdated = {token for j in self._unwritten for token in (j.token, j.source)}
        for slot in self._shelf.offered():
            if slot.is_newer():
                self._tell("newer", slot)
            elif slot.token not in outdated:
                found.append(SavedGame(slot.game, slot.token, slot.day()))
        return found

    def unsaved(self) -> list[str]:
        self._catch_up()
        journals = (*self._open.values(), *self._unwritten)
        return list(dict.fromkeys(journal.game for journal in journals if journal.behind))

    def peek(self, shape: SaveShape[State], token: str) -> State | None:
        data = next((journal.data for journal in self._unwritten if journal.token == token), b"")
        with suppress(OSError, IndexError):
            data = data or files.read(self._slots(token)[0].path, LARGEST)
        found = salvage(data, shape)
        return found.state if found else None

    def delete(self, token: str) -> bool:
        for journal in [journal for journal in self._unwritten if journal.token == token]:
            self._forget(journal)
        for slot in self._slots(token):
            try:
                self._shelf.delete(slot)
            except OSError as error:
                self._tell("in_use" if isinstance(error, TimeoutError) else "not_deleted", slot)
                return False
        return True

    def resume(self, shape: SaveShape[State], token: str) -> tuple[State, DiskJournal] | None:
        self._leave(shape.game)
        for journal in self._unwritten:
            wanted = journal.game == shape.game and token in ("", journal.token)
            if wanted and (found := salvage(journal.data, shape)):
                self._unwritten.remove(journal)
                self._open[journal.game], journal.closed = journal, False
                return found.state, journal
        for slot in self._slots(token) if token else self._shelf.offered(shape.game):
            try:
                lock = files.take_lock(slot.lock_path, _LOCK_SECONDS)
            except TimeoutError:
                self._tell("in_use", slot)
                continue
            except OSError:
                lock = None  # A read-only home. The save can still be read.
            if resumed := self._load(slot, lock, shape):
                return resumed
            if lock:
                self._shelf.unlock(slot, lock)
        return None

    def _slots(self, token: str) -> list[Slot]:
        return [slot for slot in self._shelf.offered() if slot.token == token]

    def _catch_up(self) -> None:
        for journal in (*reversed(self._unwritten), *self._open.values()):
            journal.catch_up()
        self._unwritten = [journal for journal in self._unwritten if journal.behind]

    def _forget(self, journal: DiskJournal) -> None:
        self._unwritten.remove(journal)
        journal.release()

    def _load(
        self, slot: Slot, lock: BaseFileLock | None, shape: SaveShape[State]
    ) -> tuple[State, DiskJournal] | None:
        if (data := self._read(slot, lock)) is None:
            return None
        found = salvage(data, shape)
        if found is None:
            self._give_up("lost", slot, lock)
            return None
        if found.condition != "sound":
            self._tell(found.condition, slot)
        journal = self._journal(slot.game, found.payloads)
        journal.source = slot.token
        if lock and (found.condition != "damaged" or self._copied_aside(slot, data)):
            journal.adopt((self._shelf.bring_forward(slot), lock), data)
        elif lock:
            self._shelf.unlock(slot, lock)
        return found.state, journal

    def _read(self, slot: Slot, lock: BaseFileLock | None) -> bytes | None:
        try:
            data = files.read(slot.path, LARGEST)
        except files.TooLarge:
            self._give_up("too_large", slot, lock)
        except FileNotFoundError:
            pass  # Another copy has just finished it.
        except OSError:
            self._tell("unreadable", slot)
        else:
            if not lines.is_newer(data):
                return data
            self._tell("newer", slot)
        return None

    def _give_up(self, reason: str, slot: Slot, lock: BaseFileLock | None) -> None:
        self._tell(reason, slot)
        if lock:
            with suppress(OSError):
                files.move(slot.path, self._shelf.home / "damaged" / slot.path.name)

    def _copied_aside(self, slot: Slot, data: bytes) -> bool:
        """If not, the damaged file stays as it is, and the game goes on in a new one."""
        try:
            files.keep_aside(self._shelf.home, slot.path, data)
        except OSError:
            return False
        return True

    def _journal(self, game: str, payloads: Iterable[bytes]) -> DiskJournal:
        self._open[game] = DiskJournal(game, payloads, self._shelf, self._troubles, self._closed)
        return self._open[game]

    def _leave(self, game: str) -> None:
        if game in self._open:
            self._open[game].close()

    def _closed(self, journal: DiskJournal) -> None:
        del self._open[journal.game]
        self._unwritten.insert(0, journal)
        self._catch_up()
        self._on_close()

    def _tell(self, key: str, slot: Slot) -> None:
        again = key in ("in_use", "unreadable", "not_deleted")
        self._troubles.tell(sentence(f"save.{key}", game=slot.game), again)
