"""Talk, babble and slow speakers, with tones for voices and a recogniser that is told the words."""

import numpy as np
import pytest

from voice.dialogue.hear_contexts import CONTEXTS
from voice.hearing.audio.samples import FRAME_SECONDS, RATE, framed, silence
from voice.hearing.events import Faded, Onset, RoomTooLoud, SlowSpeaker
from voice.hearing.recogniser import Guesses, Transcript, weigh
from voice.hearing.segmenter import UtteranceSegmenter
from voice.language import GrammarContext, Heard, grammar_for, words_of

THREE_DIGITS = GrammarContext.of(code_length=["3"]).over(CONTEXTS["code"])


class Rig:
    """`words` are all that has been said since the last utterance ended."""

    def __init__(self, grammar_context=CONTEXTS["claim"]):
        self.events, self.words, self.now, self.decodes = [], [], 0.0, 0
        self.segmenter = UtteranceSegmenter(self.events.append, self, grammar_context)
        self.wait(1)

    def recognise(self, samples, grammar_context):
        self.decodes += 1
        grammar, words = grammar_for(grammar_context), tuple(self.words)
        return weigh({words: 1.0}, 0.01, grammar) if grammar.parse(words) else Guesses()

    def transcribe(self, samples, grammar_context):
        return Transcript()

    def play(self, sound):
        for frame in framed(sound.astype(np.float32)):
            self.now += FRAME_SECONDS
            self.segmenter.feed(frame, None, self.now)

    def wait(self, seconds):
        self.play(silence(seconds))

    def say(self, text, then=0.7, decibels=-26, seconds=0.5, more=False):
        self.words = self.words * more + words_of(text)
        times = np.arange(round(seconds * RATE)) / RATE
        syllables = np.abs(np.sin(np.pi * times / 0.25))
        self.play(np.sin(2 * np.pi * 600 * times) * syllables * 10 ** (decibels / 20))
        self.wait(then)

    def radio(self, phrases=6, decibels=-26):
        for _ in range(phrases):
            self.say("and now the weather", decibels=decibels, seconds=1.0)

    def taken(self):
        """The onsets and understood words since the last call."""
        events, self.events[:] = self.events[:], []
        kept = (e for e in events if isinstance(e, Onset) or getattr(e, "intent", None))
        return ["onset" if isinstance(e, Onset) else f"{e.verdict} {e.text}" for e in kept]


@pytest.fixture
def rig():
    """The radio has been on for some seconds."""
    made = Rig()
    made.radio()
    made.taken()
    return made


def test_talk_that_goes_on_neither_stops_the_keeper_nor_plays(rig):
    for line in ("five", "quit", "falcon seventy degrees", "read the card"):
        rig.say(line)
        rig.radio(2)
    assert not [event for event in rig.events if isinstance(event, Onset | Faded | Heard)]


def test_a_louder_voice_is_a_player_even_while_the_radio_talks(rig):
    rig.say("and in other news", then=0, seconds=0.75)
    rig.say("five", then=0, decibels=-14)
    rig.say("", seconds=1.0, more=True)
    assert rig.taken() == ["onset", f"accept {meaning('five')}"]


def meaning(line):
    return grammar_for(CONTEXTS["claim"]).parse(words_of(line)).text


@pytest.mark.parametrize(
    ("line", "decibels"), [("keeper five", -26), ("falcon five", -26), ("read the card", -30)]
)
def test_a_player_no_louder_than_the_talk_is_known_by_their_words(rig, line, decibels):
    rig.say(line, decibels=decibels)
    assert rig.taken() == [f"accept {meaning(line)}"]


def test_thinking_aloud_and_then_answering_loses_nothing(rig):
    rig.say("five", then=3.5)
    assert rig.taken() == [f"confirm {meaning('five')}"]


def test_talk_far_fainter_than_the_players_is_not_even_recognised():
    rig = Rig()
    rig.say("five", decibels=-14)
    rig.radio(decibels=-30)
    before = rig.decodes
    rig.radio(decibels=-30)
    assert rig.decodes == before


def test_a_player_who_is_missed_again_and_again_is_not_taken_for_the_room():
    rig = Rig()
    for _ in range(6):
        rig.say("what do I do", then=2.5, seconds=1.0)
    rig.taken()
    rig.say("five")
    assert rig.taken() == ["onset", f"accept {meaning('five')}"]


def test_when_the_radio_is_off_a_player_can_cut_in_again(rig):
    rig.wait(11)
    rig.say("five")
    assert rig.taken() == ["onset", f"accept {meaning('five')}"]


def test_words_that_keep_being_lost_in_talk_bring_advice(rig):
    for _ in range(3):
        rig.say("five")
        rig.radio(1)
    assert rig.events == [RoomTooLoud()]


@pytest.mark.parametrize("grammar_context", [THREE_DIGITS, CONTEXTS["code"]])
def test_a_code_may_have_two_seconds_between_its_digits(grammar_context):
    rig = Rig(grammar_context)
    for digit in ("five", "two", "seven"):
        rig.say(digit, then=2.1, more=True)
    rig.wait(2)
    assert rig.taken() == ["onset", "accept five two seven"]


def test_a_speaker_who_is_always_slow_is_noticed():
    rig = Rig(THREE_DIGITS)
    for _ in range(3):
        assert SlowSpeaker() not in rig.events
        rig.say("five", then=2)
        rig.say("two seven", more=True)
    assert rig.events[-1] == SlowSpeaker()


@pytest.mark.parametrize(("patient", "utterances"), [(False, 2), (True, 1)])
def test_patient_mode_waits_through_a_block_in_the_middle_of_a_command(patient, utterances):
    rig = Rig()
    rig.segmenter.patient = patient
    rig.say("twenty", then=0.75)
    rig.say("one", then=2, more=True)
    assert rig.taken().count("onset") == utterances
