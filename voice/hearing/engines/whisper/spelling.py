"""Follows Whisper's writing through a word graph, however it chooses to spell.

Only letters and figures count, so case, spaces, hyphens and commas make no difference.
"""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from voice.hearing.engines.homophones import HOMOPHONES
from voice.hearing.recogniser import WordGraph, Words
from voice.language.words import DIGITS, TEENS, TENS

NUMBERS = dict(zip(DIGITS + TEENS + TENS, [*range(20), *range(20, 100, 10)], strict=True))
ALIKE = (
    *HOMOPHONES,
    ("zero", "oh", "o"),
    ("oh", "0"),
    ("first", "1st"),
    ("second", "2nd"),
    ("third", "3rd"),
    ("fourth", "4th"),
    ("draw", "drawer"),
    ("terse", "turse"),
    ("whisper", "wisper"),
    ("vosk", "vosc", "vask"),
)
AMERICAN = (("our", "or"), ("tre", "ter"), ("ise", "ize"), ("ller", "ler"), ("logue", "log"))


class Spelling(NamedTuple):
    """One reading of the text so far: whole words, then the start of another."""

    state: Hashable
    words: Words
    begun: str


Table = dict[str, list[tuple[Words, Hashable]]]


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def spellings(word: str) -> set[str]:
    found = {word, *(other for group in ALIKE if word in group for other in group)}
    if len(word) > 5:
        found |= {word.replace(british, american) for british, american in AMERICAN}
    if word in NUMBERS:
        found.add(str(NUMBERS[word]))
    return {letters(spelling) for spelling in found}


class Speller:
    def __init__(self, graph: WordGraph) -> None:
        self.graph = graph
        self.start = (Spelling(graph.start, (), ""),)
        self._tables: dict[Hashable, Table] = {}

    def follow(self, readings: tuple[Spelling, ...], text: str) -> tuple[Spelling, ...]:
        """Every reading that survives these further letters. Of those that meet, the first."""
        for letter in text:
            met: dict[tuple[Hashable, str], Spelling] = {}
            for new in (new for reading in readings for new in self._step(reading, letter)):
                met.setdefault((new.state, new.begun), new)
            readings = tuple(met.values())
            if not readings:
                break
        return readings

    def _step(self, reading: Spelling, letter: str) -> Iterator[Spelling]:
        begun = reading.begun + letter
        table = self._table(reading.state)
        for words, state in table.get(begun, ()):
            yield Spelling(state, reading.words + words, "")
        if begun + "-" in table:
            yield Spelling(reading.state, reading.words, begun)

    def _table(self, state: Hashable) -> Table:
        """Where each spelling leads. The start of a spelling is listed too, ending in a hyphen."""
        if state not in self._tables:
            table: Table = {}
            for spelling, words, reached in self._ways(state):
                table.setdefault(spelling, []).append((words, reached))
                table.update((spelling[:n] + "-", []) for n in range(1, len(spelling)))
            for ways in table.values():
                ways.reverse()
            self._tables[state] = table
        return self._tables[state]

    def _ways(self, state: Hashable) -> Iterator[tuple[str, Words, Hashable]]:
        """A word's own spelling comes after any that it shares, and so is preferred."""
        after = self.graph.after(state)
        for word, reached in after.items():
            for spelling in spellings(word) - {letters(word)}:
                yield spelling, (word,), reached
            if value := NUMBERS.get(word):
                for second, beyond in self.graph.after(reached).items():
                    if second == "hundred":
                        yield str(value * 100), (word, second), beyond
                    elif value >= 20 and 0 < NUMBERS.get(second, 0) < 10:
                        yield str(value + NUMBERS[second]), (word, second), beyond
        for word, reached in after.items():
            yield letters(word), (word,), reached
