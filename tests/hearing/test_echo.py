"""The Keeper's own voice in a ringing room, with a player under it."""

from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks.conditions import convolved, strength
from benchmarks.echo_room import DELAY, EchoRoom
from benchmarks.real_rooms import at_power
from tests.support.speech import PLAYERS, synth, whisper
from voice.hearing.audio.echo_filter import EchoFilter
from voice.hearing.audio.samples import FRAME, RATE, framed, frames_in
from voice.hearing.recogniser import Guesses

LINES = (
    "In the cellar, behind a wooden door, stand seven chests. A passage leads to the kitchen, "
    "where a skull grins at you. Beyond the garden there is a tower, and in it, two chests more. "
    "Nobody has come this way for a hundred years, so tread softly and count with care."
)


@cache
def room():
    """The Keeper's speech, and a response that rings for a third of a second."""
    ring = np.random.default_rng(0).normal(size=RATE // 3) * 10 ** np.linspace(
        -1.3, -3.8, RATE // 3
    )
    return synth(LINES, "espeak:en-us") * np.float32(0.7), np.concatenate([[1], ring])


def test_a_player_ten_decibels_under_the_echo_stops_the_keeper_and_is_understood():
    speech, response = room()
    simulated = EchoRoom(speech, response, whisper())
    assert simulated.alone(frames_in(15)) == 0
    power = strength(convolved(speech, response)) / 10
    for word, voice in zip(("seven", "repeat"), PLAYERS, strict=False):
        stopped, text = simulated.interrupt(at_power(synth(word, voice), power), "claim")
        assert stopped and word in text


@pytest.mark.parametrize(("later", "gain"), [(777, 1), (-901, 1), (0, 2), (0, 0.4)])
def test_a_jump_in_the_echos_delay_or_volume_is_no_voice_and_is_soon_followed(later, gain):
    speech, response = room()
    played, at = speech[: 12 * RATE], 9 * RATE
    mic = np.pad(convolved(speech, response), (DELAY, 0))
    mic = np.concatenate([mic[:at], gain * mic[at - later :]])[: len(played)]
    echo_filter = EchoFilter()
    frames = [echo_filter.take(*pair, 0) for pair in zip(framed(mic), framed(played), strict=True)]
    voiced = np.convolve([bool(frame.voice) for frame in frames], np.ones(5))
    assert voiced[at // FRAME :].max() < 4
    left = np.concatenate([frame.samples for frame in frames[-frames_in(2) :]])
    assert left.std() < mic[-len(left) :].std() / 8 and echo_filter._residue.small


@pytest.mark.long
def test_in_ten_minutes_it_never_stops_for_itself():
    deaf = SimpleNamespace(recognise=lambda *_: Guesses(speech=False))
    assert EchoRoom(*room(), deaf).alone(frames_in(600)) == 0
