"""What the device's process tells its parent."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice.speaking import CueReport

Mono = NDArray[np.float32]
BLOCK_SECONDS = 0.02


class NoDevice(Exception):
    """Nothing can be played. The text is one line, with the cause and the cure."""


@dataclass(frozen=True)
class Opened:
    """The devices in use, by name. With no microphone, `deaf` gives the cause."""

    speaker: str
    microphone: str | None
    microphone_rate: int
    deaf: str = ""


class Block(NamedTuple):
    """A fiftieth of a second, or more while nobody speaks. Its coming is the heartbeat.

    `heard` is at the microphone's rate and `played` at the mixer's. `at` is when it ended, on the
    `time.monotonic` clock.
    """

    heard: Mono
    played: Mono
    at: float
    reports: list[CueReport]
