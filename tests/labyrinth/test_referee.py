"""Shouts with no name, mishearings put right, and latecomers."""

import pytest

from tests.support.racers import THREE, race, right, state_of, win_card, wrong
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.script import english


def hunting(players=THREE, **options):
    table = race(players, **options)
    table.say("draw")
    return table


def judged(table, words):
    told = table.say(words)
    return told + table.wait(2.1) + table.wait(15 if table.talking else 0)


@pytest.mark.parametrize("answers", [["tiger"], ["me", "tiger"], ["it was me tiger"]])
def test_a_shout_with_no_name_is_given_to_whoever_owns_up(answers):
    table = hunting()
    number = english.number(right(table))
    assert table.say(f"{number} {number}") == f"Who said {number}?"
    for answer in answers:
        judged(table, answer)
    assert table.of("card_won") == [{"player": "tiger", "by": "answer"}]


@pytest.mark.parametrize("verdict", ["accept", "confirm"])
@pytest.mark.parametrize("words", ["eight", "objection eight"])
def test_a_second_shout_is_not_pinned_on_anyone(words, verdict):
    table = hunting()
    table.say("six")
    assert "Falcon" not in table.say(words, verdict) + table.say("yes").partition("Which")[0]
    table.wait(30)
    assert table.of("claim") == []


@pytest.mark.parametrize(("answer", "winner"), [("tiger", "tiger"), ("nobody", "dolphin")])
def test_another_claim_waits_until_the_shout_is_settled(answer, winner):
    table = hunting()
    shouted, claimed = (right, wrong) if winner == "tiger" else (wrong, right)
    table.say(str(shouted(table)))
    assert table.say(f"dolphin {claimed(table)}").startswith("One moment, Dolphin.")
    judged(table, answer)
    assert [(claim["player"], claim["right"]) for claim in table.of("claim")] == [(winner, True)]


def test_if_nobody_owns_up_the_hunt_goes_on_and_the_keeper_soon_stops_asking():
    table = hunting()
    for _ in range(3):
        assert table.say("five") == "Who said five?"
        assert "No claim" in table.wait(8)
        table.finish()
    assert table.say("five") == ""
    assert table.of("claim") == []
    judged(table, f"dolphin {right(table)}")
    assert table.of("card_won") == [{"player": "dolphin", "by": "answer"}]


def test_counting_aloud_and_numbers_out_of_range_are_not_shouts():
    table = race()
    table.say("draw", finish=False)
    table.wait(4)
    assert "Who said" not in table.say("three") + table.say("forty")


def test_a_shout_is_no_way_round_the_head_start_or_being_out():
    table = race(adults=("falcon",))
    table.say("head start")
    table.say("draw")
    table.say(str(right(table)))
    assert "Children first" in table.say("falcon")
    judged(table, f"tiger {wrong(table, 'tiger')}")
    table.say(str(right(table, "tiger")))
    assert "Tiger is out" in table.say("tiger")
    assert table.of("card_won") == []


@pytest.mark.parametrize("appeal", [["you misheard me", "yes", "{}"], ["but i said {}", "yes"]])
def test_a_mishearing_is_put_right_after_the_verdict_if_the_table_agrees(appeal):
    table = hunting()
    judged(table, f"tiger {wrong(table)}")
    first, *rest = (line.format(right(table)) for line in appeal)
    assert table.say(first) == "Table, did I mishear Tiger?"
    for line in rest:
        table.say(line)
    table.wait(2.1)
    assert table.of("reinstated") == [{"player": "tiger"}]
    assert table.of("card_won") == [{"player": "tiger", "by": "answer"}]


@pytest.mark.parametrize("answer", [lambda t: t.say("no"), lambda t: t.wait(10)])
def test_without_the_tables_yes_the_verdict_stands(answer):
    table = hunting()
    judged(table, f"tiger {wrong(table)}")
    table.say("you misheard me")
    assert "Then it stands" in answer(table)
    assert state_of(table).round.out == {"tiger"}


def test_an_appeal_uses_the_one_objection_and_outlasts_a_restart():
    table = hunting(piped=True)
    table.type(f"tiger {wrong(table)}", "you misheard me", "yes", "no claim", "quit")
    table = SimulatedSession(Start("labyrinth", resume=True), piped=True)
    assert state_of(table).round.out == set()
    assert "One objection a card" in table.type(f"tiger {wrong(table)}", "you misheard me")


def test_once_a_card_is_won_it_is_too_late():
    table = hunting(("falcon", "tiger"))
    judged(table, f"tiger {wrong(table)}")
    table.finish()
    assert "That card is over" in table.say("you misheard me")
    assert table.say("i said five") == ""


def test_a_latecomer_waits_for_the_card_joins_and_is_saved():
    table = hunting(("falcon", "tiger"))
    assert "after this card" in table.say("can i join")
    judged(table, f"tiger {right(table)}")
    table.finish()
    assert "Welcome, new player" in table.told()
    table.say("i'm maya")
    table.say("maya four")
    win_card(table, "dolphin")
    table.type("quit")
    assert "Maya has one card" in SimulatedSession(Start("labyrinth", resume=True)).told()


@pytest.mark.parametrize(("answer", "keys"), [("i'm a child", 0), ("no", 1)])
def test_under_family_rules_a_late_adult_gets_the_green_key(answer, keys):
    table = race(adults=("falcon",))
    assert table.type("koala is joining", "koala two").endswith("Is Koala a child?")
    table.type(answer)
    assert state_of(table).keys["koala"] == keys


def test_a_rival_gives_up_a_seat_and_the_game_enters_no_lone_record():
    table = race(("falcon",), rivals=5, piped=True)
    table.type("add a player", "tiger one")
    assert [len(state_of(table).people), len(state_of(table).rivals)] == [2, 4]
    table.type("tiger is leaving")
    for _ in range(5):
        win_card(table)
    assert table.of("game_won") == [{"player": "falcon"}]
    assert table.store.results("labyrinth") == []


def test_a_latecomer_shares_a_teams_cards_and_keys():
    table = SimulatedSession(piped=True)
    table.type("two of us, no children", "falcon 1", "tiger 2", "team game", "start")
    win_card(table)
    win_card(table)
    table.type("add a player", "koala 3")
    assert (state_of(table).score("koala"), state_of(table).keys["koala"]) == (2, 1)


def test_someone_who_comes_back_has_their_cards():
    table = race(piped=True)
    win_card(table, "tiger")
    win_card(table, "tiger")
    table.type("tiger is leaving", "tiger is joining", "tiger 3")
    assert (state_of(table).score("tiger"), state_of(table).keys["tiger"]) == (2, 1)


@pytest.mark.parametrize("way_out", [["cancel"], ["main menu", "resume"]])
def test_a_latecomer_who_thinks_better_of_it_costs_nothing(way_out):
    table = race(piped=True)
    win_card(table)
    table.type("add a player", *way_out)
    win_card(table)
    table.type("main menu", "resume")
    assert (state_of(table).people, state_of(table).score("falcon")) == (list(THREE), 2)
