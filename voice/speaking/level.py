"""Measuring loudness and holding down peaks."""

import numpy as np

from voice.speaking.samples import CEILING, RATE, Wave, frames

# The K-weighting curve of ITU-R BS.1770, as hertz and decibels.
_HERTZ = (10, 20, 40, 60, 100, 200, 500, 1000, 1500, 2000, 3000, 5000, 10_000)
_DECIBELS = (-23.8, -13.3, -5.6, -2.9, -1.1, -0.3, 0.0, 0.7, 2.0, 3.1, 3.8, 4.0, 4.0)
_GRAMMAR_CONTEXT = frames(
    0.2
)  # The ear sums over about this long, so a shorter sound counts as less.
_KNEE = 0.55


def loudness(wave: Wave, rate: int) -> float:
    """Ungated LUFS of one channel."""
    return _lufs(float(np.mean(_power(wave, rate))))


def loudest(wave: Wave) -> float:
    """LUFS of one channel in its loudest moment."""
    energy = np.cumsum(np.pad(_power(wave, RATE), (_GRAMMAR_CONTEXT, 0)))
    return _lufs(
        float(np.max(energy[_GRAMMAR_CONTEXT:] - energy[:-_GRAMMAR_CONTEXT])) / _GRAMMAR_CONTEXT
    )


def limited(wave: Wave) -> Wave:
    """Round off the rare peaks above the knee, so that none passes the ceiling."""
    room = CEILING - _KNEE
    over = np.maximum(np.abs(wave) - _KNEE, 0)
    rounded: Wave = wave - np.sign(wave) * (over - room * np.tanh(over / room))
    return rounded


def _power(wave: Wave, rate: int) -> Wave:
    size = 1 << len(wave).bit_length()
    weight = 10 ** (np.interp(np.fft.rfftfreq(size, 1 / rate), _HERTZ, _DECIBELS) / 20)
    return np.fft.irfft(np.fft.rfft(wave, size) * weight)[: len(wave)] ** 2


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power + 1e-12))
