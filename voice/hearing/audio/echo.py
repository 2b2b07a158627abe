"""Tells which part of the microphone's spectrum can't be the loudspeaker.

An echo canceller leaks whenever the echo's delay jumps. This test does not, because it tries every
delay afresh for each frame, and compares only power, not phase.
"""

import numpy as np

from voice.hearing.audio.samples import Samples, decibels, frames_in
from voice.hearing.audio.spectrum import BINS, KEPT, SIZE, SpectrumAnalyser, band_starts

LAGS = frames_in(0.6)
MARGIN = 6.0  # An echo may be this many times stronger than foreseen.
RING = 0.6  # What a live room keeps of a sound's power from one frame to the next.
AUDIBLE = 1e-8
FIRST_GAIN_DB = 10.0
SETTLED = frames_in(1.5)
# Less margin lets a softer player cut in, and lets the Keeper stop for its own voice.
RESIDUE_MARGIN, UNSURE_MARGIN = 10.0, 4.0
DISTORTION = 0.03  # The share of a loudspeaker's power that may stray into any band.
RISE_DB, FALL_DB = 0.2, 0.15  # A frame. The leak settles a little over its median.
UNDER_THE_PEAK, PEAK_DECAY = 0.001, 0.93  # No band this far under the latest echo is a voice.
USEFUL_DB = -12.0
LEAST_SHARE_DB = -18.0  # Less hears a softer player, and more of the echo.
CALMING_DB = 0.01  # A frame.
RESIDUE_RING = 0.8  # An error in any part of the response rings on for longer than the echo does.

_BANDS = band_starts(200, 300, 450, 650, 900, 1250, 1700, 2300, 3100, 4200, 5500)
_WIDTHS = np.diff([*_BANDS, BINS])
# A band that is this much like the echo holds no voice. A narrow one often is so by chance.
COHERENT = np.clip(7 / _WIDTHS, 0.35, 0.9)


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
        self._idle = 0 if played.dot(played) > AUDIBLE else self._idle + 1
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


class Residue:
    """Learns how much of the echo the linear canceller leaves in each band."""

    def __init__(self) -> None:
        self._left, self._echo = SpectrumAnalyser(), SpectrumAnalyser()
        self._ringing = np.zeros(len(_BANDS), np.float32)
        self._loudest = np.zeros(len(_BANDS), np.float32)
        self._leak_db = np.zeros(len(_BANDS), np.float32)
        self._sums = np.zeros((3, len(_BANDS)), np.complex128)
        self._share_db = self._peak = self.wariness_db = 0.0

    @property
    def small(self) -> bool:
        """Whether the canceller does enough good to be relied on."""
        return self._share_db < USEFUL_DB

    @property
    def least_share(self) -> float:
        """The share of a frame that a voice must have: the less, the better the canceller does."""
        return float(10 ** ((max(self._share_db + 9, LEAST_SHARE_DB) + self.wariness_db) / 10))

    def split(self, left: Samples, echo: Samples, unsure: Samples) -> tuple[Samples, Samples]:
        """The spectrum of what is `left`, and which of its bins the residue can't explain."""
        power = self._left.power(left)
        bands, sent = (np.add.reduceat(p, _BANDS) for p in (power, self._echo.power(echo)))
        self._ringing = np.maximum(sent + DISTORTION * sent.sum(), self._ringing * RESIDUE_RING)
        self._loudest = np.maximum(self._loudest * 0.999, self._ringing)
        leak_db = 10 * np.log10((bands + 1e-12) / (self._ringing + 1e-12))
        strong = self._ringing > np.maximum(self._loudest / 100, AUDIBLE)
        self._leak_db += strong * np.where(leak_db > self._leak_db, RISE_DB, -FALL_DB)
        np.clip(self._leak_db, -40, 0, out=self._leak_db)
        if sent.sum() > max(self._loudest.sum() / 100, AUDIBLE):
            share_db = decibels(float(bands.sum() / sent.sum()))
            self._share_db += 0.2 if min(share_db, 0) > self._share_db else -0.2
        bound = self._ringing * 10 ** (self._leak_db / 10) * RESIDUE_MARGIN
        bound += np.add.reduceat(unsure[KEPT], _BANDS) * (UNSURE_MARGIN / SIZE**2)
        self._peak = max(float(sent.sum()), self._peak * PEAK_DECAY)
        bound += self._peak * UNDER_THE_PEAK
        self.wariness_db = max(self.wariness_db - CALMING_DB, 0)
        cross = np.add.reduceat(self._left.bins * self._echo.bins.conj(), _BANDS)
        self._sums = self._sums / 2 + np.array([cross, bands, sent])
        coherent = np.abs(self._sums[0]) ** 2 > COHERENT * (self._sums[1] * self._sums[2]).real
        bound[coherent] = np.inf  # The echo itself, a fraction of a sample early or late.
        bound[0] = np.inf  # A room can boom below 200 Hz for longer than the canceller remembers.
        return power, np.repeat(bands > bound, _WIDTHS)


def _change(now: Samples, before: Samples) -> Samples:
    return np.asarray((now - before) / (now + before + 1e-9))
