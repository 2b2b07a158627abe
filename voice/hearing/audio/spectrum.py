"""The power spectrum of a stream of frames, fine enough to part the harmonics of two voices."""

import numpy as np

from voice.hearing.audio.samples import FRAME, RATE, Samples

SIZE = 2 * FRAME
HERTZ = RATE / SIZE
LOWEST, HIGHEST = 100, 7000
BINS = round((HIGHEST - LOWEST) / HERTZ)

_WINDOW = np.hanning(SIZE + 1)[:-1].astype(np.float32)
_WINDOW *= np.sqrt(2 / SIZE / (_WINDOW**2).sum())  # The bins then sum to the mean square.
KEPT = slice(round(LOWEST / HERTZ), round(HIGHEST / HERTZ))  # Of a whole spectrum of this size.


class SpectrumAnalyser:
    def __init__(self) -> None:
        self._last = np.zeros(FRAME, np.float32)
        self.bins = np.fft.rfft(np.zeros(SIZE))[KEPT]

    def power(self, frame: Samples) -> Samples:
        """Of this frame and the one before. `bins` keeps the spectrum with its phases."""
        both = np.concatenate([self._last, frame])
        self._last = frame
        bins = self.bins = np.fft.rfft(both * _WINDOW)[KEPT]
        return np.asarray(bins.real**2 + bins.imag**2, np.float32)


def band_starts(*hertz: float) -> list[int]:
    """For `np.add.reduceat`: bands from the lowest bin to the highest, parted at these pitches."""
    return [0, *(round((edge - LOWEST) / HERTZ) for edge in hertz)]
