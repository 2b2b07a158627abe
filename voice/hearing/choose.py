"""Opens a recogniser by name, and decides what `auto` means on this computer."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Literal

from voice import models
from voice.hearing.engines.machine import suits_whisper
from voice.hearing.engines.process import RecogniserProcess
from voice.hearing.engines.registry import RECOGNISERS, VOSK, WHISPER
from voice.hearing.trial import Speak, hears_numbers, knows_enough
from voice.language import GrammarContext
from voice.models import Consent, ModelUnavailable, Recipe, Report, ensure, faults, installed

CHOICE_FILE, CHOICE_FORMAT = "recogniser.json", 1

Reason = Literal["unreachable", "words", "test"]


def open_recogniser(
    name: str,
    progress: Report,
    consent: Consent = lambda _: True,
    *,
    speak: Speak | None = None,
    grammar_contexts: Iterable[GrammarContext] = (),
    passed_over: Callable[[Reason], object] = lambda _: None,
) -> RecogniserProcess:
    """Fetches and loads it, or raises `ModelUnavailable` with the cause in one line.

    The rest is for `auto`, which fetches nothing if a recogniser that works is installed. Vosk must
    know the names in `moments`, and hear numbers from `speak`. If it is passed over, `passed_over`
    is told why, and it is tried afresh whenever it is next wanted.
    """
    if name != "auto":
        return _open(name, progress, consent)
    if installed(WHISPER) and not installed(VOSK):
        return _open("whisper", progress, consent)
    if installed(WHISPER) and suits_whisper() and not faults(WHISPER):
        with suppress(ModelUnavailable):
            return _open("whisper", progress, consent)
    found = _try_vosk(progress, speak, grammar_contexts)
    if not isinstance(found, str):
        return found
    passed_over(found)
    return _open("whisper", progress, consent)


def better_model(using: str) -> Recipe | None:
    """The model that `auto` would rather use on this computer, if it has yet to be fetched."""
    best = WHISPER if suits_whisper() else VOSK
    return best if best.name != using and faults(best) != [] else None


def _try_vosk(
    progress: Report, speak: Speak | None, grammar_contexts: Iterable[GrammarContext]
) -> RecogniserProcess | Reason:
    try:
        vosk = _open("vosk", progress)
    except ModelUnavailable:
        return "test" if installed(VOSK) else "unreachable"
    reason: Reason = "test"
    with suppress(ModelUnavailable):
        if not knows_enough(vosk, grammar_contexts):
            reason = "words"
        elif speak is None or recall("vosk") == "passed":
            return vosk
        elif (passed := hears_numbers(vosk, speak)) is not False:
            if passed:
                remember("vosk", "passed")
            return vosk
    vosk.close()
    return reason


def _open(name: str, progress: Report, consent: Consent = lambda _: True) -> RecogniserProcess:
    info = RECOGNISERS[name]
    return RecogniserProcess(name, partial(info.load, ensure(info.model, progress, consent)))


def recall(key: str) -> object:
    """What is known of this computer: how `vosk` fared, and the answer to the `offer`."""
    return _choices().get(key)


def remember(key: str, value: str) -> None:
    with suppress(OSError):
        text = json.dumps(_choices() | {"format": CHOICE_FORMAT, key: value})
        (models.models_folder() / CHOICE_FILE).write_text(text + "\n", encoding="utf-8")


def _choices() -> dict[str, object]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((models.models_folder() / CHOICE_FILE).read_bytes()))
    return {}
