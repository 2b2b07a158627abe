"""What the noise floor learns while the Keeper's own sound covers the room."""

import numpy as np

from voice.hearing.audio.noise_floor import BANDS, MEMORY, NoiseFloor

VOICE, AMBIENCE = 1e-3, 1e-8


def feed(floor, level, masked=None, frames=MEMORY):
    """Frames that wander round this power. Returns how many stood out."""
    powers = level * np.random.default_rng(0).lognormal(0, 0.8, frames)
    frames = (np.full(len(BANDS), power / len(BANDS), np.float32) for power in powers)
    return sum(floor.take(bands, bands, masked)[0] > 0 for bands in frames)


def test_a_player_is_heard_again_when_only_ambience_follows_a_spell_of_talk():
    floor = NoiseFloor()
    feed(floor, VOICE)
    assert floor.ceiling > VOICE
    feed(floor, 0.0, masked=AMBIENCE)
    assert floor.ceiling == 0
    assert feed(floor, VOICE, frames=20) == 20


def test_babble_is_not_forgotten_while_the_keeper_speaks_over_it():
    floor = NoiseFloor()
    feed(floor, VOICE)
    ceiling = floor.ceiling
    feed(floor, 0.0, masked=10 * VOICE)
    assert floor.ceiling == ceiling > 0
