"""Whisper as a recogniser: it scores what the grammar allows, and can transcribe the rest."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path

import numpy as np

from voice.hearing.audio.pitch import has_pitch
from voice.hearing.audio.reverberation import drier
from voice.hearing.audio.samples import RATE, Samples, silence
from voice.hearing.engines.whisper import free
from voice.hearing.engines.whisper.calibration import Evidence, calibrated, evidence
from voice.hearing.engines.whisper.framing import cushioned, foreground, loudest_word
from voice.hearing.engines.whisper.network import Network, Tree
from voice.hearing.engines.whisper.search import Search
from voice.hearing.engines.whisper.spelling import Speller, letters, spellings
from voice.hearing.engines.whisper.tokens import OPENING, PREVIOUS, Tokens
from voice.hearing.recogniser import KEEPER, RARE, Guesses, Transcript, Words, call_signs, weigh
from voice.hearing.verdict import judge
from voice.language import Grammar, GrammarContext, grammar_for, words_of

PRIMER_TOKENS = 30  # A longer primer helps more words, but makes noise more like a word.
UNHEARD = 0.05  # Beside this weight, the start of a command that is barely heard counts for little.
# What Whisper often writes for a real speaker's number. The share is enough to be asked about.
SLIPS: dict[Words, Words] = {("bye",): ("five",)}
SLIP_SHARE = 0.3
SILENT = 0.45  # From this chance that nobody spoke, a rejected sound was no voice.
NO_SECOND_LOOK = 0.75  # Higher listens again more often, which is surer but slower.
AMID_VOICES = 0.15  # What the untrimmed hearing counts for, beside a trimmed one.
RINGING = 0.5  # And beside one with less of the room's ring.
HOPELESS = 0.1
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
    """One search of one sound, the chance that it was `silent`, and the wordings that it allows."""

    search: Search
    silent: float
    phrases: Mapping[Words, float]

    def only(self, trusted: Callable[[Words], bool], share: float = 1.0) -> "_Pass":
        return replace(self, phrases={w: p * share for w, p in self.phrases.items() if trusted(w)})


class Whisper:
    name = "whisper"
    evidence: Evidence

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
        """In doubt it listens again: to the loudest part, with less ring, with names in mind."""
        grammar, setting = grammar_for(grammar_context), self._setting(grammar_context)
        tree = self._network.listen(cushioned(samples))
        self._last = samples, tree
        first = self._hear(tree, setting.prompt, setting)
        passes = [first]
        guesses = self._weigh(passes, grammar)
        callers = _callers(first.search, guesses, grammar_context)
        for change in (foreground, drier, loudest_word):
            if _sure(guesses) or len(callers) > 1:
                break
            whole = guesses.ranked[0].words if guesses.ranked else ()
            if not _may_help(change, guesses, samples) or (part := change(samples)) is None:
                continue
            tree = self._network.listen(cushioned(part))
            again = self._hear(tree, setting.prompt, setting)
            if change is not drier:
                again = again.only(partial(_is_whole, whole, setting.signs))
            if change is not loudest_word:
                passes[0] = first.only(bool, AMID_VOICES if change is foreground else RINGING)
            passes.append(again)
            guesses = self._weigh(passes, grammar)
        if not _sure(guesses) and setting.named and _may_hold_a_name(first, samples):
            again = self._hear(tree.afresh(), setting.reminder, setting)
            if setting.named.intersection(
                max(again.phrases, key=again.phrases.__getitem__, default=())
            ):
                guesses = self._weigh([*passes, again], grammar)
        if _outweighed(guesses, passes):
            guesses = replace(guesses, ranked=())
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

    def _weigh(self, passes: Sequence[_Pass], grammar: Grammar) -> Guesses:
        """Weights are absolute, so the clearest pass prevails. It also gives the `evidence`."""
        phrases: dict[Words, float] = defaultdict(float)
        for words, weight in chain(*(one.phrases.items() for one in passes)):
            phrases[words] += weight
            if words in SLIPS and grammar.parse(SLIPS[words]):
                phrases[SLIPS[words]] += weight * SLIP_SHARE
        guesses = weigh(phrases, UNHEARD, grammar)
        if not guesses.ranked or not (best := guesses.ranked[0]).chance:
            return replace(guesses, ranked=())
        clearest = max(passes, key=lambda one: one.phrases.get(best.words, 0))
        share = best.chance / (guesses.unfinished + sum(one.chance for one in guesses.ranked))
        weight = phrases[best.words] / len(passes) ** 0.5  # The passes are not independent.
        weight *= RARE if grammar.rare.intersection(best.words) else 1
        self.evidence = evidence(best, weight, share, clearest.search, clearest.silent)
        return calibrated(guesses, self.evidence)

    def _hear(self, tree: Tree, prompt: list[int], setting: _Prepared) -> _Pass:
        search, silent = self._search(tree, prompt, setting)
        phrases = {
            words: weight
            for words, weight in search.phrases.items()
            if words[0] not in setting.signs
            or weight > ENDS_THERE / len(words) ** 2 * search.openings[words]
        }
        return _Pass(search, silent, phrases)

    def _search(self, tree: Tree, prompt: list[int], setting: _Prepared) -> tuple[Search, float]:
        chances, silent = tree.begin(prompt)
        return Search(tree, self._tokens, setting.speller).run(len(tree) - 1, chances), silent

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


def _outweighed(guesses: Guesses, passes: Sequence[_Pass]) -> bool:
    """Whether a doubtful word is only the end of some other sound, as "two" is of a sneeze."""
    if judge(guesses).verdict != "confirm" or len(words := guesses.ranked[0].words) > 1:
        return False
    turns = (turn for one in passes for turn in one.search.turns.items())
    after_more = sum(p for (before, rest), p in turns if before and rest in spellings(words[0]))
    return after_more > sum(one.search.phrases.get(words, 0) for one in passes)


def _may_help(change: object, guesses: Guesses, samples: Samples) -> bool:
    """Each further pass delays the verdict, so talk that is no command at all gets few."""
    best = guesses.ranked[0] if guesses.ranked else None
    if change is drier:
        return best is not None and best.chance > HOPELESS and len(samples) < 2 * SHORT
    return change is foreground or (
        best is not None and len(best.words) == 1 and best.chance > HOPELESS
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
