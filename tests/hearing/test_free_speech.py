"""Speech in a player's own words. The rules alone are enough for these, so no model is needed."""

from types import SimpleNamespace

import pytest

from tests.support.speech import synth, whisper
from voice.dialogue.hear_contexts import CONTEXTS
from voice.hearing.audio.samples import silence
from voice.hearing.free_speech import reconsider
from voice.hearing.recogniser import Transcript
from voice.hearing.replay import hear
from voice.language import GrammarContext, Heard

REJECTED = Heard("", "reject")

MOMENTS = CONTEXTS | {"in hand": GrammarContext.of(lock_length=["3"]).over(CONTEXTS["table"])}


def verdict(context, *transcript, heard=REJECTED):
    recogniser = SimpleNamespace(transcribe=lambda *_: Transcript(*transcript))
    heard = reconsider(heard, silence(2), MOMENTS.get(context, context), recogniser)
    return heard.verdict, heard.text


def test_whisper_hears_a_sum_and_its_answer():
    heard = hear(synth("two and two, so four"), MOMENTS["claim"], whisper()).heard
    assert (heard.verdict, heard.text) == ("accept", "four")


def test_words_or_a_number_that_were_hard_to_hear_are_asked_about_or_let_pass():
    assert verdict("claim", "4, I reckon.", 0.9, 0.9) == ("accept", "four")
    assert verdict("claim", "4, I reckon.", 0.9, 0.3) == ("confirm", "four")
    assert verdict("claim", "4, I reckon.", 0.35, 0.9) == ("confirm", "four")
    assert verdict("claim", "4, I reckon.", 0.1, 0.9) == ("reject", "")


@pytest.mark.parametrize("said", ["12 10 69", "1968", "May 3rd, 1961", "96"])
def test_a_date_or_a_year_overheard_is_no_code(said):
    assert verdict("table", said, 0.9) == ("reject", "")


def test_figures_alone_are_a_code_only_if_they_fit_the_lock_in_hand():
    assert verdict("table", "527.", 0.9) == ("reject", "")
    assert verdict("in hand", "527.", 0.9) == ("accept", "try five two seven")
    assert verdict("table", "It must be 1968.", 0.9) == ("accept", "try one nine six eight")


def test_a_single_word_is_left_to_the_grammar():
    assert verdict("confirm", "Yes.", 0.9) == ("reject", "")


def test_nothing_is_transcribed_after_a_sure_verdict_or_by_a_sleeping_kiosk():
    unused = SimpleNamespace(transcribe=lambda *_: pytest.fail("it was transcribed"))
    sure = Heard("four", "accept")
    assert reconsider(sure, silence(2), MOMENTS["claim"], unused) is sure
    assert reconsider(REJECTED, silence(2), GrammarContext.of("asleep"), unused) is REJECTED
