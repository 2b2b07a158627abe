"""Saved games: beginning, listing, resuming and deleting them."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import msgspec
from filelock import BaseFileLock
from msgspec import Struct

from voice.dialogue.store import SavedGame, SaveShape, State
from voice.storage import files, jsonl
from voice.storage.journal import DiskJournal
from voice.storage.notices import StorageNotices, sentence
from voice.storage.salvage import salvage
from voice.storage.save_directory import MAX_BYTES, SaveDirectory, SaveFile

_LOCK_SECONDS = 0.1  # Outlasts another copy's pruning, yet is too short to notice.


class Saves:
    """The part of a `Store` that keeps games. `on_close` is called whenever one is left."""

    def __init__(
        self, directory: SaveDirectory, notices: StorageNotices, on_close: Callable[[], None]
    ) -> None:
        self._directory, self._notices, self._on_close = directory, notices, on_close
        self._open: dict[str, DiskJournal] = {}
        self._unwritten: list[DiskJournal] = []  # Left, but not yet on the disk. Latest first.

    def begin(self, game: str, opening: Struct) -> DiskJournal:
        self._leave(game)
        for unplayed in [j for j in self._unwritten if j.game == game and j.data.count(b"\n") == 2]:
            self._forget(unplayed)
        journal = self._journal(game, [msgspec.json.encode(opening)])
        if journal.write():
            self._directory.prune(game)
        return journal

    def saved(self) -> list[str]:
        return list(dict.fromkeys(save.game for save in self.saves()))

    def saves(self) -> list[SavedGame]:
        self._catch_up()
        found = [SavedGame(journal.game, journal.token, None) for journal in self._unwritten]
        outdated = {token for j in self._unwritten for token in (j.token, j.source)}
        for save in self._directory.unfinished():
            if save.is_newer():
                self._notify("newer", save)
            elif save.token not in outdated:
                found.append(SavedGame(save.game, save.token, save.day()))
        return found

    def unsaved(self) -> list[str]:
        self._catch_up()
        journals = (*self._open.values(), *self._unwritten)
        return list(dict.fromkeys(journal.game for journal in journals if journal.behind))

    def peek(self, shape: SaveShape[State], token: str) -> State | None:
        data = b"".join(journal.data for journal in self._unwritten if journal.token == token)
        with suppress(OSError, IndexError):
            data = data or files.read(self._with_token(token)[0].path, MAX_BYTES)
        found = salvage(data, shape)
        return found.state if found else None

    def delete(self, token: str) -> bool:
        for journal in [journal for journal in self._unwritten if journal.token == token]:
            self._forget(journal)
        for save in self._with_token(token):
            try:
                self._directory.delete(save)
            except OSError as error:
                self._notify("in_use" if isinstance(error, TimeoutError) else "not_deleted", save)
                return False
        return True

    def resume(self, shape: SaveShape[State], token: str = "") -> tuple[State, DiskJournal] | None:
        self._leave(shape.game)
        for journal in self._unwritten:
            wanted = journal.game == shape.game and token in ("", journal.token)
            if wanted and (found := salvage(bytes(journal.data), shape)):
                self._unwritten.remove(journal)
                self._open[journal.game], journal.closed = journal, False
                return found.state, journal
        for save in self._with_token(token) if token else self._directory.unfinished(shape.game):
            try:
                lock = files.take_lock(save.lock_path, _LOCK_SECONDS)
            except TimeoutError:
                self._notify("in_use", save)
                continue
            except OSError:
                lock = None  # A read-only home. The save can still be read.
            if resumed := self._load(save, lock, shape):
                return resumed
            if lock:
                self._directory.unlock(save, lock)
        return None

    def _with_token(self, token: str) -> list[SaveFile]:
        return [save for save in self._directory.unfinished() if save.token == token]

    def _catch_up(self) -> None:
        for journal in (*reversed(self._unwritten), *self._open.values()):
            journal.catch_up()
        self._unwritten = [journal for journal in self._unwritten if journal.behind]

    def _forget(self, journal: DiskJournal) -> None:
        self._unwritten.remove(journal)
        journal.release()

    def _load(
        self, save: SaveFile, lock: BaseFileLock | None, shape: SaveShape[State]
    ) -> tuple[State, DiskJournal] | None:
        if (data := self._read(save, lock)) is None:
            return None
        found = salvage(data, shape)
        if found is None:
            self._give_up("lost", save, lock)
            return None
        if found.condition != "sound":
            self._notify(found.condition, save)
        journal = self._journal(save.game, found.payloads)
        journal.source = save.token
        if lock and (found.condition != "damaged" or self._backed_up(save, data)):
            journal.adopt((self._directory.make_latest(save), lock), data)
        elif lock:
            self._directory.unlock(save, lock)
        return found.state, journal

    def _read(self, save: SaveFile, lock: BaseFileLock | None) -> bytes | None:
        try:
            data = files.read(save.path, MAX_BYTES)
        except files.TooLarge:
            self._give_up("too_large", save, lock)
        except FileNotFoundError:
            pass  # Another copy has just finished it.
        except OSError:
            self._notify("unreadable", save)
        else:
            if not jsonl.is_newer(data):
                return data
            self._notify("newer", save)
        return None

    def _give_up(self, reason: str, save: SaveFile, lock: BaseFileLock | None) -> None:
        self._notify(reason, save)
        if lock:
            with suppress(OSError):
                files.move(save.path, self._directory.home / "damaged" / save.path.name)

    def _backed_up(self, save: SaveFile, data: bytes) -> bool:
        """Whether a copy was made. If not, the game goes on in a new file."""
        try:
            files.back_up_damaged(self._directory.home, save.path, data)
        except OSError:
            return False
        return True

    def _journal(self, game: str, payloads: Iterable[bytes]) -> DiskJournal:
        self._open[game] = DiskJournal(game, payloads, self._directory, self._notices, self._closed)
        return self._open[game]

    def _leave(self, game: str) -> None:
        if game in self._open:
            self._open[game].close()

    def _closed(self, journal: DiskJournal) -> None:
        del self._open[journal.game]
        self._unwritten.insert(0, journal)
        self._catch_up()
        self._on_close()

    def _notify(self, key: str, save: SaveFile) -> None:
        again = key in ("in_use", "unreadable", "not_deleted")
        self._notices.add(sentence(f"save.{key}", game=save.game), again)
