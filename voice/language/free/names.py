"""Finds the names in a sentence: rooms, shelves, call signs, and the values of other slots."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

from voice.language.free.sentence import Sentence
from voice.language.free.templates import wordings
from voice.language.words import DIGITS, ORDINALS

_RULED_OUT = re.compile(
    r"\b(not|too|instead of|rather than|enough of|sick of|bored of|but leave|compared to"
    r"|(don't|not) (want|like|do|go))"
    r"( (the|a|an|another|that|so|very|your|my))?$"
)
_CORRECTS = re.compile(r"\b(no|sorry|mean|meant|wait|actually|oops|i'm|i am)\b")
_CHANGES_TO = re.compile(r"\b(no|sorry|mean|meant|wait|actually|but|so|make|rather|or|let's)\b")
_AFTER_A_POSSESSIVE = ("got", "going", "gonna", "saying", "answer")


@dataclass(frozen=True)
class Mention:
    """A name of the slot type `kind`, at these words. `ruled_out`: as in "not the maze"."""

    start: int
    end: int
    kind: str
    value: str
    ruled_out: bool = False
    supplied: bool = False  # By the game, and not by a grammar file.


class NameFinder:
    """`names` gives each slot type's pairs of a wording and its value.

    A name also answers to its plural or singular, unless that word is `taken`, as "clock" is.
    """

    def __init__(
        self, names: Mapping[str, Iterable[tuple[str, str]]], taken: Container[str] = ()
    ) -> None:
        self._known: dict[tuple[str, ...], dict[str, str]] = {}
        for kind, pairs in names.items():
            said = [(words, value) for template, value in pairs for words in wordings(template)]
            for words, value in said:
                self._known.setdefault(words, {}).setdefault(kind, value)
            for words, value in said:
                for variant in _variants(words, kind):
                    plural = kind == "item" and variant[0] == f"{words[0]}s"
                    if len(variant) > 1 or variant[0] not in taken or plural:
                        self._known.setdefault(variant, {}).setdefault(kind, value)
        self._longest = max(map(len, self._known), default=0)

    def find(self, sentence: Sentence) -> list[Mention]:
        """In order. Of two names of a type that overlap, the longer counts."""
        found: list[Mention] = []
        reached: dict[str, int] = {}
        for start in range(len(sentence.words)):
            for end in range(min(start + self._longest, len(sentence.words)), start, -1):
                for kind, value in self._known.get(sentence.words[start:end], {}).items():
                    if start >= reached.get(kind, 0):
                        reached[kind] = end
                        ruled_out = bool(_RULED_OUT.search(sentence.clause_before(start)))
                        found.append(Mention(start, end, kind, value, ruled_out))
        return found

    def within_words(self, sentence: Sentence) -> list[str]:
        """In order, the values of names that are a word or half of one, as in "sandpit"."""
        values = {
            name: value
            for (name, *more), kinds in self._known.items()
            if not more
            for value in kinds.values()
        }
        found = []
        for word in sentence.words:
            halves = [(word[:cut], word[cut:]) for cut in range(3, len(word) - 1)]
            parts = max(([p for p in pair if p in values] for pair in halves), key=len, default=[])
            found += [values[part] for part in ([word] if word in values else parts)]
        return found


def chosen(sentence: Sentence, mentions: Sequence[Mention]) -> Mention:
    """Of several names of one type, the last. A speaker names themselves first, or corrects it.

    A common word, as in "my hands are full", gives way to a longer name that was not corrected.
    """
    if mentions[0].kind != "player":
        first, last = mentions[0], mentions[-1]
        stray = not last.supplied and last.end - last.start == 1 < first.end - first.start
        corrected = _CHANGES_TO.search(" ".join(sentence.words[first.end : last.start]))
        return first if stray and not corrected else last
    speaker = mentions[0]
    for later in mentions[1:]:
        if _CORRECTS.search(" ".join(sentence.words[speaker.end : later.start])):
            speaker = later
    return speaker


def _variants(words: tuple[str, ...], kind: str) -> list[tuple[str, ...]]:
    """The possessive, the other of singular and plural, and two words written as one.

    "Three dolphins" names no player, but a recogniser writes "dolphins got three".
    """
    *front, last = words
    if kind == "item" and len(front) == 1 and last in DIGITS[1:6]:
        return [(ORDINALS[DIGITS.index(last) - 1], *front)]  # "The fourth stair" is stair four.
    if len(last) < 4:
        return [(*front, f"{last}'s")] if kind == "person" else []
    other = (*front, last[:-1] if last.endswith("s") else f"{last}s")
    plurals = [(*other, verb) for verb in _AFTER_A_POSSESSIVE] if kind == "player" else [other]
    variants = [(*front, f"{last}'s"), (*front, f"{last}'ll"), *plurals, ("".join(words),)]
    if kind == "keyword" and front == ["the"]:
        variants.append(("that", last))
    if kind == "keyword" and not front:
        variants += [(f"{last.removesuffix('e')}ing",), (last.removesuffix("ing"),)]
    return variants
