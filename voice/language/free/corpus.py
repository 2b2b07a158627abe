"""Everything that the classifier learns from: the examples, and samples of each grammar."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from voice.language.files import read_file
from voice.language.free import quantities, templates
from voice.language.free.example_files import ASIDE, TALK, Sense, area_of, read_examples
from voice.language.free.masking import MASKED_KINDS, NOUNS, STAND_INS, masked
from voice.language.free.names import NameFinder
from voice.language.free.sentence import Sentence
from voice.language.words import ORDINALS, words_of

SAMPLES_A_TEMPLATE, FEWEST_SAMPLES = 3, 8
FEWEST_LINES = 14  # A meaning with fewer has its sentences put in other manners too.
_MANNERS = (
    *("can you {}", "{} please", "okay, {}", "I'd like to say {}", "right then, {} for me"),
    *("could we {} now", "so, {}, would you", "just {}", "{}, I think", "well, {} then"),
)
_FILLERS = {
    "number": ("seven",),
    "digit": ("seven",),
    "ordinal": ORDINALS,
    "code": (*["four seven two"] * 8, "four seven", "ninety six"),
    "place": ("desk", "window", "fireplace"),
} | {kind: (STAND_INS[f"{{{kind}}}"],) for kind in MASKED_KINDS}
_STAND_IN_NAMES = {kind: [(STAND_INS[f"{{{kind}}}"], kind)] for kind in MASKED_KINDS}

Tokens = tuple[str, ...]


@dataclass(frozen=True)
class Corpus:
    """Each meaning's masked sentences, `asides` that change none, and words that are no names."""

    sentences: dict[Sense, list[Tokens]]
    asides: list[Tokens]
    ordinary: frozenset[str]


def gather(folder: Path) -> Corpus:
    names = sorted(path.stem for path in folder.glob("*.toml"))
    lines = {sense: _realised(folder, sense, names) for sense in (TALK, ASIDE)}
    for name in names:
        lines |= _lines_of_file(folder, name, names)
    own = {sense: list(said) for sense, said in lines.items()}
    for name in names:
        for sense, section in read_examples(folder, name).sections.items():
            if sense in lines:
                lines[sense] += (line for other in section.borrows for line in own.get(other, ()))
    written = " ".join(line for said in lines.values() for line in said)
    ordinary = frozenset(words_of(re.sub(r"\b[A-Z][a-z]+", "", written)))
    finder = NameFinder(_STAND_IN_NAMES)

    def tokens(line: str) -> Tokens:
        sentence = quantities.with_idioms_spelt(Sentence.of(line))
        return masked(sentence, quantities.numerals(sentence), finder.find(sentence), ordinary)

    sentences = {
        sense: list(filter(None, dict.fromkeys(map(tokens, _padded(said)))))
        for sense, said in lines.items()
        if said
    }
    asides = sentences.pop(ASIDE, [])
    return Corpus(sentences, asides, ordinary)


def _lines_of_file(folder: Path, name: str, names: list[str]) -> dict[Sense, list[str]]:
    """A sample goes with the examples that imply the same slot values, if there are any."""
    file, sections = read_file(folder, name), read_examples(folder, name).sections
    lines: dict[Sense, list[str]] = {}
    for intent, meaning in file.meanings.items():
        plain = Sense(name, intent)
        senses = [sense for sense in sections if sense.intent == intent and sense.implied]
        lines |= {sense: _realised(folder, sense, names) for sense in (*senses, plain)}
        rounds = max(SAMPLES_A_TEMPLATE, -(-FEWEST_SAMPLES // len(meaning.say)), 2 * len(senses))
        for line, values in _filled(folder, plain, meaning.say * rounds, names):
            fitting = (sense for sense in senses if set(sense.implied) <= values)
            lines[next(fitting, plain)].append(line)
    return lines


def _realised(folder: Path, sense: Sense, names: list[str]) -> list[str]:
    section = read_examples(folder, sense.file).sections.get(sense)
    lines = section.lines if section else []
    slotted = [line for line in lines if "{" in line]
    filled = [line for line, _ in _filled(folder, sense, slotted, names)]
    return [line for line in lines if "{" not in line] + filled


def _filled(
    folder: Path, sense: Sense, lines: list[str], names: list[str]
) -> Iterator[tuple[str, set[tuple[str, str]]]]:
    """A sentence of each template, with its slots' values. The nearest file defines a phrase."""
    nearest_last = sorted(names, key=lambda n: (area_of(n) == area_of(sense.file), n == sense.file))
    files = [read_file(folder, name) for name in nearest_last]
    phrases = {name: text for file in files for name, text in file.phrases.items()}
    slots = {kind: values for file in files for kind, values in file.slots.items()}
    values: set[tuple[str, str]] = set()
    seen = Counter[str]()

    def fill(slot: templates.Slot) -> str:
        name, kind = slot
        if kind in _FILLERS or kind not in slots:
            return rng.choice(_FILLERS.get(kind, NOUNS))
        value = rng.choice(list(slots[kind]))
        values.add((name, value))
        return templates.sample(slots[kind][value], phrases, fill, rng)

    for line in lines:
        seen[line] += 1
        rng = Random(f"{line} {seen[line]}")  # So that an edit elsewhere changes nothing here.
        values.clear()
        yield templates.sample(line, phrases, fill, rng), set(values)


def _padded(lines: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(lines))
    wanted = range(FEWEST_LINES - len(distinct))
    return distinct + [
        _MANNERS[n % len(_MANNERS)].format(distinct[n % len(distinct)]) for n in wanted
    ]
