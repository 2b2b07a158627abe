"""Every sound of `content/sounds.toml`, made by code on first use."""

from functools import lru_cache
from importlib import import_module

import numpy as np

from voice.script import read_content
from voice.speaking.level import loudest
from voice.speaking.samples import CEILING, RATE, Wave, amplitude
from voice.speaking.sounds.recipes import RECIPES
from voice.speaking.sounds.shapes import faded, in_room

SHORTEST, LONGEST = 0.1, 30.0  # Seconds, for a sound that runs on.

for _chapter in ("keeper", "labyrinth", "expedition", "library", "mechanisms", "puzzles"):
    import_module(f"{__name__}.{_chapter}")


def is_puzzle(name: str) -> bool:
    return name in read_content("sounds")["puzzles"]


@lru_cache(maxsize=len(RECIPES) + 16)
def synthesise(name: str, seconds: float = 0.0) -> Wave:
    """One channel at full volume, which callers share. Most sounds have a length of their own."""
    recipe = RECIPES[name]
    length = [min(max(seconds, SHORTEST), LONGEST)] if seconds and recipe.runs_on else []
    wave = in_room(recipe.make(*length), recipe.wet)
    wave = faded(wave, 0.001, min(len(wave) / RATE / 6, 0.06))
    level = min(amplitude(recipe.loudness - loudest(wave)), CEILING / np.abs(wave).max())
    wave = (wave * level).astype(np.float32)
    wave.flags.writeable = False
    return wave
