"""Finds the request in a kiosk visitor's typed line, amid what they say to their companions."""

import re
from collections.abc import Callable

from voice.language import Heard

MOST_PARTS = 6  # Each takes a reading of its own.


def without_asides(line: str, read: Callable[[str], Heard]) -> Heard | None:
    """The last sentence that gives a number, or else the last that is understood at all.

    If no sentence is, the parts between commas are tried in the same way.
    """
    for boundary in (r"(?<=[.!?])\s+", r"(?<=[.!?,;])\s+"):
        parts = re.split(boundary, line.strip())[-MOST_PARTS:]
        understood = [h for h in map(read, parts) if h.verdict == "accept"] if parts[1:] else []
        answers = [h for h in understood if h.meaning.get("number") or h.meaning.get("code")]
        if understood:
            return (answers or understood)[-1]
    return None
