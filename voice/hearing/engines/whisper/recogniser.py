"""Whisper as a recogniser: it scores what the grammar allows, and can transcribe the rest."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from voice.hearing.audio.pitch import has_pitch
from voice.hearing.audio.samples import RATE, Samples, silence
from voice.hearing.engines.whisper import free
from voice.hearing.engines.whisper.framing import cushioned, foreground, loudest_word
from voice.hearing.engines.whisper.network import Network, Tree
from voice.hearing.engines.whisper.search import Search
from voice.hearing.engines.whisper.spelling import Speller, letters
from voice.hearing.engines.whisper.tokens import OPENING, PREVIOUS, Tokens
from voice.hearing.recogniser import KEEPER, Guesses, Transcript, Words, call_signs, weigh
from voice.hearing.verdict import judge
from voice.language import GrammarContext, grammar_for, words_of

PRIMER_TOKENS = 30  # A longer primer helps more words, but makes noise more like a word.
# "None of these" weighs this much, and more with words outside the grammar or a lack of speech.
NONE, STRAY, NOISE = 0.004, 0.05, 0.15
# A stray word is most often a command misspelt. These are real words, and count in full.
NEAR = frozenset(
    ("mint", "print", "lint", "fine", "hive", "wine", "line", "mine", "heaven", "gate")
)
SILENT = 0.45  # From this chance that nobody spoke, a rejected sound was no voice.
NO_SECOND_LOOK = 0.75  # Higher listens again more often, which is surer but slower.
AMID_VOICES = 0.15  # What the untrimmed hearing counts for, beside a trimmed one.
CALLER, SECOND_CALLER = 0.1, 0.3
ENDS_THERE = 0.25  # A call sign less likely than this to end there is table talk. Claims need less.
SHORT, BEGUN = 2 * RATE, 0.2


@dataclass(frozen=True)
class _Prepared:
    """What is worked out once for a grammar. `named` holds the words of the `reminder`."""

    speller: Speller
    prompt: list[int]
    reminder: list[int]
    named: frozenset[str]
    signs: frozenset[str]


@dataclass(frozen=True)
class _Pass:
    """The weight of each wording, and of none. `silent` is the chance that nobody spoke."""

    search: Search
    silent: float
    phrases: Mapping[Words, float]
    none: float

    @property
    def best(self) -> Words:
        return max(self.phrases, key=self.phrases.__getitem__, default=())

    def joined(
        self, other: "_Pass", trusted: Callable[[Words], bool], share: float = 1.0
    ) -> "_Pass":
        """Weights are absolute, so the clearer hearing prevails. This one's are cut to `share`."""
        phrases = {words: weight * share for words, weight in self.phrases.items()}
        none = self.none * share + other.none
        for words, weight in other.phrases.items():
            if trusted(words):
                phrases[words] = phrases.get(words, 0) + weight
            else:
                none += weight
        return replace(self, phrases=phrases, none=none)


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path) -> None:
        self._network = Network(folder)
        self._tokens = Tokens(folder / "vocab.json")
        self._setting = lru_cache(maxsize=8)(self._make_setting)
        self._last = silence(0.5), self._network.listen(silence(0.5))
        self._last[1].begin(OPENING)  # The first run is the slowest.

    def prepare(self, grammar_context: GrammarContext) -> None:
        speller = self._setting(grammar_context).speller
        speller.follow(speller.start, "a")

    def unknown(self, words: Iterable[str]) -> set[str]:
        """It can spell anything in the English alphabet."""
        return {word for word in words if not letters(word).isascii()}

    def recognise(self, samples: Samples, grammar_context: GrammarContext) -> Guesses:
        """In doubt it listens again: to the loudest stretch alone, then with the names in mind."""
        grammar, setting = grammar_for(grammar_context), self._setting(grammar_context)
        tree = self._network.listen(cushioned(samples))
        self._last = samples, tree
        first = hearing = self._hear(tree, setting.prompt, setting)
        guesses = weigh(hearing.phrases, hearing.none, grammar)
        callers = _callers(first.search, guesses, grammar_context)
        for trim in (foreground, loudest_word):
            whole = guesses.ranked[0].words if guesses.ranked else ()
            needless = _sure(guesses) or len(callers) > 1
            if (
                needless
                or (trim is loudest_word and len(whole) != 1)
                or (part := trim(samples)) is None
            ):
                break
            tree = self._network.listen(cushioned(part))
            again = self._hear(tree, setting.prompt, setting)
            share = AMID_VOICES if trim is foreground else 1.0
            hearing = hearing.joined(again, partial(_is_whole, whole, setting.signs), share)
            guesses = weigh(hearing.phrases, hearing.none, grammar)
        if not _sure(guesses) and setting.named and _may_hold_a_name(first, samples):
            again = self._hear(tree.afresh(), setting.reminder, setting)
            if setting.named.intersection(again.best):
                hearing = hearing.joined(again, lambda words: True)
                guesses = weigh(hearing.phrases, hearing.none, grammar)
        called = sum(p for words, p in first.search.openings.items() if words[-1] == KEEPER)
        speech = first.silent < SILENT or judge(guesses).verdict != "reject" or has_pitch(samples)
        return replace(guesses, addressed=called > 0.2, speech=speech, callers=callers)

    def transcribe(self, samples: Samples, grammar_context: GrammarContext) -> Transcript:
        """The encoder is not run again for the sound that was last recognised."""
        known, tree = self._last
        if not np.array_equal(known, samples):
            tree = self._network.listen(cushioned(samples))
        prompt = free.prompt_for(grammar_context, self._tokens)
        return free.transcribe(tree.afresh(), self._tokens, prompt, len(samples) / RATE)

    def _hear(self, tree: Tree, prompt: list[int], setting: _Prepared) -> _Pass:
        chances, silent = tree.begin(prompt)
        search = Search(tree, self._tokens, setting.speller).run(len(tree) - 1, chances)
        near = sum(p for (words, word), p in search.turns.items() if word in NEAR and not words)
        none = NONE + STRAY * search.stray + near + NOISE * silent**2
        phrases = {
            words: weight
            for words, weight in search.phrases.items()
            if words[0] not in setting.signs
            or weight > ENDS_THERE / len(words) ** 2 * search.openings[words]
        }
        return _Pass(search, silent, phrases, none)

    def _make_setting(self, grammar_context: GrammarContext) -> _Prepared:
        grammar = grammar_for(grammar_context)
        primer: list[int] = []
        for line in dict.fromkeys(grammar.primer):
            tokens = self._tokens.encode(f" {line.capitalize()}.")
            if len(primer) + len(tokens) <= PRIMER_TOKENS:
                primer += tokens
        names = self._tokens.encode(f" {', '.join(grammar.reminder).capitalize()}.")
        return _Prepared(
            Speller(grammar),
            prompt=[*([PREVIOUS, *primer] if primer else []), *OPENING],
            reminder=[PREVIOUS, *names, *primer, *OPENING],
            named=frozenset(words_of(" ".join(grammar.reminder))),
            signs=frozenset(call_signs(grammar_context)),
        )


