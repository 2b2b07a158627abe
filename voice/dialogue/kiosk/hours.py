"""Days and times of day, read as an operator would write them on a door."""

import re
import unicodedata
from typing import Literal, NamedTuple, get_args

Day = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
DAYS: tuple[Day, ...] = get_args(Day)
NOON, WHOLE_DAY = 12 * 60, 24 * 60
_DAWN = 6 * 60  # An earlier hour with no "am" is more likely meant for the afternoon.
_GROUPS = {"weekday": DAYS[:5], "weekend": DAYS[5:], "daily": DAYS, "all": DAYS}
_NAMED_TIMES = {"noon": NOON, "midday": NOON, "midnight": 0}
_TIME = re.compile(r"(\d\d?)(?:[:.h]?([0-5]\d)(?:[:.][0-5]\d)?)?(?:h|hrs|o.?clock)?(?:([ap])m?)?")


class TimeOfDay(NamedTuple):
    """Minutes after midnight. A `vague` time, like "5:30", names neither half of the day."""

    minutes: int
    vague: bool = False


def read_time(text: str) -> TimeOfDay:
    """Raises `ValueError` for what is not a time."""
    plain = re.sub(r"\s|(?<=[a-z])\.", "", unicodedata.normalize("NFKC", text).casefold())
    if (name := re.sub(r"^12(:00)?", "", plain)) in _NAMED_TIMES:
        return TimeOfDay(_NAMED_TIMES[name])
    if not (found := _TIME.fullmatch(plain)):
        raise ValueError(text)
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if hour * 60 + minute > WHOLE_DAY or (half == "a" and hour > 12):
        raise ValueError(text)
    if half:
        return TimeOfDay(hour % 12 * 60 + minute + NOON * (half == "p"))
    military = plain.startswith("0") or re.match(r"\d{4}|\d+h", plain)
    return TimeOfDay(hour % 24 * 60 + minute, vague=hour <= 12 and not military)


def read_hours(opens: str, closes: str) -> tuple[int, int]:
    """Both times in minutes after midnight, so that "9" to "5" ends in the afternoon."""
    first, last = read_time(opens), read_time(closes)
    start, end = first.minutes, last.minutes
    if start == end and first.vague == last.vague:
        return start, end
    if first.vague and start < _DAWN and (last.vague or end > start + NOON):
        start += NOON
    if last.vague and (end <= start or end < _DAWN) and end + NOON > start:
        end += NOON
    return start, end % WHOLE_DAY


def read_days(text: str) -> tuple[Day, ...]:
    """Names, short names, ranges and "weekdays", in the week's order. Raises `ValueError`."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    plain = re.sub(r"\b(every ?day|all (days|week))\b", "daily", plain)
    plain = re.sub(r"\s*(\b(to|through|thru|till|until)\b|[-\u2010-\u2015]+|\.\.+)\s*", "-", plain)
    chosen: set[Day] = set()
    for word in set(re.findall(r"[\w-]+", plain.replace(".-", "-"))) - {"and", "from"}:
        if group := _GROUPS.get(word.removesuffix("s")):
            chosen.update(group)
        else:
            first, dash, last = word.partition("-")
            start, end = _weekday(first), _weekday(last if dash else first)
            chosen.update((DAYS * 2)[start : start + (end - start) % 7 + 1])
    return tuple(day for day in DAYS if day in chosen)


def _weekday(word: str) -> int:
    stem = word.removesuffix("s")
    if len(stem) < 2:
        raise ValueError(word)
    return [day.startswith(stem) for day in DAYS].index(True)
