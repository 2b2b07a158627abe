"""Placing a sound between the ears."""

import numpy as np

from voice.speaking.samples import CEILING, RATE, Samples, Wave, frames

_PANS, _DELAYS = (0, 1 / 3, 2 / 3, 1), (0, 250e-6, 520e-6, 725e-6)
_SHADOW_HERTZ = 1200
# What the far ear loses at a full pan. The loss of bass is there for loudspeakers.
_BASS_DECIBELS, _TREBLE_DECIBELS = -7.0, -14.0


def placed(wave: Wave, pan: float = 0.0) -> Samples:
    """Two channels, from -1 (left) to 1 (right), as loud as at the centre.

    The far ear hears the sound later and duller.
    """
    if not pan:
        return np.stack([wave, wave], axis=1).astype(np.float32)
    side = min(abs(pan), 1.0)
    delay = frames(float(np.interp(side, _PANS, _DELAYS)))
    near, far = np.pad(wave, (0, delay)), np.pad(_shadowed(wave, side), (delay, 0))
    pair = np.stack([near, far] if pan < 0 else [far, near], axis=1)
    as_loud = np.sqrt(2 * np.sum(wave**2) / np.sum(pair**2))
    samples: Samples = (pair * min(as_loud, CEILING / np.abs(pair).max())).astype(np.float32)
    return samples


def _shadowed(wave: Wave, side: float) -> Wave:
    size = 1 << len(wave).bit_length()
    treble = 1 - 1 / (1 + (np.fft.rfftfreq(size, 1 / RATE) / _SHADOW_HERTZ) ** 2)
    decibels = side**0.7 * (_BASS_DECIBELS + treble * (_TREBLE_DECIBELS - _BASS_DECIBELS))
    return np.fft.irfft(np.fft.rfft(wave, size) * 10 ** (decibels / 20))[: len(wave)]
