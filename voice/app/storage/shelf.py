"""The folder of saves: their names, their order, their locks, and how many are kept."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import islice
from pathlib import Path

from filelock import BaseFileLock

from voice.app.storage import files, lines

LARGEST = 16_000_000
KEPT_UNFINISHED = 100
KEPT_FINISHED = 5
_NAME = re.compile(r"([\w-]+)-(\d{6,18})-([0-9a-f]{8})\.jsonl")
_STRAY_SECONDS = 3600


@dataclass(frozen=True, order=True)
class Slot:
    """A save's place. `turn` orders saves without a clock, which a Raspberry Pi lacks."""

    turn: int
    game: str
    token: str
    folder: Path

    @property
    def path(self) -> Path:
        return self.folder / f"{self.game}-{self.turn:06}-{self.token}.jsonl"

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
        return lines.is_newer(b"".join(self._first_lines(1)))

    def is_unplayed(self) -> bool:
        """Whether it holds a sound deal and nothing more."""
        found = self._first_lines(3)
        ours = len(found) == 2 and found[0] == lines.header("save")
        return ours and lines.unframe(found[1].strip()) is not None

    def _first_lines(self, count: int) -> list[bytes]:
        with suppress(OSError):
            if self.path.stat().st_size <= LARGEST:
                with self.path.open("rb") as file:
                    return list(islice(file, count))
        return []


class Shelf:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._folder, self._finished = home / "saves", home / "finished"

    def offered(self, game: str | None = None) -> list[Slot]:
        """Latest first, but a game in which no move was made comes after all the others."""
        slots = [slot for slot in _slots(self._folder) if game in (None, slot.game)]
        return sorted(slots, key=Slot.is_unplayed)

    def new_slot(self, game: str, token: str) -> tuple[Slot, BaseFileLock]:
        slot = Slot(self._next_turn(), game, token, self._folder)
        return slot, files.take_lock(slot.lock_path)

    def bring_forward(self, slot: Slot) -> Slot:
        """Make a save, whose lock is held, the latest."""
        latest = Slot(self._next_turn(), slot.game, slot.token, slot.folder)
        try:
            files.move(slot.path, latest.path)
        except OSError:
            return slot
        return latest

    def retire(self, slot: Slot) -> None:
        """Put away a finished save, whose lock is held. On a full disk it is removed instead."""
        done = Slot(self._next_turn(), slot.game, slot.token, self._finished)
        try:
            files.move(slot.path, done.path)
        except OSError:
            slot.path.unlink(missing_ok=True)
        for old in [s for s in _slots(self._finished) if s.game == slot.game][KEPT_FINISHED:]:
            if not old.is_newer():
                files.remove(old.path)

    def delete(self, slot: Slot) -> None:
        """Raises `TimeoutError` if another copy is playing it."""
        lock = files.take_lock(slot.lock_path)
        try:
            slot.path.unlink(missing_ok=True)
        finally:
            self.unlock(slot, lock)

    def tidy(self, game: str) -> None:
        """Remove the game's unplayed deals and its very oldest saves, unless they are in use."""
        ours = [s for s in _slots(self._folder) if s.game == game and not s.is_newer()]
        unplayed = [slot for slot in ours if slot.is_unplayed()]
        oldest = [slot for slot in ours if slot not in unplayed][KEPT_UNFINISHED:]
        for slot in (*unplayed, *oldest):
            with suppress(OSError):
                lock = files.take_lock(slot.lock_path)
                if slot in oldest or slot.is_unplayed():  # It may have been played meanwhile.
                    files.remove(slot.path)
                self.unlock(slot, lock)
        self._sweep()

    def unlock(self, slot: Slot, lock: BaseFileLock) -> None:
        """A lock's file stays while its save does: removing it could let two copies in."""
        gone = all(other.token != slot.token for other in _slots(self._folder))
        with suppress(OSError):
            lock.release()
        if gone:
            files.remove(slot.lock_path)

    def _sweep(self) -> None:
        """Remove what a killed process left half made."""
        in_use = {slot.lock_path for slot in _slots(self._folder)}
        with suppress(OSError):
            for path in {*self._folder.glob(".*.lock"), *self._folder.glob("*.tmp")} - in_use:
                if time.time() - path.stat().st_mtime > _STRAY_SECONDS:
                    files.remove(path)

    def _next_turn(self) -> int:
        return 1 + max((s.turn for s in _slots(self._folder) + _slots(self._finished)), default=0)


def _slots(folder: Path) -> list[Slot]:
    try:
        names = [_NAME.fullmatch(path.name) for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []
    return sorted((Slot(int(n[2]), n[1], n[3], folder) for n in names if n), reverse=True)
