"""For solvers: a reading as a player takes it in, sentence by sentence."""

import re
from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple

from voice.rules.library.family import Reading
from voice.script import Say, Sound
from voice.script.english import number

NUMBERS = {number(value): value for value in range(1, 20)}


class Line(NamedTuple):
    """A sentence in lower case, and the sounds between it and the next."""

    text: str
    sounds: list[Sound]

    @property
    def noises(self) -> tuple[str, ...]:
        return tuple(sound.name for sound in self.sounds)


def lines(reading: Reading) -> list[Line]:
    heard: list[Line] = []
    for item in (item for part in reading for item in part):
        if isinstance(item, Say) and item.text:
            heard.append(Line(item.text.lower(), []))
        elif isinstance(item, Sound):
            heard[-1].sounds.append(item)
    return heard


def sentences(reading: Reading) -> list[str]:
    return [line.text for line in lines(reading)]


def whole(reading: Reading) -> str:
    return " ".join(sentences(reading))


def named(text: str, vocabulary: Iterable[str]) -> list[str]:
    """The words or phrases of the vocabulary that the text holds, in the order told."""
    present = {word.lower(): word for word in vocabulary if word.lower() in text}
    if not present:
        return []
    choices = "|".join(map(re.escape, sorted(present, key=len, reverse=True)))
    return [present[word] for word in re.findall(rf"\b(?:{choices})\b", text)]


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text)


def numbers(text: str) -> list[int]:
    return [NUMBERS[word] for word in words_of(text) if word in NUMBERS]


def meant(text: str, signs: Mapping[str, list[str]]) -> list[str]:
    """The things that the text brings to mind, in order, given the signs of each thing."""
    things = {sign: thing for thing, its_signs in signs.items() for sign in its_signs}
    return list(dict.fromkeys(things[sign] for sign in named(text, things)))


def labelled(reading: Reading, label: str) -> dict[int, Line]:
    """The lines that begin with a label and a number, such as "Peg four", by that number."""
    found = ((re.match(rf"{label} (\w+)", line.text), line) for line in lines(reading))
    return {NUMBERS[start[1]]: line for start, line in found if start and start[1] in NUMBERS}


def after(reading: Reading, label: str) -> list[str]:
    """What is said after a label and its colon, such as "First caller:", each time it comes."""
    return [text.partition(f"{label}: ")[2] for text in sentences(reading) if f"{label}: " in text]


def codes(places: Iterable[Iterable[int]]) -> set[str]:
    """Every code, given what could stand in each place. A lock has only the digits 1 to 9."""
    rows = product(*places)
    return {"".join(map(str, row)) for row in rows if row and all(1 <= n <= 9 for n in row)}


def said(digit):
    """A digit as a player says it."""
    return number(digit)
