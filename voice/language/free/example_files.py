"""The `.txt` files of `grammars/`, which hold examples. `grammars/README.md` gives their form."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voice.language.files import GrammarError
from voice.language.words import DIGITS, TEENS

_OTHER_NAMES = re.compile(r"\[(\w+) = (.+)\]")
_SETTING = re.compile(r" (\w+)=")


class Sense(NamedTuple):
    """A meaning of a grammar file, with any slot values that its examples imply."""

    file: str
    intent: str
    implied: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, text: str) -> "Sense":
        """From the form `home.play level=easy`."""
        name, *settings = _SETTING.split(text.strip())
        file, _, intent = name.partition(".")
        return cls(file, intent, tuple(zip(settings[::2], settings[1::2], strict=True)))

    def __str__(self) -> str:
        return f"{self.file}.{self.intent}" + "".join(f" {k}={v}" for k, v in self.implied)


TALK, ASIDE = Sense("talk", "talk"), Sense("talk", "aside")


def area_of(file: str) -> str:
    """Files such as `library` and `library_notes` belong to one part of the game."""
    return file.partition("_")[0]


@dataclass
class Section:
    """A meaning's examples.

    It `borrows` the examples of other meanings. Doubt between it and one that is `akin` is no
    doubt. A `rider` may be tacked on to another request with no "and". A line that matches one of
    its `cues` is likelier to mean it, and one that lacks what it `needs` never does. With an
    `area`, it is meant only in that part of the game.
    """

    lines: list[str] = field(default_factory=list)
    borrows: list[Sense] = field(default_factory=list)
    akin: list[Sense] = field(default_factory=list)
    rider: bool = False
    cues: list[re.Pattern[str]] = field(default_factory=list)
    needs: re.Pattern[str] | None = None
    area: str = ""


@dataclass
class ExampleFile:
    """`other_names` gives, for a slot type, further pairs of a wording and its value."""

    sections: dict[Sense, Section] = field(default_factory=dict)
    other_names: dict[str, list[tuple[str, str]]] = field(default_factory=dict)


@cache
def read_examples(folder: Path, name: str) -> ExampleFile:
    """A grammar file need not have any."""
    path, file = folder / f"{name}.txt", ExampleFile()
    try:
        text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    except (OSError, ValueError) as error:
        raise GrammarError(f"The example file {path} can't be read: {error}.") from error
    heading = ""
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line.startswith("[") and line.endswith("]"):
            heading = line
        elif not line or line.startswith("#"):
            continue
        elif not heading:
            raise GrammarError(f"Line {number} of {path} needs a [meaning] above it.")
        elif names := _OTHER_NAMES.fullmatch(heading):
            file.other_names.setdefault(names[1], []).append((line, names[2]))
        else:
            section = file.sections.setdefault(Sense.of(f"{name}.{heading[1:-1]}"), Section())
            try:
                _add(line, section)
            except re.error as error:
                raise GrammarError(f"Line {number} of {path} is no pattern: {error}.") from error
    return file


def _pattern(text: str) -> re.Pattern[str]:
    for slot, words in (("{number}", DIGITS + TEENS), ("{digit}", DIGITS)):
        text = text.replace(slot, f"(?:{'|'.join(words)})")
    return re.compile(rf"\b(?:{text})\b")


def _add(line: str, section: Section) -> None:
    if line.startswith("= "):
        section.borrows.append(Sense.of(line[2:]))
    elif line.startswith("~ "):
        section.akin.append(Sense.of(line[2:]))
    elif line == "+ rider":
        section.rider = True
    elif line.startswith("! "):
        section.cues.append(_pattern(line[2:]))
    elif line.startswith("? "):
        section.needs = _pattern(line[2:])
    elif line.startswith("@ "):
        section.area = line[2:]
    else:
        section.lines.append(line)
