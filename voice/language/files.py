"""The files of `grammars/`. `grammars/README.md` gives their form."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import msgspec
from hassil.expression import Expression
from hassil.parse_expression import parse_sentence

from voice.language.meaning import WhenPaused

_PACKAGE = Path(__file__).parents[1]
_IN_WHEEL = _PACKAGE / "grammars"
GRAMMARS = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "grammars"


class GrammarError(ValueError):
    """A grammar file is wrong. The message names the file and the place."""


class Meaning(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One intent's table in a file."""

    means: str
    say: list[str]
    costly: bool = False
    answer: bool = False
    keeps_question: bool = False
    when_paused: WhenPaused = "refuse"
    key: str = ""


@dataclass(frozen=True)
class GrammarFile:
    meanings: dict[str, Meaning]
    phrases: dict[str, str]
    slots: dict[str, dict[str, str]]
    primer: list[str]
    reminder: list[str]
    rare: list[str]

    @cached_property
    def words(self) -> frozenset[str]:
        """The words of its own wordings, without any names that a game supplies."""
        says = (say for meaning in self.meanings.values() for say in meaning.say)
        slots = (said for values in self.slots.values() for said in values.values())
        text = re.sub(r"[{<].*?[}>]", " ", " ".join((*says, *slots, *self.phrases.values())))
        return frozenset(re.findall(r"[a-z']+", text))


@cache
def read_file(folder: Path, name: str) -> GrammarFile:
    path = folder / f"{name}.toml"
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return GrammarFile(
            phrases=msgspec.convert(tables.pop("phrases", {}), dict[str, str]),
            slots=msgspec.convert(tables.pop("slots", {}), dict[str, dict[str, str]]),
            primer=msgspec.convert(tables.pop("primer", []), list[str]),
            reminder=msgspec.convert(tables.pop("reminder", []), list[str]),
            rare=msgspec.convert(tables.pop("rare", []), list[str]),
            meanings=msgspec.convert(tables, dict[str, Meaning]),
        )
    except (OSError, ValueError) as error:
        raise GrammarError(f"The grammar file {path} can't be read: {error}.") from error


@cache
def expression(template: str) -> Expression:
    try:
        return parse_sentence(template).expression
    except Exception as error:  # hassil has no one type for a bad template
        raise GrammarError(f"Check the brackets in the grammar line {template!r}.") from error
