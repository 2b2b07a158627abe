"""Whole races: the table's rules, the questions, the rivals, saves and records."""

import pytest

from tests.support.racers import race, right, state_of, win_card, wins_against, wrong
from tests.support.session import SimulatedSession
from voice.dialogue.labyrinth.deal import deal_json
from voice.dialogue.start import Start
from voice.rules.labyrinth.rivals import Rival


def seated(*lines):
    table = SimulatedSession(Start())
    for line in ("no", "labyrinth", *lines):
        assert table.say(line), line
    return table


FAMILY = (
    "three players",
    "tiger five",
    "koala",
    "four",
    "rabbit two",
    "koala",
    "yes",
    "tiger koala",
)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_printed_deal_wins_a_piped_game(level):
    table = race(("falcon",), piped=True, level=level, rivals=2)
    for card, keys in zip(deal_json(7, level)["cards"], (0, 0, 1, 2, 3), strict=False):
        assert card["narration"] in table.type("draw")
        table.type(f"Falcon {card['solutions'][keys]}")
    assert [event["card"] for event in table.of("card_drawn")] == [0, 1, 2, 3, 4]
    assert [event["key"] for event in table.of("key_won")] == ["green", "red", "blue"]
    assert table.of("game_won") == [{"player": "falcon"}]
    assert table.store.saved() == []


@pytest.mark.parametrize(
    ("players", "rivals", "seated_rivals"),
    [((), None, 2), (("tiger",), None, 1), ((), 0, 1), (("tiger", "falcon"), None, 0), ((), 5, 5)],
)
def test_rivals_join_if_asked_for_or_needed(players, rivals, seated_rivals):
    assert len(state_of(race(players, rivals=rivals)).rivals) == seated_rivals


def test_a_family_joins_by_voice():
    state = state_of(seated(*FAMILY, "hard", "one rival", "fierce rivals", "start"))
    assert [(seat.name, seat.adult, seat.child) for seat in state.seats] == [
        ("koala", True, False),
        ("tiger", True, False),
        ("rabbit", False, True),
        ("bramble", False, False),
    ]
    assert (state.setup.level, state.strength) == ("hard", "fierce")


def test_a_misheard_player_can_be_unseated():
    lines = ("add players", "tiger five", "falcon two", "undo", "koala one", "that's everyone")
    assert state_of(seated(*lines, "tiger", "no", "start")).people == ["tiger", "koala"]


def test_the_head_start_grows_with_an_adults_lead():
    table, waits = seated(*FAMILY, "head start", "start"), []
    for _ in range(2):
        table.say("draw")
        gong = table.now
        assert table.say("tiger five") == "Children first, Tiger."
        table.until(lambda: table.of("said")[-1]["text"].endswith("Tiger: go!"))
        waits.append(round(table.now - gong))
        table.say(f"tiger {right(table, 'tiger')}")
        table.wait(3)
        table.finish()
    assert waits == [3, 5]
    assert state_of(table).score("tiger") == 2


def test_a_team_shares_its_cards_and_keys():
    table = seated("two players", "tiger one", "koala two", "tiger", "no", "team game", "start")
    for player in ("tiger", "koala"):
        win_card(table, player)
    assert {event["player"] for event in table.of("key_won")} == {"tiger", "koala"}
    assert table.say("score") == "The team has two cards."


def test_a_rival_takes_the_seat_of_the_last_opponent_to_leave():
    table = race(("falcon", "tiger"))
    table.say("draw")
    table.say("tiger is leaving")
    assert "takes the seat" in table.say("yes")
    table.until(lambda: table.of("card_won"))
    assert table.of("claim")[0]["player"] == "bramble"


def test_a_rematch_keeps_the_table_and_deals_anew():
    table = race(level="easy", adults=("tiger",))
    for _ in range(5):
        win_card(table)
    before = state_of(table)
    table.say("rematch")
    after = state_of(table)
    assert (after.seats, after.setup.level, after.won) == (before.seats, "easy", {})
    assert after.setup.cards != before.setup.cards


def test_in_a_race_questions_wait_for_the_gong():
    table = race()
    table.say("draw", finish=False)
    table.wait(4)
    room = state_of(table).card.entrance
    told = table.say(f"what's in the {room}")
    assert told.startswith("After the gong.")
    assert table.of("said")[-1]["text"].startswith(f"The {room} ")
    assert table.sounds.count("gong") == 1


