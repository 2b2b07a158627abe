"""Counts voices by their pitch.

One voice repeats at one period, and subtracting that leaves only breath. Two leave a second period.
"""

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from voice.hearing.audio.samples import RATE, Samples

LOW_RATE = 8000
SHORTEST, LONGEST = LOW_RATE // 400, LOW_RATE // 75
WINDOW, STEP = LOW_RATE * 20 // 1000, LOW_RATE // 100
LOUD = 0.08  # Of the loudest window's power.
LEFT_BY_ONE = 0.15  # One period must leave more of the power than this,
LEFT_BY_TWO = 0.35  # and a second period less than this share of that.
APART = 0.07  # How far the two periods must be from a whole ratio.
FEWEST_WINDOWS = 5
LONGEST_CLASH = 3 * RATE


def has_pitch(samples: Samples) -> bool:
    """Whether it could be a voice at all. A clatter or a hiss has no period."""
    windows = _loud_windows(samples[:LONGEST_CLASH])
    return sum(_period(window)[1] < LEFT_BY_ONE for window in windows) >= FEWEST_WINDOWS


def two_voices(samples: Samples) -> bool:
    """A recogniser picks one of two voices, or blends them, and never says so."""
    if len(samples) > LONGEST_CLASH:
        return False
    return sum(map(_has_two_periods, _loud_windows(samples))) >= FEWEST_WINDOWS


def _loud_windows(samples: Samples) -> Samples:
    size = WINDOW + 2 * LONGEST
    sound = soxr.resample(samples, RATE, LOW_RATE)
    windows = sliding_window_view(np.pad(sound, (0, max(0, size - len(sound)))), size)[::STEP]
    powers = (windows**2).mean(axis=1)
    return np.asarray(windows[powers > LOUD * powers.max()])


def _has_two_periods(window: Samples) -> bool:
    first, left = _period(window[LONGEST // 2 :])
    if left < LEFT_BY_ONE:
        return False
    second, still_left = _period(window[first:] - window[:-first])
    ratio = max(first, second) / min(first, second)
    return still_left < LEFT_BY_TWO and abs(ratio / round(ratio) - 1) > APART


def _period(sound: Samples) -> tuple[int, float]:
    """The lag at which the sound is most like itself, and the share that is unlike."""
    shifted = sliding_window_view(sound, WINDOW)[: LONGEST + 1]
    unlike = ((shifted - shifted[0]) ** 2).sum(axis=1)
    share = (unlike / ((shifted**2).sum(axis=1) + (shifted[0] ** 2).sum() + 1e-12))[SHORTEST:]
    return SHORTEST + int(share.argmin()), float(share.min())
