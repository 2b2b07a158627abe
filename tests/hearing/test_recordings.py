"""Real recorded speech. These are skipped where there is none."""

import json
from datetime import datetime
from itertools import cycle
from random import Random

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
from voice.hearing.audio.samples import FRAME_SECONDS, framed, silence
from voice.hearing.events import Faded, Onset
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


def chatter(table, minutes):
    """Talk, stray words and babble go through the ear to the Keeper, in simulated time."""
    rng = Random(1)
    sounds = [read_recording(clip.path) for clip in (*clips("talk"), *clips("other"))]
    babble = read_recording(recordings() / BABBLE)
    sounds += [np.roll(babble, 50_000 * n)[:160_000] for n in range(8)]
    rng.shuffle(sounds)

    def tell(event):
        kinds = {Onset: protocol.VoiceBegan(), Faded: protocol.VoiceFaded()}
        table.deliver(kinds.get(type(event), event))

    ear, end = UtteranceSegmenter(tell, whisper(), None), table.now + 60 * minutes
    for sound in cycle(sounds):
        for frame in framed(np.concatenate([sound, silence(rng.uniform(0.3, 2.5))])):
            table.wait(FRAME_SECONDS)
            ear.grammar_context = table.keeper.grammar_context
            ear.feed(frame, None, table.now)
        if table.now > end:
            return


@pytest.mark.long
@pytest.mark.parametrize(("company", "most"), [(False, 3), (True, 0)])
def test_ten_minutes_of_chatter_cost_nothing_and_draw_few_replies(company, most):
    table = SimulatedSession(Start("library", seed=1))
    table.type(*["company mode"] * company, "examine shelf one")
    mark = len(table.transcript)
    chatter(table, 10)
    replies = table.transcript[mark:]
    print(len(table.of("heard")), "utterances drew", replies)
    assert len(table.of("heard")) > 100
    assert table.of("penalty") + table.of("lock_failed") + table.of("lock_opened") == []
    assert len(replies) <= most


@pytest.mark.long
def test_half_an_hour_of_chatter_wakes_the_kiosk_once_at_most():
    table = SimulatedSession(
        dialogue=Kiosk(KioskConfig(), Random(1), datetime.now, lambda tally: None)
    )
    chatter(table, 30)
    print(len(table.of("heard")), "utterances woke it", len(table.of("woke")), "times")
    assert len(table.of("heard")) > 300
    assert len(table.of("woke")) <= 1


def test_95_percent_of_synthetic_voices_wake_the_kiosk():
    speakers = list(filter(voices.present, voices.VOICES))
    heard = [hear(voices.speak("Hey Keeper", voice), ASLEEP, whisper()).heard for voice in speakers]
    assert [one.verdict for one in heard].count("accept") >= 0.95 * len(speakers) > 0
