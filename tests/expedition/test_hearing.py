"""The expedition's answers through the real recogniser, in synthetic voices."""

from collections import Counter

import pytest

from tests.support.explorers import skip_to
from tests.support.session import SimulatedSession
from tests.support.speech import PLAYERS, synth, whisper
from voice.dialogue.start import Start
from voice.hearing.replay import hear
from voice.language import grammar_for, words_of

pytestmark = pytest.mark.long


def wordings(table):
    card = table.context.scene.session.card
    if card.form == "room":
        return [*card.rooms, *(f"we say the {room}" for room in card.rooms[:3])]
    if card.form == "colour":
        return ["green", "red", "blue", "the red key", "we say blue"]
    return ["two", "eight", "eleven", "we say four", "hint", "you misheard me", "next", "repeat"]


def test_spoken_answers_are_heard_and_none_is_taken_for_another():
    verdicts, missed = Counter(), []
    for seed, place in enumerate((0, 8, 17, 33, 32)):
        table = SimulatedSession(Start("expedition", seed=seed), piped=True)
        skip_to(place)(table)
        table.type("harder", "harder", "next")
        context = table.keeper.grammar_context
        for at, line in enumerate(wordings(table)):
            meant = grammar_for(context).parse(words_of(line))
            for voice in PLAYERS[at % 3 :: 3]:
                heard = hear(synth(line, voice), context, whisper()).heard
                same = heard.text == meant.text
                verdicts[heard.verdict if same or heard.verdict != "accept" else "wrong"] += 1
                missed += [] if same else [(line, voice, heard.verdict, heard.text)]
    print(dict(verdicts), missed)
    assert verdicts["wrong"] <= 0.02 * verdicts.total(), missed
    assert verdicts["accept"] >= 0.8 * verdicts.total(), missed
