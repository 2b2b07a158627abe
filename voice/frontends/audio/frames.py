"""A microphone's blocks as the listener's frames: 20 ms at 16 kHz, beside what was played."""

from collections.abc import Callable, Iterator

import numpy as np
import soxr

from voice import speaking
from voice.hearing.audio.samples import FRAME, RATE, Samples

_TAPS_A_STEP = 32  # More would cut more sharply, and hold the sound back for longer.
_MOST_BEHIND = 5 * FRAME  # An echo can't be cancelled by a copy that comes after it.
Paired = tuple[Samples, Samples, float]


class Framer:
    """A resampler of both streams, which keeps them in step."""

    def __init__(self, microphone_rate: int) -> None:
        self._lower_heard = _resampler(microphone_rate)
        self._lower_played = _resampler(speaking.RATE)
        self._heard: Samples = np.zeros(0, np.float32)
        self._played = self._heard

    def frames(self, heard: Samples, played: Samples, at: float) -> Iterator[Paired]:
        """What was heard, what was played, and when the frame ended."""
        if len(heard):
            self._heard = np.concatenate([self._heard, self._lower_heard(heard)])
        if len(played):
            self._played = np.concatenate([self._played, self._lower_played(played)])
        while len(self._heard) >= FRAME:
            heard, self._heard = self._heard[:FRAME], self._heard[FRAME:]
            played, self._played = self._played[:FRAME], self._played[FRAME:]
            if len(played) < FRAME:
                played = np.pad(played, (FRAME - len(played), 0))
            yield heard, played, at - len(self._heard) / RATE
        self._played = self._played[-_MOST_BEHIND:]


def _resampler(rate: int) -> Callable[[Samples], Samples]:
    """soxr holds back up to 50 ms, which a player who cuts in would feel. So 48 kHz avoids it."""
    if rate == RATE:
        return lambda samples: samples
    if rate % RATE == 0:
        return _Decimator(rate // RATE)
    lower: Callable[[Samples], Samples] = soxr.ResampleStream(rate, RATE, 1).resample_chunk
    return lower


class _Decimator:
    """Keeps every `step`th sample behind a low-pass filter, one millisecond late."""

    def __init__(self, step: int) -> None:
        places = np.arange(_TAPS_A_STEP * step + 1) - _TAPS_A_STEP * step / 2
        taps = np.sinc(0.94 * places / step) * np.kaiser(len(places), 7.0)
        self._taps = (taps / taps.sum()).astype(np.float32)
        self._step, self._phases = step, [self._taps[phase::step].copy() for phase in range(step)]
        self._tail: Samples = np.zeros(len(taps), np.float32)

    def __call__(self, samples: Samples) -> Samples:
        joined = np.concatenate([self._tail, samples])
        if len(joined) < len(self._taps):
            self._tail = joined
            return joined[:0]
        lowered: Samples = np.zeros((len(joined) - len(self._taps)) // self._step + 1, np.float32)
        for phase in range(self._step if joined.any() else 0):
            lowered += np.correlate(joined[phase :: self._step], self._phases[phase])[
                : len(lowered)
            ]
        self._tail = joined[len(lowered) * self._step :]
        return lowered
