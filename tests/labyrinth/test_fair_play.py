"""No command buys time to think, or undoes a claim or a pass."""

import pytest

from tests.support.racers import race, right, state_of, win_card, wrong
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start


@pytest.fixture
def table():
    table = race()
    table.say("draw")
    return table


def judged(table):
    table.wait(15)
    return [(claim["player"], claim["right"]) for claim in table.of("claim")]


def test_a_pause_ends_a_call_and_reopens_the_hunt(table):
    table.say("falcon")
    assert "no claim" in table.say("pause")
    table.wait(300)
    table.say("continue")
    table.say(f"tiger {right(table)}")
    assert judged(table) == [("tiger", True)]


def test_a_pause_after_the_read_back_allows_no_second_number(table):
    table.say(f"falcon {wrong(table)}")
    table.say("pause")
    table.wait(300)
    table.say("continue")
    assert "no claim" in table.say(f"no {right(table)}")
    assert judged(table) == []


def test_a_number_given_before_a_pause_is_judged_after_it(table):
    table.say(f"falcon {wrong(table)}")
    table.say("pause")
    table.say("continue")
    assert judged(table) == [("falcon", False)]


def test_help_buys_no_time_for_a_call(table):
    table.say("falcon")
    for _ in range(7):
        table.say("help", seconds=0.1)
    assert "no claim" in table.say(str(right(table)))
    assert judged(table) == []


@pytest.mark.parametrize("way_out", ["main menu", "quit"])
def test_a_claim_that_was_read_back_stands_when_the_game_is_left(table, way_out):
    table.say(f"falcon {wrong(table)}")
    assert "Falcon is out" in table.type(way_out)
    table.close()
    assert "Falcon is out" in SimulatedSession(Start("labyrinth", resume=True)).told()


def test_a_claim_in_doubt_is_not_judged_when_the_game_is_left(table):
    table.say(f"falcon {wrong(table)}", "confirm")
    table.type("main menu")
    assert judged(table) == []


def test_whoever_passes_cannot_claim_but_is_still_in_for_l9(table):
    table.type("falcon pass")
    assert table.type(f"falcon {right(table)}") == "Falcon passed on this card."
    assert table.press("buzzer1") == "Falcon passed on this card."
    for player in ("tiger", "dolphin"):
        table.type(f"{player} {wrong(table)}", "yes")
    assert table.of("card_won") == [{"player": "falcon", "by": "exclusion"}]


def test_a_spoken_pass_at_a_table_is_checked_first(table):
    assert table.say("falcon pass") == "Falcon, do you pass on this card?"
    table.say("no")
    assert "falcon" in state_of(table).hunting


def test_a_game_begun_at_a_table_never_enters_the_lone_records():
    table = race(("falcon", "tiger"))
    for _ in range(4):
        win_card(table)
    table.type("tiger is leaving")
    win_card(table)
    assert table.of("game_won") == [{"player": "falcon"}]
    assert table.store.results("labyrinth") == []
