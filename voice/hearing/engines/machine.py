"""Whether this computer is strong enough for Whisper, judged without having Whisper."""

import os
import time
from contextlib import suppress
from functools import cache

import numpy as np

# Two cores that make 140 gigaflops hear a word in 0.13 seconds, so this is about half a second.
LEAST_GIGAFLOPS = 40.0
LEAST_MEMORY = 3e9  # Bytes. Building the model takes more than running it.
MOST_THREADS = 4
_TRIAL_SECONDS = 0.05  # Windows counts processor time in steps of 16 ms.


def threads() -> int:
    """How many cores a recogniser may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MOST_THREADS)


@cache
def suits_whisper() -> bool:
    return _memory() >= LEAST_MEMORY and _gigaflops() * threads() >= LEAST_GIGAFLOPS


def _gigaflops() -> float:
    """Of one core. It counts processor time, so a busy computer does not pass for a slow one."""
    rows, weights = np.ones((64, 768), np.float32), np.ones((768, 768), np.float32)
    began, done = time.thread_time(), 0
    while (seconds := time.thread_time() - began) < _TRIAL_SECONDS:
        done += 2 * (rows @ weights).size * len(weights)
    return done / seconds / 1e9


def _memory() -> float:
    with suppress(AttributeError, ValueError, OSError):  # Windows, which needs as much itself.
        return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return LEAST_MEMORY
