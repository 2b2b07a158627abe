"""Every sound of the catalogue, measured as it is rendered."""

import re
from itertools import combinations, pairwise

import numpy as np
import pytest

from tests.speaking import meters
from voice.script import Pause, Sound, read_content
from voice.script.phrasebook import CONTENT
from voice.speaking import RATE, Renderer, RenderSettings, render_sound
from voice.speaking.sounds import synthesise
from voice.speaking.sounds.recipes import RECIPES

CATALOGUE = read_content("sounds")
NAMES = [*CATALOGUE["signals"], *CATALOGUE["puzzles"]]
FULL = RenderSettings(speech_volume=10, effects_volume=10)
NARRATION = ["chest", "skull", "wall", "passage", "door_green", "door_red", "door_blue"]
NOISES = ["bell", "knock", "whistle", "drip", "creak", "wind", "ticking", "owl", "drum", "bird"]


def family(prefix):
    return [name for name in NAMES if name.startswith(prefix)]


def rendered(name, delivery=FULL, **options):
    return render_sound(Sound(name, **options), delivery)


def on_a_small_loudspeaker(name):
    return meters.small_loudspeaker(rendered(name))


def test_the_meters_read_known_signals():
    tone = np.sin(2 * np.pi * 997 * np.arange(RATE) / RATE)
    assert meters.peak_loudness(tone) == pytest.approx(-3.01, abs=0.05)
    assert meters.gated_loudness(tone) == pytest.approx(-3.01, abs=0.05)
    assert meters.click(rendered("bell")[:5000]) > -60 > meters.click(rendered("bell"))


def test_the_catalogue_and_the_recipes_name_the_same_sounds():
    assert sorted(NAMES) == sorted(RECIPES)


def test_every_sound_that_a_sentence_names_exists():
    texts = [text for path in CONTENT.rglob("*.toml") for text in _strings(path)]
    named = {name for text in texts for name in re.findall(r"\[(\w+)\]", text)}
    assert named
    assert named <= set(NAMES)


