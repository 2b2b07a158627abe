"""The form that sound takes on its way to a recogniser: mono float32 at 16 kHz, 20 ms a frame."""

import math

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16000
FRAME = 320
FRAME_SECONDS = FRAME / RATE
SILENCE_DB = -100.0
DEAD_DB = -90.0  # The last bit of a 16-bit card. Any live microphone hisses more than this.


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def framed(samples: Samples) -> Samples:
    """One row a frame, the last filled out with silence."""
    return np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME)


def decibels(power: float) -> float:
    return 10 * math.log10(power + 10 ** (SILENCE_DB / 10))


def level(samples: Samples) -> float:
    """In decibels below full scale."""
    return decibels(float(samples @ samples) / len(samples))
