"""Has one utterance recognised, allowing for what no recogniser does: a clash and a stammer."""

import time
from dataclasses import dataclass, replace

from voice.hearing.audio.pitch import two_voices
from voice.hearing.audio.samples import Samples
from voice.hearing.audio.stammer import without_false_starts
from voice.hearing.recogniser import Guesses, Recogniser, call_signs
from voice.hearing.verdict import code_lengths, judge
from voice.language import GrammarContext
from voice.language.meaning import SOMEONE

LONGEST_CODE = 5  # Digits, where the grammar does not say.
FLUENT_SHARE = 0.6  # Where both readings make sense. It leaves them close enough to be asked about.


@dataclass(frozen=True)
class Decoding:
    """What was made of some `samples` under a grammar, and the `seconds` that it took."""

    samples: Samples
    grammar_context: GrammarContext
    guesses: Guesses
    stammered: bool
    seconds: float


def decode(recogniser: Recogniser, samples: Samples, grammar_context: GrammarContext) -> Decoding:
    began = time.perf_counter()
    guesses = whole = recogniser.recognise(samples, grammar_context)
    fluent, false_starts = without_false_starts(samples)
    if false_starts > _makes_sense(whole, grammar_context) and not _fills(whole, grammar_context):
        again = recogniser.recognise(fluent, grammar_context)
        if _makes_sense(again, grammar_context):
            guesses = _either(again, whole) if _makes_sense(whole, grammar_context) else again
    if len(guesses.callers) == 1 and len(call_signs(grammar_context)) > 1 and two_voices(samples):
        guesses = replace(guesses, callers=(*guesses.callers, SOMEONE))
    seconds = time.perf_counter() - began
    return Decoding(samples, grammar_context, guesses, guesses.ranked != whole.ranked, seconds)


def _code(guesses: Guesses) -> str:
    return (guesses.ranked and guesses.ranked[0].intent.get("code")) or ""


def _fills(guesses: Guesses, grammar_context: GrammarContext) -> bool:
    return len(_code(guesses)) in code_lengths(grammar_context)


def _makes_sense(guesses: Guesses, grammar_context: GrammarContext) -> bool:
    longest = max(code_lengths(grammar_context), default=LONGEST_CODE)
    return judge(guesses).verdict != "reject" and len(_code(guesses)) <= longest


def _either(fluent: Guesses, whole: Guesses) -> Guesses:
    first, second = fluent.ranked[0], whole.ranked[0]
    if first.intent.text == second.intent.text:
        return fluent
    shares = replace(first, chance=FLUENT_SHARE), replace(second, chance=1 - FLUENT_SHARE)
    return replace(fluent, ranked=shares)
