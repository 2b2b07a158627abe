"""Real recorded speech. These are skipped where there is none."""

import json
from datetime import datetime
from itertools import cycle, islice
from random import Random
from typing import ClassVar

import numpy as np
import pytest

from benchmarks import voices
from benchmarks.conditions import BABBLE
from tests.support.command import lanternless
from tests.support.session import SimulatedSession
from tests.support.speech import clips, recordings, whisper
from voice.dialogue import protocol
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.kiosk import ASLEEP, Kiosk
from voice.dialogue.start import Start
from voice.hearing.audio.recording import read_recording
from voice.hearing.audio.samples import FRAME_SECONDS, framed, frames_in, silence
from voice.hearing.events import Faded, Onset, RoomTooLoud, SlowSpeaker
from voice.hearing.replay import hear
from voice.hearing.segmenter import UtteranceSegmenter


def test_hear_accepts_85_percent_of_digits_and_mistakes_at_most_2():
    digits = clips("digit")
    done = lanternless(
        "hear", "--context", "claim", "--json", *(c.path for c in digits), timeout=400
    )
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["file"] for line in lines] == [str(clip.path) for clip in digits]
    pairs = zip(lines, digits, strict=True)
    right = [line["text"] == clip.text for line, clip in pairs if line["verdict"] == "accept"]
    print(f"{sum(right)} right and {right.count(False)} wrong of {len(digits)}")
    assert sum(right) >= 0.85 * len(digits)
    assert right.count(False) <= 0.02 * len(digits)


class Remembering:
    """Whisper, which is not asked twice about the same sound. `asked` counts every time."""

    _answers: ClassVar = {}

    def __init__(self):
        self.asked = 0

    def recognise(self, samples, grammar_context):
        self.asked += 1
        return self._answer("recognise", samples, grammar_context)

    def transcribe(self, samples, grammar_context):
        return self._answer("transcribe", samples, grammar_context)

    def _answer(self, method, samples, grammar_context):
        if (key := (method, hash(samples.tobytes()), grammar_context)) not in self._answers:
            self._answers[key] = getattr(whisper(), method)(samples, grammar_context)
        return self._answers[key]


def chatter():
    """Recorded talk, stray words and babble, with gaps, and then a synthetic radio. For ever."""
    rng = Random(1)
    sounds = [read_recording(clip.path) for clip in (*clips("talk"), *clips("other"))]
    babble = read_recording(recordings() / BABBLE)
    sounds += [np.roll(babble, 50_000 * n)[:160_000] for n in range(4)]
    rng.shuffle(sounds)
    sounds = [np.concatenate([sound, silence(rng.uniform(0.3, 2.5))]) for sound in sounds]
    return cycle(framed(np.concatenate([*sounds, radio()])))


def radio():
    if not (path := recordings().parent / "faults" / "radio.flac").exists():
        pytest.skip("there is no ../shared/faults/radio.flac")
    return read_recording(path)


def listening(table, frames):
    """A function that plays so many seconds of them to the Keeper, in simulated time."""
    kinds = {Onset: protocol.VoiceBegan(), Faded: protocol.VoiceFaded()}
    kinds[RoomTooLoud] = protocol.HearingTrouble("room")
    kinds[SlowSpeaker] = protocol.HearingTrouble("pace")
    recogniser = Remembering()
    segmenter = UtteranceSegmenter(lambda e: table.deliver(kinds.get(type(e), e)), recogniser, None)

    def play(seconds):
        for frame in islice(frames, frames_in(seconds)):
            table.wait(FRAME_SECONDS)
            segmenter.grammar_context = table.keeper.grammar_context
            segmenter.feed(frame, None, table.now)
        return recogniser.asked

    return play


def kiosk():
    return SimulatedSession(dialogue=Kiosk(KioskConfig(), Random(1), datetime.now, lambda _: None))


def obeyed(table):
    return [
        e["text"] for e in table.of("heard") if (e["source"], e["verdict"]) == ("voice", "accept")
    ]


@pytest.mark.long
@pytest.mark.parametrize(("company", "most"), [(False, 6), (True, 2)])
def test_ten_minutes_of_chatter_cost_nothing_and_draw_few_replies(model, company, most):
    table = SimulatedSession(Start("library", seed=1))
    table.type(*["company mode"] * company, "examine shelf one")
    mark = len(table.transcript)
    assert listening(table, chatter())(600) > 100
    replies = table.transcript[mark:]
    print(replies)
    assert table.of("penalty") + table.of("lock_failed") + table.of("lock_opened") == []
    assert len(replies) <= most


@pytest.mark.long
def test_half_an_hour_of_talk_and_radio_wakes_the_kiosk_once_at_most():
    table = kiosk()
    recognised = listening(table, chatter())(1800)
    print(recognised, "utterances woke it", len(table.of("woke")), "times")
    assert recognised > 300 and len(table.of("woke")) <= 1


@pytest.mark.long
def test_a_radio_at_an_awake_kiosk_makes_no_move_and_lets_it_sleep_on_time(model):
    """The radio comes on as a visitor walks away. Learning it and giving advice take time."""
    table = kiosk()
    play = listening(table, iter(framed(radio())))
    table.type("x", "labyrinth", finish=False)
    play(quiet_visit() + 15)
    assert table.of("slept")
    assert table.of("claim") == []
    assert obeyed(table) in ([], ["good morning"])  # Its first words, which anyone might say.


def quiet_visit():
    table = kiosk()
    left = table.now
    table.type("x", "labyrinth", finish=False)
    table.until(lambda: table.of("slept"))
    return table.now - left


@pytest.mark.long
def test_a_radio_neither_holds_up_a_card_nor_plays_in_a_race():
    def begun(sound):
        table = SimulatedSession(Start("labyrinth", seed=1, players=("falcon", "tiger")))
        play = listening(table, iter(framed(sound)))
        play(20)
        table.type("draw", finish=False)
        asked, said = table.now, len(table.of("said"))
        play(len(sound) / 16_000 - 20)
        assert obeyed(table) == []
        return [event["t"] - asked for event in table.events if event["type"] == "said"][said + 3]

    assert begun(radio()[: 16_000 * 120]) < begun(silence(60)) + 1


def test_95_percent_of_synthetic_voices_wake_the_kiosk():
    speakers = list(filter(voices.present, voices.VOICES))
    heard = [hear(voices.speak("Hey Keeper", voice), ASLEEP, whisper()).heard for voice in speakers]
    assert [one.verdict for one in heard].count("accept") >= 0.95 * len(speakers) > 0
