"""Both real voices, measured as they are rendered."""

from contextlib import closing

import numpy as np
import psutil
import pytest

from tests.speaking import meters
from voice.script import Mark, Pause, Say
from voice.speaking import (
    MAX_CHARACTERS,
    RATE,
    Renderer,
    RenderSettings,
    TextTooLong,
    is_installed,
    open_voice,
)
from voice.speaking.samples import SPEECH_LOUDNESS
from voice.speaking.stretch import stretched
from voice.speaking.text import speakable

LINES = (
    "From the Forge, a green door to the Crypt: one chest.",
    "Nobody goes barefoot, not even a passenger.",
    "Falcon wins the card.",
    "A passage joins the Tower and the Well.",
    "Which has she been eating?",
)


@pytest.fixture(scope="module", params=["system", "piper"])
def renderer(request):
    if not is_installed(request.param):
        pytest.skip("the natural voice is optional, and has not been fetched")
    with closing(open_voice(request.param)) as voice:
        voice.on_fault = lambda: pytest.fail("the synthesiser failed")
        yield Renderer(voice)


def speech(renderer, *lines, **choices):
    return renderer.render_script(
        tuple(map(Say, lines)), RenderSettings(speech_volume=10, **choices)
    )


def test_speed_is_in_real_words_a_minute_at_one_pitch_and_loudness(renderer):
    words, pitches = len(" ".join(LINES).split()), []
    for speed in (175, 80, 300, 450):
        samples = speech(renderer, *LINES, speed=speed)
        assert words * 60 * RATE / len(samples) == pytest.approx(speed, rel=0.15)
        assert meters.gated_loudness(samples) == pytest.approx(SPEECH_LOUDNESS, abs=3)
        assert np.abs(samples).max() <= 0.851
        pitches.append(meters.voice_hertz(samples[:, 0]))
    assert pitches == pytest.approx([pitches[0]] * 4, rel=0.12)


@pytest.mark.parametrize("line", [*LINES[:2], "Four.", "Six."])
def test_a_sentence_starts_at_once_and_has_no_click(renderer, line):
    samples = renderer.render(Say(line), RenderSettings())
    assert np.abs(samples[: RATE // 50]).max() > 0.002
    assert not samples[-RATE // 10 :].any()
    assert meters.click(samples) < -60


def test_a_sentence_left_half_way_does_not_spill_into_the_next(renderer):
    next(renderer.chunks(Say(" ".join(LINES).replace(".", ",")), RenderSettings()))
    assert 0.3 < len(speech(renderer, "Yes.")) / RATE < 1.3


@pytest.mark.parametrize(
    "markup",
    ["\x0180S", "[[rate 20]]", "[[slnc 20000]]", "<silence msec='20000'/>", "<volume level='0'>"],
)
def test_markup_is_read_out_and_never_obeyed(renderer, markup):
    before = speech(renderer, LINES[0])
    marked = speech(renderer, f"{markup} {LINES[0]}")
    assert len(before) < len(marked) < len(before) + 8 * RATE
    assert meters.envelope(marked[:, 0], 1).min() > 0.01
    assert len(speech(renderer, LINES[0])) == pytest.approx(len(before), rel=0.15)


@pytest.mark.parametrize("text", ["", " ... ", "\x00\u200b", "\ud800", "\U0001f600"])
def test_text_with_no_words_takes_no_time(renderer, text):
    assert len(speech(renderer, text)) == 0


def test_a_pause_is_exact_and_a_mark_takes_no_time():
    assert (
        len(Renderer(None).render_script((Pause(0.25), Mark("here")), RenderSettings()))
        == RATE // 4
    )


def test_five_hundred_lines_in_a_row_all_come_whole():
    with closing(open_voice("system")) as voice:
        voice.on_fault = lambda: pytest.fail("the synthesiser failed")
        child, lengths = psutil.Process(voice._child.pid), {}
        for line in range(500):
            said = (("Yes.", "No, two."))[line % 2], (450, 300, 175)[line % 3]
            length = sum(map(len, voice.speak(*said)))
            assert length == pytest.approx(lengths.setdefault(said, length), rel=0.1)
            if line == 50:
                memory, files = child.memory_info().rss, len(child.open_files())
        assert len(set(lengths.values())) == 6
        assert child.memory_info().rss < memory + 10e6
        assert len(child.open_files()) <= files


@pytest.mark.parametrize("speed_up", [0.6, 1.5, 2.7])
def test_stretching_changes_the_length_and_not_the_pitch(speed_up):
    tone = np.sin(2 * np.pi * 210 * np.arange(2 * RATE) / RATE).astype(np.float32)
    wave = np.concatenate(list(stretched(np.array_split(tone, 7), RATE, speed_up)))
    assert len(wave) == pytest.approx(len(tone) / speed_up, rel=0.02)
    assert meters.strongest_hertz(wave) == pytest.approx(210, abs=1)
    assert meters.envelope(wave)[:-3].min() > 0.65


def test_nothing_that_a_synthesiser_obeys_is_left_in_text():
    hostile = "[[h@loU]] <b>\x01 \uff3b\uff3bx\uff3d\uff3d [\u200b[y]] \uff1cz\uff1e"
    assert not set("".join(speakable(hostile))) & set("[]<>\x01")


def test_long_text_is_split_and_past_the_limit_is_refused():
    parts = speakable("word " * (MAX_CHARACTERS // 5))
    assert max(map(len, parts)) <= 300
    assert len(" ".join(parts).split()) == MAX_CHARACTERS // 5
    with pytest.raises(TextTooLong, match="2000"):
        speakable("a" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize("choice", [{"speed": 79}, {"speed": 451}, {"effects_volume": 11}])
def test_a_choice_out_of_range_is_refused(choice):
    with pytest.raises(ValueError, match="runs from"):
        RenderSettings(**choice)
