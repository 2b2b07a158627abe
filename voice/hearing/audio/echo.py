"""Tells which part of the microphone's spectrum can't be the loudspeaker.

An echo canceller leaks whenever the echo's delay jumps. This test does not, because it tries every
delay afresh for each frame, and compares only power, not phase.
"""

import numpy as np

from voice.hearing.audio.samples import Samples, decibels, frames_in
from voice.hearing.audio.spectrum import BINS, SpectrumAnalyser, band_starts

LAGS = frames_in(0.6)
MARGIN = 6.0  # An echo may be this many times stronger than foreseen.
RING = 0.6  # What a live room keeps of a sound's power from one frame to the next.
AUDIBLE = 1e-8
FIRST_GAIN_DB = 10.0
SETTLED = frames_in(1.5)

_BANDS = band_starts(200, 300, 450, 650, 900, 1250, 1700, 2300, 3100, 4200, 5500)
_WIDTHS = np.diff([*_BANDS, BINS])


class EchoModel:
    """Learns the gain from loudspeaker to microphone in each band, while the Keeper speaks."""

    def __init__(self) -> None:
        self._analyser = SpectrumAnalyser()
        self._played = np.zeros((LAGS + 1, BINS), np.float32)  # Latest first, with the ring.
        self._bands = np.zeros((LAGS + 1, len(_BANDS)), np.float32)
        self._heard = np.zeros(len(_BANDS), np.float32)
        self._likeness = np.zeros(LAGS, np.float32)
        self._misfit = np.zeros(LAGS, np.float32)
        self._gain_db = np.full(len(_BANDS), FIRST_GAIN_DB, np.float32)
        self._lessons = np.zeros(len(_BANDS), np.float32)
        self._loudest = np.zeros(len(_BANDS), np.float32)
        self._idle = 2 * LAGS

    @property
    def active(self) -> bool:
        """Whether anything played could still be in the air."""
        return self._idle < 2 * LAGS

    @property
    def gain_db(self) -> float | None:
        if self._lessons.max() < SETTLED:
            return None
        return decibels(float(np.average(10 ** (self._gain_db / 10), weights=self._loudest)))

    def split(self, power: Samples, played: Samples) -> tuple[Samples, float]:
        """The spectrum without the bins that an echo explains, and the power of that echo."""
        self._idle = 0 if played @ played > AUDIBLE else self._idle + 1
        if not self.active:
            return power, 0.0
        self._remember(self._analyser.power(played))
        lag = self._learn(np.add.reduceat(power, _BANDS))
        gain = np.repeat(10 ** (self._gain_db / 10), _WIDTHS)
        bounds = np.maximum(self._played[:-1], self._played[1:]) * (gain * MARGIN)
        beyond = np.where(power > bounds, power, 0)
        self._misfit = self._misfit / 2 + beyond.sum(axis=1)
        return beyond[self._misfit.argmin()], float(bounds[lag].sum()) / MARGIN

    def _remember(self, power: Samples) -> None:
        self._played[1:], self._bands[1:] = self._played[:-1], self._bands[:-1]
        spread = power.copy()
        spread[1:-1] = np.maximum(power[1:-1], (power[:-2] + power[2:]) / 4)
        self._played[0] = np.maximum(spread, self._played[1] * RING)
        self._bands[0] = np.add.reduceat(power, _BANDS)

    def _learn(self, heard: Samples) -> int:
        """Finds the usual delay, where both rise together, and nudges each gain to its median."""
        rises = _change(self._bands[:-1], self._bands[1:])
        self._likeness = self._likeness * 0.98 + (rises * _change(heard, self._heard)).sum(axis=1)
        self._heard = heard
        lag = int(self._likeness.argmax())
        sent = self._bands[max(lag - 1, 0) : lag + 2].mean(axis=0)
        self._loudest = np.maximum(self._loudest * 0.999, self._bands[0])
        # Only a band that has been loud at every likely delay says anything about a missing echo.
        strong = sent > np.maximum(self._loudest / 30, AUDIBLE)
        error = 10 * np.log10((heard + 1e-12) / (sent + 1e-12)) - self._gain_db
        self._lessons += strong
        step = np.maximum(0.25, 3 - self._lessons / 20) * (self._lessons > 10)
        self._gain_db += strong * np.clip(error, -step, step)
        return lag


def _change(now: Samples, before: Samples) -> Samples:
    return np.asarray((now - before) / (now + before + 1e-9))
