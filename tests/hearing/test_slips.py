"""Sounds that were once taken for a move: near misses, noises, stammers and slow codes."""

import numpy as np
import pytest

from tests.support.speech import PLAYERS, RECORDINGS, synth, whisper
from voice.dialogue.hear_contexts import CONTEXTS
from voice.hearing.audio.recording import read_recording
from voice.hearing.audio.samples import RATE, silence
from voice.hearing.audio.stammer import without_false_starts
from voice.hearing.replay import hear_all
from voice.language import GrammarContext

THREE_DIGITS = GrammarContext.of(code_length=["3"]).over(CONTEXTS["code"])


def verdicts(sound, grammar_context):
    heard = (result.heard for result in hear_all(sound, grammar_context, whisper()))
    return [(one.verdict, one.text) for one in heard if one.intent]


def stammered(words, voice=PLAYERS[1], times=3):
    whole = synth(words, voice)
    start = whole[: RATE // 5] * np.minimum(np.linspace(8, 0, RATE // 5, dtype=np.float32), 1)
    return np.concatenate([*[start, silence(0.12)] * times, whole])


def test_false_starts_are_found_and_a_digit_said_twice_is_kept():
    assert without_false_starts(stammered("fourteen"))[1] == 3
    twice = [synth("two"), silence(0.12), synth("two"), silence(0.12), synth("seven")]
    assert without_false_starts(np.concatenate(twice))[1] == 0


def test_a_stammer_does_not_change_a_number():
    assert verdicts(stammered("five two seven"), THREE_DIGITS) == [("accept", "five two seven")]
    assert [text for _, text in verdicts(stammered("fourteen"), CONTEXTS["claim"])] == ["fourteen"]


def test_a_word_that_whisper_half_hears_as_another_is_not_accepted():
    assert ("accept", "yes") not in verdicts(synth("guess", "flite:kal16"), CONTEXTS["confirm"])


def test_a_hum_is_let_pass():
    times = np.arange(round(1.2 * RATE)) / RATE
    hum = sum(np.sin(2 * np.pi * 130 * n * times) / n**2 for n in range(1, 6)) * np.hanning(
        len(times)
    )
    assert verdicts(np.asarray(0.3 * hum, np.float32), CONTEXTS["claim"]) == []


@pytest.mark.parametrize(
    ("file", "context", "allowed"),
    [
        ("faults/guess.wav", "confirm", ([], [("confirm", "yes")])),
        ("speech/digit/001.flac", "claim", ([("confirm", "five")], [("accept", "five")])),
        ("faults/sneeze.wav", "claim", ([],)),
        ("faults/hum.wav", "claim", ([],)),
        (
            "faults/stuttered-fourteen.wav",
            "claim",
            ([("confirm", "fourteen")], [("accept", "fourteen")]),
        ),
        ("faults/stuttered-code.wav", "code", ([("accept", "five two seven")],)),
        ("faults/slow-code.wav", "code", ([("accept", "five two seven")],)),
    ],
)
@pytest.mark.long
def test_the_recordings_that_showed_each_fault(file, context, allowed):
    if not (path := RECORDINGS.parent / file).exists():
        pytest.skip(f"there is no ../shared/{file}")
    assert verdicts(read_recording(path), CONTEXTS[context]) in allowed
