"""Finds the request in a kiosk visitor's typed line, amid what they say to their companions."""

import re
from collections.abc import Callable

from voice.language import Heard
from voice.language.words import DIGITS, TEENS

MOST_PARTS = 6  # Each takes a reading of its own.
_NUMBER = re.compile(rf"(?i)\d|\b({'|'.join(DIGITS + TEENS)})\b")


def without_asides(line: str, read: Callable[[str], Heard]) -> Heard | None:
    """The last sentence with a number, if that is an answer, or else the last request.

    If no sentence is, the parts between commas are tried in the same way.
    """
    for boundary in (r"(?<=[.!?])\s+", r"(?<=[.!?,;])\s+"):
        parts = re.split(boundary, line.strip())[-MOST_PARTS:]
        heard = list(map(read, parts)) if parts[1:] else []
        numbered = [h for h, part in zip(heard, parts, strict=False) if _NUMBER.search(part)]
        if numbered and numbered[-1].verdict == "accept" and _is_an_answer(numbered[-1]):
            return numbered[-1]
        if understood := [h for h in heard if h.verdict == "accept" and not _is_an_answer(h)]:
            return understood[-1]
    return None


def _is_an_answer(heard: Heard) -> bool:
    return bool(heard.meaning.get("number") or heard.meaning.get("code"))
