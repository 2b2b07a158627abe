"""Takes some of a room's ring out of a far voice."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.hearing.audio.samples import RATE, Samples

SIZE, HOP = 512, 128
LATE = 6  # Hops. What arrives this much after a sound blurs the next one.
RING_SECONDS = 0.5  # A living room's time to fall by 60 dB. More removes more, of the voice too.
LEAST_KEPT = 0.1  # Of each bin's power. Less leaves a warble.
_WINDOW = np.hanning(SIZE + 1)[:-1]


def drier(samples: Samples) -> Samples:
    """Each bin loses the power that its own past, decayed, can account for."""
    padded = np.pad(samples, SIZE)
    spectra = np.fft.rfft(sliding_window_view(padded, SIZE)[::HOP] * _WINDOW)
    power = np.abs(spectra) ** 2
    past = np.pad(power, ((LATE, 0), (0, 0)))[: len(power)]
    for n in range(1, len(past)):
        past[n] = 0.7 * past[n - 1] + 0.3 * past[n]
    ring = past * 10 ** (-6 * LATE * HOP / RATE / RING_SECONDS)
    kept = np.sqrt(np.maximum(1 - ring / (power + 1e-12), LEAST_KEPT))
    dry = np.zeros(len(padded))
    for n, piece in enumerate(np.fft.irfft(spectra * kept) * _WINDOW):
        dry[n * HOP : n * HOP + SIZE] += piece
    dry = dry[SIZE:-SIZE]
    return np.asarray(dry * np.abs(samples).max() / max(np.abs(dry).max(), 1e-9), np.float32)
