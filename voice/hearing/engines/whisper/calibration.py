"""From what Whisper's search found to the chance that its best meaning is what was said.

It is a logistic regression. `python -m benchmarks.calibrate FOLDER` fits it again.
"""

import math
from dataclasses import replace
from typing import NamedTuple

from voice.hearing.engines.whisper.search import Search
from voice.hearing.engines.whisper.spelling import spellings
from voice.hearing.recogniser import Guess, Guesses

_LEAST = 0.01  # Smaller chances differ only by noise.
MOST_GAIN = 8.0  # The fit saw few guesses of almost no weight, so it may not make much of one.


class Evidence(NamedTuple):
    """What bears on one guess. The first five are logarithms of chances."""

    weight: float  # Of the guess's words, among all that Whisper could write.
    share: float  # Of its meaning, among those of the grammar.
    stray: float  # Of the likeliest word outside the grammar.
    unprimed: float  # Of its first word, had Whisper been given no primer to lean on.
    unprimed_other: float  # Of the likeliest other first word, likewise.
    silent: float  # The chance that nobody spoke.
    several_words: float
    lone_command: float  # One word that answers nothing, and so can come out of any talk.
    constant: float = 1.0


WEIGHTS = Evidence(0.68, 0.21, -0.57, 0.16, -0.34, -1.02, 0.84, -0.3, -0.01)


def evidence(guess: Guess, weight: float, share: float, search: Search, silent: float) -> Evidence:
    ways = spellings(guess.words[0])
    firsts = {begun: p for begun, p in search.unprimed.items() if begun}
    own = {begun for begun in firsts for way in ways if _may_begin(begun, way)}
    chances = (
        min(weight, 1),
        share,
        search.stray,
        sum(firsts[begun] for begun in own),
        max((p for begun, p in firsts.items() if begun not in own), default=0),
    )
    weight, share, stray, unprimed, other = (math.log(p + _LEAST) for p in chances)
    several = len(guess.words) > 1
    lone = not (several or guess.intent.answer)
    return Evidence(weight, share, stray, unprimed, other, silent, several, lone)


def calibrated(guesses: Guesses, found: Evidence) -> Guesses:
    """The same guesses in the same proportions, with the best one's chance as the fit gives it."""
    chance = 1 / (1 + math.exp(-sum(w * x for w, x in zip(WEIGHTS, found, strict=True))))
    chance = min(chance, MOST_GAIN * (math.exp(found.weight) - _LEAST))
    scale = min(chance / guesses.ranked[0].chance, 1 / sum(one.chance for one in guesses.ranked))
    ranked = tuple(replace(one, chance=one.chance * scale) for one in guesses.ranked)
    return replace(guesses, ranked=ranked)


def _may_begin(token: str, spelling: str) -> bool:
    """A token is a part of a word, or a whole one, or several figures of a number."""
    return spelling.startswith(token) or (token.isdecimal() and token[0] == spelling[0])
