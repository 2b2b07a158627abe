"""The register of sounds: how each is made, and how loud it is meant to be."""

from collections.abc import Callable
from dataclasses import dataclass

from voice.speaking.samples import SPEECH_LOUDNESS, Wave

# LUFS of a sound's loudest fifth of a second, in one channel at full volume.
FULL = SPEECH_LOUDNESS - 1  # Puzzles and great moments.
PLAIN = SPEECH_LOUDNESS - 3
SOFT = SPEECH_LOUDNESS - 6  # What is heard again and again.
FAINT = SPEECH_LOUDNESS - 10

Maker = Callable[..., Wave]


@dataclass(frozen=True)
class SoundRecipe:
    """How to make a sound. `wet` is the room's strength. One that `runs_on` takes a length."""

    make: Maker
    loudness: float
    wet: float
    runs_on: bool


RECIPES: dict[str, SoundRecipe] = {}


def sound(loudness: float, wet: float = 0.25, runs_on: bool = False) -> Callable[[Maker], Maker]:
    """Register a function as the sound of its own name."""

    def register(make: Maker) -> Maker:
        RECIPES[make.__name__] = SoundRecipe(make, loudness, wet, runs_on)
        return make

    return register
