"""The form of all samples, and the player's choices about how they sound."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

RATE = 48_000
Samples = NDArray[np.float32]  # Shape (n, 2).
Wave = NDArray[np.floating]  # One channel.

SLOWEST, FASTEST, LOUDEST = 80, 450, 10
DECIBELS_A_STEP = 2.5
SPEECH_LOUDNESS = -17.0  # LUFS of one channel, at full volume.
CEILING = 0.85  # No cue peaks higher. The rest of full scale is left for the ambience.


@dataclass(frozen=True)
class RenderSettings:
    """Speed in words a minute, three volumes from 0 to 10, and whether to leave out placement."""

    speed: int = 175
    speech_volume: int = 7
    effects_volume: int = 7
    ambience_volume: int = 4
    mono: bool = False

    @classmethod
    def chosen_in(cls, settings: object) -> Self:
        """The choices of the same names among a player's settings."""
        return cls(**{field.name: getattr(settings, field.name) for field in fields(cls)})

    def __post_init__(self) -> None:
        if not SLOWEST <= self.speed <= FASTEST:
            raise ValueError(f"Speed runs from {SLOWEST} to {FASTEST} words a minute.")
        volumes = (self.speech_volume, self.effects_volume, self.ambience_volume)
        if not all(0 <= volume <= LOUDEST for volume in volumes):
            raise ValueError(f"A volume runs from 0 to {LOUDEST}.")


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def gain(volume: int) -> float:
    """The factor for a volume. Every step is heard as the same change, and 0 is silence."""
    return amplitude((volume - LOUDEST) * DECIBELS_A_STEP) if volume else 0.0


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def silence(seconds: float) -> Samples:
    return np.zeros((frames(seconds), 2), np.float32)
