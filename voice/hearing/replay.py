"""Hears recorded sound through the microphone's own path, faster than real time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from voice.hearing.audio.samples import FRAME, FRAME_SECONDS, Samples, framed, frames_in
from voice.hearing.events import HearingEvent
from voice.hearing.recogniser import Recogniser
from voice.hearing.segmenter import UtteranceSegmenter
from voice.language import GrammarContext, Heard

LEAD = frames_in(0.3)
_RANK = ("accept", "confirm", "reject")


@dataclass(frozen=True)
class ReplayResult:
    """A verdict, the recogniser's time in `ms`, and the second of the recording it came `at`."""

    heard: Heard
    ms: float = 0.0
    at: float = 0.0


def hear_all(
    samples: Samples, grammar_context: GrammarContext, recogniser: Recogniser
) -> Iterator[ReplayResult]:
    """Each utterance of a recording that is played into a silent room."""
    events: list[HearingEvent] = []
    segmenter, quiet = (
        UtteranceSegmenter(events.append, recogniser, grammar_context),
        np.zeros(FRAME, np.float32),
    )
    frames = framed(samples)
    for n, frame in enumerate(chain(repeat(quiet, LEAD), frames, repeat(quiet)), 1 - LEAD):
        segmenter.feed(frame, None, n * FRAME_SECONDS)
        if events and isinstance(event := events.pop(), Heard):
            yield ReplayResult(event, segmenter.decode_seconds * 1000, n * FRAME_SECONDS)
        if n > len(frames) + LEAD and not segmenter.busy:
            return


def hear(samples: Samples, grammar_context: GrammarContext, recogniser: Recogniser) -> ReplayResult:
    """The first utterance that the Keeper would act on, or else the first that it would query."""
    results = hear_all(samples, grammar_context, recogniser)
    nothing = ReplayResult(Heard("", "reject"))
    return min(results, key=lambda result: _RANK.index(result.heard.verdict), default=nothing)
