"""Other recognisers to measure against. Each accepts whatever it hears that the grammar allows."""

import time
from functools import cache
from typing import Any

import numpy as np

from voice.hearing.audio.samples import RATE, Samples
from voice.hearing.engines.whisper.network import THREADS
from voice.hearing.engines.whisper.spelling import Speller, letters
from voice.hearing.replay import ReplayResult
from voice.language import Grammar, GrammarContext, Heard, grammar_for

MODEL = "openai/whisper-small"


class StockWhisper:
    """The published model in Transformers: float32, a 30-second window, greedy free decoding."""

    name = "Stock Whisper"

    def __init__(self) -> None:
        import torch
        import transformers

        torch.set_num_threads(THREADS)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._processor = transformers.WhisperProcessor.from_pretrained(MODEL)
        self._model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL)

    def hear(self, samples: Samples, grammar_context: GrammarContext) -> ReplayResult:
        began = time.perf_counter()
        text = self._transcribe(samples)
        return ReplayResult(
            _understood(text, grammar_context), (time.perf_counter() - began) * 1000
        )

    def _transcribe(self, samples: Samples) -> str:
        features = self._processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language="en", task="transcribe", max_new_tokens=32)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0])


class PocketSphinx:
    """With the moment's whole word graph as its grammar, less any word that it can't pronounce."""

    name = "PocketSphinx"

    def __init__(self) -> None:
        self._decoder = cache(_sphinx)

    def hear(self, samples: Samples, grammar_context: GrammarContext) -> ReplayResult:
        decoder = self._decoder(grammar_for(grammar_context))
        sound = (np.pad(samples, RATE // 5) * 32767).astype("<i2").tobytes()
        began = time.perf_counter()
        decoder.start_utt()
        decoder.process_raw(sound, full_utt=True)
        decoder.end_utt()
        text = found.hypstr if (found := decoder.hyp()) else ""
        return ReplayResult(
            _understood(text, grammar_context), (time.perf_counter() - began) * 1000
        )


def _sphinx(grammar: Grammar) -> Any:
    from pocketsphinx import Decoder

    decoder = Decoder(lm=None, samprate=RATE, loglevel="FATAL", bestpath=False)
    states, numbers, end = [grammar.start], {grammar.start: 1}, 0
    steps: list[tuple[Any, ...]] = []
    for state in states:
        if grammar.complete(state):
            steps.append((numbers[state], end, 1.0))
        for word, reached in grammar.after(state).items():
            if decoder.lookup_word(word):
                if reached not in numbers:
                    numbers[reached] = len(numbers) + 1
                    states.append(reached)
                steps.append((numbers[state], numbers[reached], 1.0, word))
    decoder.add_fsg("game", decoder.create_fsg("game", 1, end, steps))
    decoder.activate_search("game")
    return decoder


def _understood(text: str, grammar_context: GrammarContext) -> Heard:
    """A peer may spell as freely as our own Whisper: "to", "2" and "Two." are all two."""
    grammar = grammar_for(grammar_context)
    speller = Speller(grammar)
    readings = speller.follow(speller.start, letters(text))
    intents = (grammar.parse(reading.words) for reading in readings if not reading.begun)
    intent = next(filter(None, intents), None)
    return Heard(intent.text, "accept", intent) if intent else Heard(text, "reject")
