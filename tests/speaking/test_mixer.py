"""The mixer, and the ambience under it."""

import numpy as np
import pytest

from tests.speaking import meters
from voice.script import Sound
from voice.speaking import RATE, Mixer, RenderSettings, ambience, render_sound
from voice.speaking.ambiences import LOUDNESS
from voice.speaking.samples import CEILING

FULL = RenderSettings(speech_volume=10, effects_volume=10, ambience_volume=10)
BLOCK = 960
GAMES = ["labyrinth", "library"]


def steady(value, count):
    return np.full((count, 2), value, np.float32)


def listen(mixer, seconds, block=BLOCK):
    blocks, reports = zip(
        *(mixer.read(block) for _ in range(round(seconds * RATE / block))), strict=True
    )
    return np.concatenate(blocks), [tuple(report) for some in reports for report in some]


@pytest.mark.parametrize("block", [1, 441, 960, 4800])
def test_cues_follow_each_other_exactly_whatever_the_block(block):
    mixer, cues = Mixer(), [steady(0.1, 1000), steady(0, 0), steady(0.2, 7), steady(0.3, 960)]
    for number, samples in enumerate(cues):
        mixer.queue(number, samples)
    heard, reports = listen(mixer, 0.1, block)
    assert np.array_equal(heard[:1967], np.concatenate(cues))
    assert not heard[1967:].any()
    assert reports == [(cue, began) for cue in range(4) for began in (True, False)]


def test_the_mixer_is_busy_for_a_cue_but_not_for_an_ambience():
    mixer = Mixer()
    mixer.set_ambience(steady(0.01, RATE))
    listen(mixer, 0.1)
    assert not mixer.busy
    mixer.queue(1, steady(0.1, BLOCK))
    assert mixer.busy
    listen(mixer, 3)
    assert not mixer.busy


def test_a_cue_in_pieces_is_reported_once_even_if_a_piece_is_late():
    mixer = Mixer()
    mixer.queue(1, steady(0.1, 100), more=True)
    assert listen(mixer, 0.1)[1] == [(1, True)]
    mixer.queue(1, steady(0.1, 100), more=True)
    mixer.queue(1, steady(0, 0))
    assert listen(mixer, 0.1)[1] == [(1, False)]


def test_stopping_is_quick_and_has_no_click_and_no_reports():
    mixer = Mixer()
    mixer.queue(1, render_sound(Sound("knock_long"), FULL))
    mixer.queue(2, steady(0.5, RATE))
    before, _ = listen(mixer, 0.1)
    mixer.stop()
    mixer.stop()
    after, reports = listen(mixer, 0.1)
    assert reports == []
    assert not after[RATE // 100 :].any()
    assert meters.click(np.concatenate([before, after])) < -60 < meters.click(before)


def test_a_cue_queued_right_after_a_stop_is_played_whole():
    mixer = Mixer()
    mixer.queue(1, steady(-0.1, RATE))
    mixer.read(BLOCK)
    mixer.stop()
    mixer.queue(2, steady(0.25, 500))
    heard, reports = listen(mixer, 0.1)
    assert np.sum(heard[:, 0] == 0.25) == 500
    assert reports == [(2, True), (2, False)]


def test_the_ambience_ducks_under_speech_and_stays_down_between_sentences():
    mixer = Mixer()
    mixer.set_ambience(steady(0.1, RATE))
    assert listen(mixer, 1)[0][-1, 1] == pytest.approx(0.1)
    left_only = steady(0.3, RATE // 2) * np.float32([1, 0])
    for number, samples in enumerate([left_only, steady(0, RATE // 4), left_only]):
        mixer.queue(number, samples)
    bed = listen(mixer, 3)[0][:, 1]
    assert meters.decibels((bed[RATE // 20 : RATE * 5 // 4] / 0.1) ** 2) == pytest.approx(
        -12, abs=0.1
    )
    assert bed[-1] == pytest.approx(0.1)
    assert np.abs(np.diff(bed)).max() < 1e-4


def test_ambiences_come_change_and_go_without_a_click():
    mixer, heard = Mixer(), []
    for loop in (*(ambience(game, FULL) for game in GAMES), None):
        mixer.set_ambience(loop)
        heard.append(listen(mixer, 1)[0])
    assert meters.click(np.concatenate(heard)) < -70
    assert heard[1].any()
    assert not heard[2][-BLOCK:].any()


@pytest.mark.parametrize("game", GAMES)
def test_an_ambience_is_quiet_and_even_and_leaves_room_for_the_loudest_cue(game):
    loop = ambience(game, FULL)
    assert meters.gated_loudness(loop) == pytest.approx(LOUDNESS, abs=3)
    assert meters.peak_loudness(loop) < LOUDNESS + 6
    assert np.abs(loop).max() + CEILING < 1


@pytest.mark.parametrize("game", GAMES)
def test_an_ambience_has_no_seam(game):
    loop = ambience(game, FULL)
    joint = np.concatenate([loop[-RATE:], loop[:RATE]]) * np.hanning(2 * RATE)[:, None]
    assert meters.click(joint) < -90
    assert meters.peak_loudness(loop[-RATE:]) == pytest.approx(
        meters.peak_loudness(loop[:RATE]), abs=3
    )


@pytest.mark.parametrize("game", GAMES)
def test_an_ambience_is_wide_unless_mono_and_can_be_turned_off(game):
    assert abs(np.corrcoef(ambience(game, RenderSettings()).T)[0, 1]) < 0.5
    assert np.array_equal(*ambience(game, RenderSettings(mono=True)).T)
    assert not ambience(game, RenderSettings(ambience_volume=0)).any()
