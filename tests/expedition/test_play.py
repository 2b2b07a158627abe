"""The expedition in the dialogue, typed and spoken."""

from datetime import timedelta

import pytest

from tests.support import session
from tests.support.expedition_solver import solve
from tests.support.explorers import narration, skip_to
from tests.support.session import SimulatedSession
from voice.dialogue.expedition.export import deal_json
from voice.dialogue.expedition.save import ideas_met
from voice.dialogue.start import Start
from voice.rules.expedition.ideas import IDEAS
from voice.script import written


def set_out(place=0, **options):
    table = SimulatedSession(Start("expedition", seed=1, **options))
    skip_to(place)(table)
    return table


def journey(table):
    return table.context.scene.session.journey


def answer(table):
    return solve(narration(journey(table).hand.card))


def win(table, cards=1):
    for _ in range(cards):
        table.type("next")
        table.type(answer(table))


def come_back(table, start):
    table.close()
    return SimulatedSession(start)


def test_the_printed_deal_plays_to_the_end_and_enters_the_records():
    table = SimulatedSession(Start("expedition", seed=5), piped=True)
    stages = deal_json(5)["stages"]
    for card in (card for stage in stages for card in stage["cards"]):
        assert card["narration"].split(". ")[0] in table.type("draw")
        assert solve(card["narration"]) == card["answer"]
        last = table.type(card["answer"])
    assert all(claim["right"] for claim in table.of("claim"))
    assert [event["stage"] for event in table.of("stage_ended")] == [*range(1, len(stages) + 1)]
    assert "Lanternless." in last
    assert table.of("game_won")
    assert table.store.saved() == []
    assert ideas_met(table.store) == set(IDEAS)
    assert "Edwin home" in table.type("main menu", "records")


def test_the_menu_leads_to_the_expedition_and_back_to_where_it_was_left():
    table = SimulatedSession()
    assert "Edwin" in table.type("no", "let's go on an expedition")
    win(table, 2)
    table.type("next", "40")
    left = journey(table)
    table = come_back(table, Start())
    assert "Stage two" in table.type("expedition", "yes")
    assert journey(table) == left
    assert table.told().endswith(written(left.hand.card.question))


def test_resuming_the_labyrinth_finds_an_expedition_that_was_played_last():
    table = set_out()
    win(table, 2)
    assert journey(come_back(table, Start("labyrinth", resume=True))).place == 1


def test_a_new_expedition_offers_the_one_under_way():
    table = set_out()
    win(table, 2)
    table = come_back(table, Start("expedition"))
    assert journey(table).place == 0
    table.type("resume")
    assert journey(table).place == 1


def test_another_day_brings_the_tune_so_far_and_a_gift(monkeypatch):
    table = set_out()
    win(table, 5)
    table = come_back(table, Start("expedition", resume=True))
    assert "Day" not in table.told()
    monkeypatch.setattr(session, "TODAY", session.TODAY + timedelta(3))
    table = come_back(table, Start("expedition", resume=True))
    assert "Day two" in table.told()
    assert "carillon" in table.sounds


def test_counting_aloud_is_no_answer_until_the_gong():
    table = set_out()
    table.type("next", finish=False)
    table.say("nine")
    assert table.of("claim") == []
    table.say(answer(table))
    assert table.of("card_won")


def test_the_magpie_can_be_caught_before_the_gong():
    table = set_out(15)
    table.type("next", finish=False)
    table.say(answer(table))
    assert table.of("card_won")
    assert "gong" not in table.sounds


def test_a_team_can_talk_until_it_agrees():
    table = set_out(players=("tiger", "koala"))
    table.type("next")
    assert "we say" in table.say("nine")
    assert table.say("ten") == ""
    assert table.of("claim") == []
    table.say(f"we say {answer(table)}")
    assert table.of("card_won")


def test_no_mishearing_can_lose_a_card_or_a_run():
    table = set_out()
    win(table)
    table.say("next")
    table.say("eleven")
    assert table.say("twelve").endswith("Is twelve your answer?")
    table.say("no")
    table.say("you misheard me")
    assert table.say("pass").endswith("Give up this card?")
    table.say("no")
    table.say(answer(table))
    assert (journey(table).run, journey(table).place) == (2, 1)


def test_a_first_miss_gives_nothing_away_and_repeat_then_reads_the_card():
    table = set_out()
    table.type("next")
    card = journey(table).hand.card
    assert not any(room in table.type("40") for room in card.rooms[:1])
    assert written(card.reading) in table.type("repeat")
    hint = table.type("hint")
    assert hint.endswith("It's fewer than forty.")
    assert table.type("repeat") == hint
    assert written(card.explanation) in table.type("41")


@pytest.mark.parametrize(
    ("place", "wording"),
    [
        (0, "falcon {}"),
        (0, "I make it {} chests"),
        (6, "it's the {}"),
        (15, "she slipped in the {}"),
        (21, "{} steps"),
        (30, "I'll take the {} key"),
        (33, "he's in the {}"),
    ],
)
def test_an_answer_is_understood_in_ordinary_words(place, wording):
    table = set_out(place)
    table.type("next")
    table.type(wording.format(answer(table)))
    assert table.of("card_won")


def test_an_answer_of_the_wrong_form_costs_nothing():
    table = set_out(6)
    assert "No card is open" in table.type("five")
    assert "name of a room" in table.type("next", "five")
    assert table.of("claim") == []


def test_yes_draws_a_card_however_long_the_player_has_rested():
    table = set_out()
    win(table, 2)
    assert table.wait(600) == ""
    table.type("score", "harder")
    table.say("yes")
    assert journey(table).live