def test_hints_are_graded_and_hold_no_number():
    table = race(piped=True)
    table.type("draw")
    first, second = table.type("hint"), table.type("hint")
    assert [event["level"] for event in table.of("hint")] == [1, 2]
    assert "Nobody can reach" in first
    assert state_of(table).card.entrance in second
    assert not {"one", "two", "three", "four", "five", "six"} & set(f"{first} {second}".split())


def test_repeat_reads_the_card_again_and_why_adds_up():
    table = race(piped=True)
    table.type("draw")
    assert state_of(table).card.narration in table.type("repeat")
    assert "So," not in table.type("why")
    table.type(f"tiger {right(table)}")
    number = table.told().split("Tiger says ")[1].split(".")[0]
    assert table.type("why").endswith(f"So, {number} chests.")


def test_twenty_silent_seconds_bring_one_offer_and_all_may_pass():
    table = race()
    table.say("draw")
    assert table.wait(19) == ""
    assert "one more reading" in table.wait(2)
    assert table.wait(600) == ""
    table.say("we all pass")
    assert "The answer was" in table.say("yes")
    assert table.of("card_won") == []


def test_keys_are_told_before_a_card_only_when_they_have_changed():
    table = race()
    win_card(table), win_card(table)
    assert table.say("draw").startswith("Falcon holds the green key.")
    table.type(f"tiger {right(table, 'tiger')}")
    table.wait(3)
    assert "key" not in table.say("draw")


def test_a_lone_player_who_is_out_does_not_wait_for_the_rivals():
    table = race((), piped=True)
    table.type("draw")
    assert table.type(str(wrong(table))).count("raw") == 1
    assert table.of("card_won")[0]["player"] in ("bramble", "flint")


def seconds_to_a_rivals_claim(*before, draw="say"):
    table = race(("falcon",))
    for line in before:
        table.say(line)
    getattr(table, draw)("draw")
    gong = table.now
    table.until(lambda: table.of("claim"))
    return table.now - gong


def test_rivals_slow_down_with_the_speech_and_wait_for_a_typist():
    usual = seconds_to_a_rivals_claim()
    assert seconds_to_a_rivals_claim("slower", "slower") > usual * 1.1
    assert seconds_to_a_rivals_claim("faster", "faster") == pytest.approx(usual)
    assert seconds_to_a_rivals_claim(draw="type") >= usual + 7.9


def test_rivals_wait_through_a_pause_an_answer_and_a_half_typed_line():
    table = race(("falcon",))
    table.say("draw")
    table.say("list the rooms")
    table.say("pause")
    table.wait(600)
    table.say("continue")
    for _ in range(10):
        table.press("typing")
        table.wait(5)
    assert table.of("claim") == []
    table.until(lambda: table.of("claim"))


def test_a_rival_is_given_only_the_sentences_told_so_far(monkeypatch):
    given, answer = [], Rival.answer
    monkeypatch.setattr(Rival, "jumps_in", lambda self, heard: len(heard) == 4)
    monkeypatch.setattr(Rival, "answer", lambda s, heard: given.append(heard) or answer(s, heard))
    table = race(("falcon",))
    table.say("draw")
    assert given == [state_of(table).card.steps[:4]]
    assert "gong" not in table.sounds


@pytest.mark.long
@pytest.mark.parametrize(("strength", "share"), [("gentle", 0.8), ("keen", 0.5), ("fierce", 0.2)])
def test_a_fair_player_wins_80_50_and_20_percent(strength, share):
    """These seeds were not used to set the strengths."""
    won = sum(wins_against(strength, seed) for seed in range(1000, 1500)) / 500
    print(strength, won)
    assert won == pytest.approx(share, abs=0.07)


def test_a_game_resumes_in_mid_card_with_everyone_as_they_were():
    table = race(piped=True)
    win_card(table), win_card(table)
    table.type("draw")
    table.type(f"tiger {wrong(table, 'tiger')}", "quit")
    again = SimulatedSession(Start("labyrinth", resume=True), piped=True)
    assert state_of(again) == state_of(table)
    assert state_of(again).card.narration in again.told()
    assert "Tiger is out" in again.told()


def test_records_last():
    for seed in (1, 2):
        table = race(("falcon",), seed=seed, level="easy")
        for _ in range(5):
            table.say("draw")
            table.wait(0.3 * seed)
            table.say(str(right(table)))
            table.wait(3)
    assert "two wins in a row" in table.told()
    assert SimulatedSession().say("records") == (
        "The easy labyrinth: two wins in two games. Longest streak: two. "
        "Quickest right claim: 0.6 seconds."
    )
