"""The folder of saves: their names, their order, their locks, and how many are kept."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import islice
from pathlib import Path

from filelock import BaseFileLock

from voice.storage import files, jsonl

MAX_BYTES = 16_000_000  # Weeks of play in one game, against the time to read it back.
KEPT_UNFINISHED = 100  # Of each game: more than anyone returns to, in about 10 MB.
KEPT_FINISHED = 5  # Of each game. Nothing resumes them, so a few will do.
_NAME = re.compile(r"([\w-]+)-(\d{6,18})-([0-9a-f]{8})\.jsonl")
_STRAY_SECONDS = 3600  # A younger lock or draft may belong to a copy that is still writing.


@dataclass(frozen=True, order=True)
class SaveFile:
    """One save's file. `serial` orders saves without a clock, which a Raspberry Pi lacks."""

    serial: int
    game: str
    token: str
    folder: Path

    @property
    def path(self) -> Path:
        return self.folder / f"{self.game}-{self.serial:06}-{self.token}.jsonl"

    @property
    def lock_path(self) -> Path:
        return self.folder / f".{self.token}.lock"

    def day(self) -> date:
        """When it was last written."""
        try:
            return date.fromtimestamp(self.path.stat().st_mtime)
        except (OSError, OverflowError, ValueError):
            return date.today()

    def is_newer(self) -> bool:
        return jsonl.is_newer(b"".join(self._first_lines(1)))

    def is_unplayed(self) -> bool:
        """Whether it holds a sound deal and nothing more."""
        found = self._first_lines(3)
        ours = len(found) == 2 and jsonl.is_header(found[0], "save")
        return ours and jsonl.unframe(found[1].strip()) is not None

    def _first_lines(self, count: int) -> list[bytes]:
        with suppress(OSError):
            if self.path.stat().st_size <= MAX_BYTES:
                with self.path.open("rb") as file:
                    return list(islice(file, count))
        return []


class SaveDirectory:
    """The folders `saves` and `finished` of a home."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._folder, self._finished = home / "saves", home / "finished"

    def unfinished(self, game: str | None = None) -> list[SaveFile]:
        """The saves, latest first, but with those in which no move was made after the rest."""
        saves = [save for save in _saves_in(self._folder) if game in (None, save.game)]
        return sorted(saves, key=SaveFile.is_unplayed)

    def new_file(self, game: str, token: str) -> tuple[SaveFile, BaseFileLock]:
        save = SaveFile(self._next_serial(), game, token, self._folder)
        return save, files.take_lock(save.lock_path)

    def make_latest(self, save: SaveFile) -> SaveFile:
        """Make a save, whose lock is held, the latest."""
        latest = SaveFile(self._next_serial(), save.game, save.token, save.folder)
        try:
            files.move(save.path, latest.path)
        except OSError:
            return save
        return latest

    def retire(self, save: SaveFile) -> None:
        """Put away a finished save, whose lock is held. On a full disk it is removed instead."""
        done = SaveFile(self._next_serial(), save.game, save.token, self._finished)
        try:
            files.move(save.path, done.path)
        except OSError:
            save.path.unlink(missing_ok=True)
        for old in [s for s in _saves_in(self._finished) if s.game == save.game][KEPT_FINISHED:]:
            if not old.is_newer():
                files.remove(old.path)

    def delete(self, save: SaveFile) -> None:
        """Remove a save. Raises `TimeoutError` if another copy is playing it."""
        lock = files.take_lock(save.lock_path)
        try:
            save.path.unlink(missing_ok=True)
        finally:
            self.unlock(save, lock)

    def prune(self, game: str) -> None:
        """Remove the game's unplayed deals and its very oldest saves, unless they are in use."""
        ours = [s for s in _saves_in(self._folder) if s.game == game and not s.is_newer()]
        unplayed = [save for save in ours if save.is_unplayed()]
        oldest = [save for save in ours if save not in unplayed][KEPT_UNFINISHED:]
        for save in (*unplayed, *oldest):
            with suppress(OSError):
                lock = files.take_lock(save.lock_path)
                if save in oldest or save.is_unplayed():  # It may have been played meanwhile.
                    files.remove(save.path)
                self.unlock(save, lock)
        self._sweep()

    def unlock(self, save: SaveFile, lock: BaseFileLock) -> None:
        """Release a lock. Its file stays while the save does, or two copies could get in."""
        gone = all(other.token != save.token for other in _saves_in(self._folder))
        with suppress(OSError):
            lock.release()
        if gone:
            files.remove(save.lock_path)

    def _sweep(self) -> None:
        """Remove what a killed process left half made."""
        in_use = {save.lock_path for save in _saves_in(self._folder)}
        with suppress(OSError):
            for path in {*self._folder.glob(".*.lock"), *self._folder.glob("*.tmp")} - in_use:
                if time.time() - path.stat().st_mtime > _STRAY_SECONDS:
                    files.remove(path)

    def _next_serial(self) -> int:
        return 1 + max(
            (s.serial for s in _saves_in(self._folder) + _saves_in(self._finished)), default=0
        )


def _saves_in(folder: Path) -> list[SaveFile]:
    try:
        names = [_NAME.fullmatch(path.name) for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []
    return sorted((SaveFile(int(n[2]), n[1], n[3], folder) for n in names if n), reverse=True)
