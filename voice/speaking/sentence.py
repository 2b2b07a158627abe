"""From a synthesiser's raw output to a sentence that is ready to play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import soxr

from voice.speaking.samples import RATE, SPEECH_LOUDNESS, Wave, amplitude, frames
from voice.speaking.stretch import stretched

_AUDIBLE = amplitude(SPEECH_LOUDNESS - 26)
_LEAD, _TRAIL = frames(0.01), frames(0.03)
_WORDS_A_GAP = 0.8


@dataclass(frozen=True)
class RawSentence:
    """A raw sentence, with its voice's usual loudness and the speeding up that it still needs."""

    chunks: Iterable[Wave]
    rate: int
    loudness: float
    speed_up: float


def gap_seconds(speed: int) -> float:
    """The silence after a sentence."""
    return _WORDS_A_GAP * 60 / speed


def finished(take: RawSentence, speed: int) -> Iterator[Wave]:
    """The sentence at the right speed, rate and level, starting at once and ending in a gap."""
    level = amplitude(SPEECH_LOUDNESS - take.loudness)
    paced = stretched(take.chunks, take.rate, take.speed_up)
    yield from _trimmed(chunk * level for chunk in resampled(paced, take.rate))
    yield np.zeros(frames(gap_seconds(speed)) - _TRAIL, np.float32)


def resampled(chunks: Iterable[Wave], rate: int) -> Iterator[Wave]:
    stream = soxr.ResampleStream(rate, RATE, 1)
    for chunk in chunks:
        yield stream.resample_chunk(chunk.astype(np.float32))
    yield stream.resample_chunk(np.zeros(0, np.float32), last=True)


def _trimmed(chunks: Iterable[Wave]) -> Iterator[Wave]:
    """Drop the silence at both ends. A quiet stretch is held until more speech follows it."""
    held: Wave = np.zeros(_LEAD, np.float32)
    begun = False
    for chunk in chunks:
        held = np.concatenate([held, chunk])
        audible = np.flatnonzero(np.abs(held) > _AUDIBLE)
        if not len(audible):
            continue
        speech, held = np.split(held, [audible[-1] + 1])
        if not begun:
            speech = speech[audible[0] - _LEAD :]
            speech[:_LEAD] *= np.linspace(0, 1, _LEAD)
            begun = True
        yield speech
    if begun:
        yield np.pad(held, (0, _TRAIL))[:_TRAIL] * np.linspace(1, 0, _TRAIL, dtype=np.float32)
