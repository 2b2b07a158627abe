"""Sets an utterance before Whisper in the way that it hears best."""

from functools import cache

import numpy as np

from voice.hearing.audio.samples import FRAME, RATE, Samples, framed, frames_in

GAIN = 0.6
LEAD, TAIL = RATE // 5, RATE // 10
ABOVE_THE_ROOM = 3.5
UNDER_THE_PEAK = 0.2
EDGE = frames_in(0.25)
WORTH_A_LOOK = 0.85  # The share of the sound that may be left, at most, after trimming.
LONGEST_TRIMMED = 6 * RATE
HALF_A_WORD = RATE * 45 // 100


def cushioned(samples: Samples) -> Samples:
    """With a faint hiss before, under and after it. Whisper never met digital silence."""
    padded = np.pad(samples, (LEAD, TAIL))
    return np.asarray((padded + np.resize(_hiss(), len(padded))) * GAIN, np.float32)


def foreground(samples: Samples) -> Samples | None:
    """Only the stretch that stands out from other voices, if that is much less than the whole."""
    if not 3 * EDGE * FRAME < len(samples) < LONGEST_TRIMMED:
        return None
    power = np.convolve((framed(samples) ** 2).mean(axis=1), np.ones(5) / 5, "same")
    room = np.percentile(power[EDGE : -EDGE // 2], 30)
    loud = np.flatnonzero(power >= min(room * ABOVE_THE_ROOM, power.max() * UNDER_THE_PEAK))
    kept = samples[max(0, loud[0] - EDGE) * FRAME : (loud[-1] + EDGE) * FRAME]
    return kept if len(kept) < WORTH_A_LOOK * len(samples) else None


def loudest_word(samples: Samples) -> Samples | None:
    """A word's length round the loudest moment of a short sound, if that leaves much out."""
    if not 3 * HALF_A_WORD < len(samples) < LONGEST_TRIMMED // 2:
        return None
    power = np.convolve((framed(samples) ** 2).mean(axis=1), np.ones(15), "same")
    middle = int(power.argmax()) * FRAME
    return samples[max(0, middle - HALF_A_WORD) : middle + HALF_A_WORD]


@cache
def _hiss() -> Samples:
    return np.random.default_rng(0).normal(0, 0.001, 4 * RATE).astype(np.float32)
