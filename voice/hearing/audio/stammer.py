"""Finds the false starts of a stammer, as in "fi- fi- five", by their likeness to what follows."""

import numpy as np

from voice.hearing.audio.samples import FRAME, RATE, Samples, framed, frames_in

QUIET = 10 ** (-30 / 10)  # Of the loudest frame. Softer sound parts one burst from the next.
SHORTEST_GAP, LONGEST_START = frames_in(0.06), frames_in(0.34)
ALIKE = 0.75  # Less finds more stammers, but takes more of "two, two, seven" for one.
LONGER = 1.4  # The word that comes at last is so many times as long as its false start.
_EDGES = np.round(np.geomspace(150, 7000, 17) * FRAME / RATE).astype(int)


def without_false_starts(samples: Samples) -> tuple[Samples, int]:
    """The sound with its false starts cut out, and how many there were."""
    frames = framed(samples)
    power = (frames**2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() * QUIET)
    bursts = np.split(loud, np.flatnonzero(np.diff(loud) > SHORTEST_GAP) + 1)
    spectra = np.abs(np.fft.rfft(frames * np.hanning(FRAME))) ** 2
    bands = np.add.reduceat(spectra, _EDGES, axis=1)
    shapes = np.log(bands + bands.max() * 1e-4 + 1e-12)
    kept, count = np.ones(len(frames), bool), 0
    word = after = bursts[-1]
    for burst in reversed(bursts[:-1]):
        length = burst[-1] + 1 - burst[0]
        short = 3 <= length <= LONGEST_START and length * LONGER <= word[-1] + 1 - word[0]
        if short and _likeness(shapes, burst[0], word[0], length) > ALIKE:
            kept[burst[0] : after[0]] = False
            count += 1
        else:
            word = burst
        after = burst
    return frames[kept].ravel(), count


def _likeness(shapes: Samples, one: int, other: int, length: int) -> float:
    """The correlation of two stretches of a spectrogram, give or take a frame."""
    first = shapes[one : one + length].ravel()
    others = (shapes[start : start + length].ravel() for start in range(other - 1, other + 2))
    return max(float(np.corrcoef(first, second)[0, 1]) for second in others)