def _may_hold_a_name(hearing: _Pass, samples: Samples) -> bool:
    """A word or two, or something that began as a command. Talk is not worth a second hearing."""
    begun = max(hearing.search.openings.values(), default=0)
    return hearing.silent < SILENT and (len(samples) < SHORT or begun > BEGUN)


def _sure(guesses: Guesses) -> bool:
    return bool(guesses.ranked) and guesses.ranked[0].chance >= NO_SECOND_LOOK


def _is_whole(before: Words, signs: frozenset[str], words: Words) -> bool:
    """Trimming may have lost a soft first or last word, or the talk after a call sign."""
    ends = before[: len(words)], before[-len(words) :]
    return words == before or not (words in ends or words[-1] in signs)


def _callers(search: Search, guesses: Guesses, grammar_context: GrammarContext) -> tuple[str, ...]:
    """The call sign that the words begin with, and any other that vies with it or follows it."""
    signs = call_signs(grammar_context)
    chances = {w[0]: p for w, p in search.openings.items() if len(w) == 1 and w[0] in signs}
    first = max(chances, key=chances.__getitem__, default=None)
    claimed = guesses.ranked and guesses.ranked[0].words[0] in signs
    if first is None or not (claimed or chances[first] >= CALLER):
        return ()
    for (words, begun), weight in search.turns.items():
        for sign in signs:
            if words[:1] == (first,) and len(begun) > 2 and sign.startswith(begun):
                chances[sign] = chances.get(sign, 0) + weight
    others = [sign for sign in chances if chances[sign] >= SECOND_CALLER * chances[first]]
    return tuple(signs[sign] for sign in dict.fromkeys((first, *others)))
