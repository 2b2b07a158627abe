"""Faults that this kind of program is known for, tried on the real recogniser.

The sound device's are in `tests/room`, the synthesiser's in `tests/speaking`, and the menu's in
`tests/dialogue`.
"""

from contextlib import closing

import numpy as np
import pytest
import soxr

from tests.support.speech import PLAYERS, synth, whisper
from voice import speaking
from voice.dialogue.hear_contexts import CONTEXTS
from voice.hearing.audio.pitch import two_voices
from voice.hearing.audio.samples import FRAME_SECONDS, RATE, framed, silence
from voice.hearing.events import Onset
from voice.hearing.replay import hear, hear_all
from voice.hearing.segmenter import UtteranceSegmenter
from voice.language import Heard, grammar_for
from voice.script import Sound, compose, read_content
from voice.speaking.sounds.recipes import RECIPES


def heard(sound, context):
    return hear(
        synth(sound) if isinstance(sound, str) else sound, CONTEXTS[context], whisper()
    ).heard


def keeper(script):
    with closing(speaking.open_voice("system")) as voice:
        stereo = speaking.Renderer(voice).render_script(script, speaking.RenderSettings())
    return soxr.resample(stereo.mean(axis=1), speaking.RATE, RATE)


def in_a_room(played, delay, context, player=None, at=0.0):
    """What the ear tells while the loudspeaker's sound comes back into the microphone."""
    played = np.concatenate([played, silence(3)])
    mic = np.concatenate([silence(delay), played])[: len(played)] * np.float32(0.7)
    if player is not None:
        start = len(played) + round((at - 3) * RATE)
        mic[start : start + len(player)] += player
    events = []
    ear = UtteranceSegmenter(events.append, whisper(), CONTEXTS[context])
    for n, frames in enumerate(zip(framed(mic), framed(played), strict=True)):
        ear.feed(*frames, n * FRAME_SECONDS)
    return events


@pytest.mark.parametrize("delay", [0.02, 0.2])
def test_it_neither_obeys_nor_pauses_for_its_own_lines_and_sounds(delay):
    lines = compose(read_content("keeper")["help"]["more"] + " Five. Yes. Falcon, five. Hint.")
    assert in_a_room(keeper((*lines, *map(Sound, RECIPES))), delay, "claim") == []


def test_a_voice_over_the_keepers_is_noticed_and_marked():
    lines = compose(read_content("keeper")["rules"])
    events = in_a_room(keeper(lines), 0.1, "claim", synth("falcon, five"), at=-4)
    assert isinstance(events[0], Onset)
    assert all(event.overlapped for event in events if isinstance(event, Heard))


@pytest.mark.parametrize(
    "words", ["mint", "fine", "wine", "what a lovely day", "I had five of those"]
)
def test_a_stray_word_is_not_a_command(words):
    assert [heard(synth(words, voice), "claim").verdict for voice in PLAYERS[:3]].count(
        "accept"
    ) == 0


@pytest.mark.parametrize("name", ["victory", "knock", "creak", "bird"])
def test_music_and_knocks_are_not_commands(name):
    assert heard(keeper((Sound(name),)), "claim").verdict == "reject"


def test_the_recogniser_knows_every_word_of_the_grammars():
    words = {
        word
        for grammar_context in CONTEXTS.values()
        for word in grammar_for(grammar_context).vocabulary
    }
    assert whisper().unknown({*words, "다시"}) == {"다시"}


@pytest.mark.parametrize(
    ("words", "context", "meaning"),
    [
        ("hint for shelf two", "table", "hint for shelf two"),
        ("two four two", "code", "two four two"),
        ("four seventy-two", "code", "four seven two"),
        ("double four two", "code", "four four two"),
        ("fifteen", "claim", "fifteen"),
        ("dolphin, eight", "race", "dolphin eight"),
        ("koala, twelve", "race", "koala twelve"),
    ],
)
def test_numbers_and_names_keep_their_meaning(words, context, meaning):
    result = heard(words, context)
    assert (result.verdict, result.text) == ("accept", meaning)


@pytest.mark.parametrize("voice", PLAYERS[:3])
@pytest.mark.parametrize("words", ["Tiger, pass the biscuits", "Falcon, are you sure?"])
def test_a_call_sign_before_other_words_is_table_talk(words, voice):
    result = heard(synth(words, voice), "race")
    assert (result.verdict, len(result.callers) < 2) == ("reject", True)


def test_a_pause_does_not_split_a_code():
    sound = np.concatenate([synth("four two"), silence(1.0), synth("seven one")])
    results = list(hear_all(sound, CONTEXTS["code"], whisper()))
    assert [result.heard.text for result in results] == ["four two seven one"]


@pytest.mark.parametrize("at", [0.0, -0.25])
def test_a_quick_yes_is_heard_as_the_question_ends_and_just_before(at):
    question = keeper(
        compose("The postcard, on the hotel shelf, with four, seven. Shall I try it?")
    )
    question = question[: np.flatnonzero(np.abs(question) > 0.01)[-1]]
    events = in_a_room(question, 0.06, "confirm", synth("yes"), at)
    assert [(e.verdict, e.text) for e in events if isinstance(e, Heard)] == [("accept", "yes")]


def test_a_long_code_is_not_heard_twice_over():
    for voice in PLAYERS[:3]:
        assert (
            heard(synth("one five two one seven", voice), "code").text == "one five two one seven"
        )


def test_two_voices_at_once_are_told_from_one():
    one, other = synth("falcon, nine", PLAYERS[0]), synth("koala, nine", PLAYERS[1])
    both = np.resize(one, len(other)) + other
    assert [two_voices(sound) for sound in (one, other, both)] == [False, False, True]
    assert heard(both / 2, "race").verdict != "accept"


def test_one_call_sign_after_another_is_a_clash():
    both = np.concatenate([synth("dolphin", PLAYERS[1]), synth("rabbit", PLAYERS[0])])
    assert heard(both, "race").callers[:2] == ("dolphin", "rabbit")
