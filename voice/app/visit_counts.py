"""A kiosk's counts by day, for its operator. They hold no sound and no words."""

import sys
from collections.abc import Callable
from datetime import date
from pathlib import Path

import msgspec
from msgspec import Struct

from voice.dialogue.kiosk.session import Tally
from voice.errors import UsageError
from voice.storage import files

FORMAT = 1
MOST_DAYS = 800
_LARGEST = 1_000_000


class DayCounts(Struct, frozen=True):
    visits: int = 0
    understood: int = 0
    doubted: int = 0
    not_understood: int = 0

    def plus(self, other: "DayCounts") -> "DayCounts":
        mine, theirs = msgspec.structs.astuple(self), msgspec.structs.astuple(other)
        return DayCounts(*(a + b for a, b in zip(mine, theirs, strict=True)))


class _Header(Struct):
    format: int


class _File(_Header):
    days: dict[date, DayCounts]


class _Damaged(UsageError):
    pass


class VisitCounts:
    """The file of counts. Any that can't be written yet go with the next visit's."""

    def __init__(self, home: Path, today: Callable[[], date] = date.today) -> None:
        self._home, self._path, self._today = home, home / "visits.json", today
        self._unwritten: dict[date, DayCounts] = {}
        self._complained = False

    def days(self) -> dict[date, DayCounts]:
        """Raises `UsageError` if the file can't be read."""
        try:
            data = files.read(self._path, _LARGEST).removeprefix(b"\xef\xbb\xbf")
            if msgspec.json.decode(data, type=_Header).format > FORMAT:
                raise UsageError(f"{self._path} is from a newer Lanternless. Update to use it.")
            return msgspec.json.decode(data, type=_File).days
        except FileNotFoundError:
            return {}
        except (ValueError, RecursionError, files.TooLarge) as error:
            cure = "The next visit will set it aside and count afresh"
            raise _Damaged(f"{self._path} is damaged. {cure}.") from error
        except OSError as error:
            raise UsageError(f"I can't read {self._path}. Check its permissions.") from error

    def count(self, tally: Tally) -> None:
        visit = DayCounts(1, tally.understood, tally.doubted, tally.not_understood)
        today = self._today()
        self._unwritten[today] = self._unwritten.get(today, DayCounts()).plus(visit)
        try:
            with files.locked(self._home):
                self._write()
        except (OSError, UsageError) as error:
            if not self._complained:
                print(f"Visits are not being counted on disk: {error}", file=sys.stderr)
            self._complained = True

    def _write(self) -> None:
        try:
            days = self.days()
        except _Damaged:
            files.move(self._path, self._home / "damaged" / self._path.name)
            days = {}
        for day, counts in self._unwritten.items():
            days[day] = days.get(day, DayCounts()).plus(counts)
        kept = dict(sorted(days.items())[-MOST_DAYS:])
        files.replace(self._path, msgspec.json.format(msgspec.json.encode(_File(FORMAT, kept))))
        self._unwritten.clear()
