"""Vosk as a recogniser.

Vosk reduces a grammar to pairs of neighbouring words, so its answers are parsed again. It is sure
of whatever it says, so doubt comes from its alternatives, decoy words and its unknown word.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable
from contextlib import chdir
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voice.hearing.audio.samples import RATE, Samples, silence
from voice.hearing.engines.vosk.free import transcript_of
from voice.hearing.engines.vosk.word_list import readings, word_list
from voice.hearing.recogniser import KEEPER, Guess, Guesses, Transcript, Words, call_signs, weigh
from voice.language import Grammar, GrammarContext
from voice.language.files import GRAMMARS

UNKNOWN_WORDS = ("[unk]", "<UNK>", "<unk>")
ALTERNATIVES = 8  # More find more doubt, but take longer to parse.
NONE = 0.02  # The weight of "none of these", beside the best alternative's 1.
WARY_OF_AN_ANSWER, WARY_OF_A_COMMAND = 2.0, 3.8  # More means fewer false moves, and more asking.


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path, grammars: Path = GRAMMARS) -> None:
        vosk.SetLogLevel(-1)
        with chdir(folder):  # On Windows, Vosk can open no path that has an accent in it.
            self._model = vosk.Model(".")
        self._grammars = grammars
        self._knows = cache(self._in_model)
        self._unknown_word = next(filter(self._knows, UNKNOWN_WORDS), "")
        if not self._unknown_word:
            raise ValueError("its model has no unknown word, so any sound would be a command")
        self._setting = lru_cache(maxsize=16)(self._make_setting)
        self._decoder = lru_cache(maxsize=6)(self._make_decoder)

    def prepare(self, grammar_context: GrammarContext) -> None:
        self._decoder(self._setting(grammar_context)[1])

    def unknown(self, words: Iterable[str]) -> set[str]:
        return {word for word in words if not self._knows(word)}

    def recognise(self, samples: Samples, grammar_context: GrammarContext) -> Guesses:
        grammar, lines = self._setting(grammar_context)
        weights = _decode(self._decoder(lines), samples)
        phrases: dict[Words, float] = defaultdict(float)
        for sounds, weight in weights.items():
            for words in (found := readings(grammar, sounds)):
                phrases[words] += weight / len(found)
        none = NONE + sum(weights.values()) - sum(phrases.values())
        guesses = weigh(phrases, none, grammar)
        best, signs = max(weights, key=weights.__getitem__), call_signs(grammar_context)
        return replace(
            guesses,
            ranked=tuple(map(_wary, guesses.ranked)),
            speech=bool(best),
            addressed=KEEPER in best[:2],
            callers=tuple(dict.fromkeys(signs[word] for word in best if word in signs)),
        )

    def transcribe(self, samples: Samples, grammar_context: GrammarContext) -> Transcript:
        return transcript_of(_results(self._free_decoder, samples), self._unknown_word)

    @cached_property
    def _free_decoder(self) -> Any:
        decoder = vosk.KaldiRecognizer(self._model, RATE)
        decoder.SetWords(True)
        return decoder

    def _in_model(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _make_setting(self, grammar_context: GrammarContext) -> tuple[Grammar, tuple[str, ...]]:
        grammar = Grammar(grammar_context, self._grammars)
        return grammar, word_list(grammar, self._unknown_word, self._knows)

    def _make_decoder(self, lines: tuple[str, ...]) -> Any:
        """A new decoder for each list: changing a running one's aborts the process."""
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps(lines, ensure_ascii=False))
        decoder.SetMaxAlternatives(ALTERNATIVES)
        return decoder


def _wary(guess: Guess) -> Guess:
    """A lone word that is no number can come out of any talk, so its odds are cut."""
    intent = guess.intent
    if intent.addressed or " " in intent.text or (intent.answer and intent.slots):
        return guess
    wariness = WARY_OF_AN_ANSWER if intent.answer else WARY_OF_A_COMMAND
    return replace(guess, chance=guess.chance / (guess.chance + wariness * (1 - guess.chance)))


def _results(decoder: Any, samples: Samples) -> list[str]:
    """Vosk may end a stretch at a pause, so there may be several."""
    sound = np.concatenate([silence(0.2), samples, silence(0.2)])
    whole = (np.clip(sound, -1, 1) * 32767).astype("<i2")
    results = [
        decoder.Result()
        for start in range(0, len(whole), RATE // 5)
        if decoder.AcceptWaveform(whole[start : start + RATE // 5].tobytes())
    ]
    return [*results, decoder.FinalResult()]


def _decode(decoder: Any, samples: Samples) -> dict[Words, float]:
    """Each alternative with its weight."""
    weights: dict[Words, float] = {(): 1.0}
    for result in _results(decoder, samples):
        if alternatives := json.loads(result).get("alternatives"):
            weights = _joined(weights, alternatives)
    return weights


def _joined(before: dict[Words, float], alternatives: list[dict[str, Any]]) -> dict[Words, float]:
    """An alternative's `confidence` is a log likelihood."""
    best = max(one.get("confidence", 0) for one in alternatives)
    weights: dict[Words, float] = defaultdict(float)
    for words in sorted(before, key=before.__getitem__)[-ALTERNATIVES:]:
        for one in alternatives:
            weight = math.exp(one.get("confidence", 0) - best)
            weights[(*words, *one["text"].split())] += before[words] * weight
    return weights
