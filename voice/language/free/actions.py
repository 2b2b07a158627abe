"""Finds a move on a lock in the player's own words, such as "give the vet a call".

A game supplies the moves as wordings of the slot `action`. A line makes one if it holds that
wording's verb, or a word that an example file lists for it, and the things that it works on.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from voice.language.free import negation, quantities
from voice.language.free.sentence import BREAK, Sentence
from voice.language.free.templates import wordings
from voice.language.words import DIGITS, NUMBER_WORDS

SLOT, SYNONYMS = "action", "word"
_SMALL = frozenset(("the", "a", "an", "some", "his", "to", "at", "and", "with", "on", "in", "is"))
_CORRECTS = frozenset(("no", "sorry", "actually", "mean", "instead"))
_AS_BEFORE = re.compile(
    r"(^|, )((okay|right|cool|so|oh|good),? )*(and|now|then|next)\b|\b(same|also|too|as well|i said"
    r"|i mean|i meant|(what|how) about|what (do|does|would|if)|let's|go (for|with)|next)\b"
    rf"|\bso ({'|'.join(DIGITS)})$|^({'|'.join(DIGITS)}) again"
)
_WONDERS = re.compile(r"\b(who|why) (?!wants|takes|likes)\w+ (me|us)\b")

Words = tuple[str, ...]


@dataclass(frozen=True, order=True)
class _Match:
    """The lowest is the best. `apart` counts the clause breaks within it."""

    apart: int
    minus_words: int
    backwards: bool
    synonyms: int
    span: int
    end: int
    value: str


class ActionFinder:
    """`actions` and `synonyms` are pairs of a wording and what it stands for."""

    def __init__(
        self,
        actions: Iterable[tuple[str, str]],
        synonyms: Iterable[tuple[str, str]],
        last_verb: str = "",
    ) -> None:
        self._last_verb = last_verb
        said = ((words, value) for pattern, value in actions for words in wordings(pattern))
        self._actions = {
            _key_words(words): value for words, value in said if words[0] not in _SMALL
        }
        self._verbs = {value.split()[0] for value in self._actions.values()}
        things = {word for value in self._actions.values() for word in value.split()[1:]}
        self._own_verbs = {key[0] for key in self._actions if key[1:]} - things - {"next"}
        self._synonyms = [(words, word) for text, word in synonyms for words in wordings(text)]

    def find(self, sentence: Sentence, verbless: bool = False) -> str | None:
        """The plainest wording of the move that the sentence asks for.

        If it may be `verbless`, "and the porridge too" borrows the verb of the last move.
        """
        if not self._actions:
            return None
        sentence = negation.without_prohibitions(sentence) or sentence
        words = _with_figures(sentence)
        best = min(self._matches(words), default=None)
        if best is None or (best.value.split()[0] != self._last_verb and best.synonyms):
            as_before = self._as_before(sentence) if verbless or best else None
            if as_before or best is None:
                return as_before
        rest = words[best.end + 1 :]
        if refined := self._refined(best, rest):
            return refined
        if _CORRECTS.intersection(rest):
            verb = takewhile(lambda word: word not in rest, _key_words(best.value.split())[:-1])
            best = min(self._matches((*verb, *rest)), default=best)
        return best.value

    def by_its_thing(self, sentence: Sentence) -> str | None:
        """The last verb, if the sentence names just one thing that it can work on."""
        if not self._last_verb or _WONDERS.search(sentence.text):
            return None
        matches = self._matches_with_last_verb(sentence)
        moves = {match.value for match in matches if match.value.startswith(self._last_verb)}
        return moves.pop() if len(moves) == 1 else None

    def has_a_verb(self, sentence: Sentence) -> bool:
        """Whether some move's very own verb is in it."""
        return not self._own_verbs.isdisjoint(sentence.words)

    def _refined(self, best: _Match, rest: Words) -> str | None:
        """In "spin the first wheel and count", the verb with no object is the one meant."""
        later = [word for word in rest if word in self._verbs and word != best.value.split()[0]]
        if not later or any(match.value.startswith(later[0]) for match in self._matches(rest)):
            return None
        wording = " ".join([later[0], *best.value.split()[1:]])
        return wording if wording in self._actions.values() else None

    def _as_before(self, sentence: Sentence) -> str | None:
        """The last verb, with the things of the last clause."""
        clause = sentence.with_words(sentence.clause_before(len(sentence.words)).split())
        clause = sentence if len(clause.words) < 2 else clause
        bare = clause.words[2:] in ((), ("then",)) and clause.at(1) in NUMBER_WORDS  # "Arch three."
        bare = bare and any(clause.words[0] in key[1:] for key in self._actions)
        if (
            not bare
            and sentence.at(1) in NUMBER_WORDS
            and sentence.at(2) == BREAK
            and sentence.words[3:]
        ):
            return self._as_before(sentence.with_words(sentence.words[:2]))  # A reason follows.
        if not (self._last_verb and (bare or _AS_BEFORE.search(sentence.text))):
            return None
        if (self._verbs - {self._last_verb}).intersection(clause.words) or _WONDERS.search(
            sentence.text
        ):
            return None
        best = min(self._matches_with_last_verb(clause), default=None)
        return best.value if best else None

    def _matches_with_last_verb(self, sentence: Sentence) -> Iterator[_Match]:
        keys = [set(key[1:]) for key in self._actions if key[0] == self._last_verb]
        kind = set.intersection(*keys) if keys[1:] else ()  # "Wheel" goes without saying.
        return self._matches((self._last_verb, *_with_figures(sentence), *kind))

    def _matches(self, words: Words) -> Iterator[_Match]:
        places: dict[str, list[int]] = {}
        for place, word in enumerate(words):
            stems = {word, *map(word.removesuffix, ("s", "'s", "ing"))}
            stems |= {to for said, to in self._synonyms if words[place:][: len(said)] == said}
            for stem in stems if "not" not in words[max(place - 2, 0) : place] else ():
                places.setdefault(stem, []).append(place)
        for key, value in self._actions.items():
            if len(key) > 1 and all(word in places for word in key):
                for verb in places[key[0]]:
                    used = [verb, *(_nearest(places[word], verb) for word in key[1:])]
                    if len(set(used)) == len(used):
                        first, last = min(used), max(used)
                        loose = sum(words[at] != word for at, word in zip(used, key, strict=True))
                        apart = words[first:last].count(BREAK)
                        yield _Match(
                            apart, -len(key), first != verb, loose, last - first, last, value
                        )


def _nearest(places: Sequence[int], verb: int) -> int:
    return min(places, key=lambda place: (place == verb, abs(place - verb)))


def _key_words(words: Sequence[str]) -> Words:
    figured = _with_figures(Sentence(tuple(word for word in words if word != "the")))
    return tuple(word for word in figured if word not in _SMALL)


def _with_figures(sentence: Sentence) -> Words:
    """Each row of numbers becomes one word, so that no digit of a code is taken for a thing."""
    words = list(sentence.words)
    for run in reversed(quantities.runs(sentence, quantities.numerals(sentence))):
        words[run[0].start : run[-1].end] = ["".join(numeral.figures for numeral in run)]
    return tuple(words)