def _strings(path):
    pending = [dict(read_content(str(path.relative_to(CONTENT).with_suffix(""))))]
    for value in pending:
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):  # In a lock's names, brackets mark optional words.
            pending.extend(entry for key, entry in value.items() if key not in ("called", "said"))
        elif isinstance(value, list):
            pending.extend(value)


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_as_loud_as_intended_and_neither_clips_nor_clicks(name):
    for pan in (0, -0.5, 1):
        samples = rendered(name, pan=pan)
        assert meters.peak_loudness(samples) == pytest.approx(RECIPES[name].loudness, abs=3)
        assert np.abs(samples).max() <= 0.851
        assert meters.click(samples) < -60
        assert abs(samples.mean()) < 0.002


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_starts_at_once_and_survives_a_small_loudspeaker(name):
    wave = on_a_small_loudspeaker(name)
    assert meters.peak_loudness(wave) > RECIPES[name].loudness - 5
    assert np.abs(wave[: RATE // 20]).max() > np.abs(wave).max() / 30


@pytest.mark.parametrize(
    ("names", "seconds"),
    [(NARRATION, 0.25), (family("call_"), 0.6), (family("strike_"), 0.5), (NOISES, 1), (NAMES, 3)],
)
def test_sounds_are_short(names, seconds):
    assert max(len(rendered(name)) for name in names) <= seconds * RATE


@pytest.mark.parametrize(
    ("names", "most"),
    [
        (NARRATION, 0.75),
        (NOISES, 0.75),
        (family("strike_"), 0.75),
        (family("call_"), 0.75),
        (family("note_"), 0.5),
        (["step_up", "step_down", "door_shut"], 0.75),
        (family("notch"), 0.75),
        (family("hum_"), 0.75),
        (NAMES, 0.92),
    ],
)
def test_sounds_that_are_heard_together_are_unlike(names, most):
    waves = {name: on_a_small_loudspeaker(name) for name in names}
    pairs = combinations(names, 2)
    likeness = {(a, b): meters.likeness(waves[a], waves[b]) for a, b in pairs}
    assert {pair: value for pair, value in likeness.items() if value > most} == {}


def test_notes_are_a_fifth_or_more_apart():
    notes = [on_a_small_loudspeaker(f"note_{name}") for name in ("low", "middle", "high")]
    assert all(high >= 1.5 * low for low, high in pairwise(map(meters.strongest_hertz, notes)))


def test_a_step_up_rises_and_a_step_down_falls():
    def ends(name):
        wave = on_a_small_loudspeaker(name)
        return meters.strongest_hertz(wave[2000:5000]), meters.strongest_hertz(wave[-4000:])

    (up_from, up_to), (down_from, down_to) = ends("step_up"), ends("step_down")
    assert up_to > 1.5 * up_from
    assert down_from > 1.5 * down_to
    assert up_to > 3 * down_to


def test_a_long_knock_rings_five_times_as_long_as_a_short_one():
    def ringing(name):
        levels = meters.envelope(on_a_small_loudspeaker(name))
        return np.sum(levels > levels.max() / 10)

    assert ringing("knock_long") >= 5 * ringing("knock_short")


@pytest.mark.parametrize(
    "name", family("strike_") + family("note_") + family("knock_") + family("step_")
)
def test_seven_in_a_row_can_be_counted_at_any_speed(name):
    run = (Sound(name), Pause(0.1)) * 7
    slow, fast = (Renderer(None).render_script(run, RenderSettings(speed=s)) for s in (80, 450))
    assert np.array_equal(slow, fast)
    assert meters.strokes(meters.small_loudspeaker(fast)) == 7


@pytest.mark.parametrize("seconds", [0.5, 0.8, 1.28, 3.277, 6])
def test_sand_runs_evenly_for_just_the_time_given(seconds):
    samples = rendered("sand", seconds=seconds)
    assert len(samples) == round(seconds * RATE)
    levels = meters.envelope(samples[:, 0], 0.1)
    assert levels.min() > levels.max() / 2


def test_a_length_has_a_limit_and_means_nothing_to_most_sounds():
    assert len(rendered("sand", seconds=1e9)) == 30 * RATE
    assert np.array_equal(rendered("bell", seconds=9), rendered("bell"))


def test_a_sound_is_the_same_each_time_and_is_made_once():
    assert synthesise("creak") is synthesise("creak")
    assert np.array_equal(synthesise("creak"), synthesise.__wrapped__("creak"))


def test_each_step_of_volume_is_the_same_change():
    volumes = (RenderSettings(effects_volume=volume) for volume in range(1, 11))
    levels = [meters.peak_loudness(rendered("right", volume)) for volume in volumes]
    assert np.diff(levels) == pytest.approx(2.5, abs=0.1)


def test_turning_effects_off_drops_signals_and_keeps_puzzles():
    no_effects = RenderSettings(effects_volume=0)
    assert len(rendered("gong", no_effects)) == 0
    assert np.array_equal(rendered("bell", no_effects), rendered("bell", RenderSettings()))


def test_a_sound_from_another_release_is_passed_over():
    assert len(rendered("harpsichord")) == 0


@pytest.mark.parametrize("name", NARRATION)
def test_placement_moves_a_sound_from_left_to_right(name):
    placed = [rendered(name, pan=pan) for pan in (-1, -0.5, 0, 0.5, 1)]
    leans = [np.diff(meters.decibels((samples**2).sum(axis=0)))[0] for samples in placed]
    assert leans[2] == 0
    assert min(np.diff(leans)) > 1.5


@pytest.mark.parametrize(("pan", "microseconds"), [(1 / 3, 250), (2 / 3, 520), (1, 725)])
def test_the_far_ear_hears_later(pan, microseconds):
    left, right = rendered("passage", pan=pan).T
    lag = np.argmax([np.dot(left[n:], right[: len(right) - n]) for n in range(60)])
    assert lag / RATE * 1e6 == pytest.approx(microseconds, abs=25)


def test_mono_gives_both_ears_everything():
    mono = RenderSettings(mono=True)
    assert np.array_equal(rendered("chest", mono, pan=-1), rendered("chest", RenderSettings()))


@pytest.mark.parametrize("name", NARRATION)
def test_a_placed_sound_is_not_lost_where_one_loudspeaker_sums_both_channels(name):
    for pan in np.linspace(0, 1, 7):
        summed = rendered(name, pan=float(pan)).mean(axis=1)
        assert meters.peak_loudness(summed) > RECIPES[name].loudness - 8
