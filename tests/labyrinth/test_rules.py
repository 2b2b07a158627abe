"""L1 to L14, on the design's own example card, which solves to 4, 5, 7 and 8."""

import pytest

from tests.support.racers import race, right, wrong
from voice.dialogue.labyrinth.deal import deck
from voice.rules.engine import IllegalAction
from voice.rules.labyrinth import state as to
from voice.rules.labyrinth.card import KEYS, Card, Step, count
from voice.rules.labyrinth.game import LABYRINTH, Claim, Draw, Pass, opened
from voice.rules.labyrinth.state import Seat, Setup

STEPS = (
    Step("entrance", "", "Hall", 1),
    Step("skull", "Hall", "Well", 1),
    Step("open", "Hall", "Forge", 2),
    Step("green", "Forge", "Crypt", 1),
    Step("red", "Crypt", "Garden", 2),
    Step("open", "Forge", "Tower"),
    Step("blue", "Tower", "Cellar", 1),
    Step("open", "Well", "Tower", late=True),
    Step("wall", "Well", "Chapel", 2),
)
CARD = Card(STEPS, {}, (4, 5, 7, 8))


def game(names="abc", adults="", cards=1):
    seats = tuple(Seat(name, adult=name in adults) for name in names)
    return opened(Setup(1, "normal", seats, (CARD,) * cards, "keen"))


def play(state, *actions):
    told = []
    for action in actions:
        state, outcomes = LABYRINTH.step(state, action)
        told += outcomes
    return state, told


def win(state, player):
    return play(state, Draw(), Claim(player, CARD.solutions[state.keys[player]]))


def test_l1_two_to_six_players_and_a_shuffled_deck_of_35():
    assert [len(game("abcdef"[:n]).seats) for n in range(2, 7)] == [2, 3, 4, 5, 6]
    for names in ("a", "abcdefg"):
        with pytest.raises(IllegalAction):
            game(names)
    narrations = [card.narration for card in deck(1, "normal")]
    assert len(set(narrations)) == 35
    assert deck(1, "normal") == deck(1, "normal") != deck(2, "normal")


def test_l2_the_oldest_draws_first_and_then_each_winner():
    state, told = win(game(), "c")
    assert told[0] == to.Drawn(0, "a")
    assert play(state, Draw())[1] == [to.Drawn(0, "c")]


def test_l3_the_count_is_of_chests_within_reach_of_the_entrance():
    assert (sum(CARD.rooms.values()), count(STEPS, 0)) == (10, 4)


def test_l4_passages_work_both_ways_and_walls_and_skulls_never():
    assert count(STEPS[:8], 0) - count(STEPS[:7], 0) == 1
    assert count(STEPS[:2], 3) == count((STEPS[0], Step("wall", "Hall", "Pit", 3)), 3) == 1


@pytest.mark.parametrize("colour", KEYS)
def test_l5_only_the_holder_of_its_key_passes_a_door(colour):
    steps, needs = (STEPS[0], Step(colour, "Hall", "Pit", 2)), KEYS.index(colour) + 1
    assert (count(steps, needs - 1), count(steps, needs)) == (1, 3)
    for card in deck(3, "hard"):
        assert [step.way for step in card.steps].count(colour) == 1


def test_l6_a_claim_stops_the_hunt_for_everyone():
    table = race(rivals=2)
    table.say("draw", finish=False)
    table.wait(5)
    table.say("tiger")
    table.say(f"dolphin {right(table)}")
    table.wait(2)
    assert "gong" not in table.sounds
    assert table.of("claim") == []


def test_l7_a_right_claim_wins_the_card_and_the_solution_is_told():
    assert win(game(), "b")[1][1:] == [to.Claimed("b", 4, True), to.CardWon("b", "answer")]
    table = race(piped=True)
    table.type("draw")
    card = deck(7, "normal")[0]
    told = table.type(f"tiger {right(table)}")
    named = [chests for room, chests in card.rooms.items() if f"in the {room}" in told]
    assert sum(named) == card.solutions[0]


def test_l8_a_wrong_claim_puts_the_player_out_and_leaks_nothing():
    state, _ = play(game(), Draw(), Claim("a", 5))
    assert (state.still_in, state.round.live) == (["b", "c"], True)
    with pytest.raises(IllegalAction):
        play(state, Claim("a", 4))
    verdicts = set()
    for number in (1, 12):
        table = race(piped=True)
        table.type("draw")
        verdicts.add(table.type(f"falcon {number}").partition(". ")[2])
    assert len(verdicts) == 1
    assert not any(room in next(iter(verdicts)) for room in deck(7, "normal")[0].rooms)


def test_l9_the_last_player_in_wins_without_answering():
    assert play(game(), Draw(), Claim("a", 1), Claim("c", 2))[1][-1] == to.CardWon("b", "exclusion")
    table = race(("falcon", "tiger"), piped=True)
    table.type("draw")
    table.type(f"falcon {wrong(table)}")
    assert table.of("card_won") == [{"player": "tiger", "by": "exclusion"}]


def test_l10_a_new_card_brings_everyone_back_in():
    state, _ = play(game(), Draw(), Claim("a", 1), Claim("b", 4), Draw())
    assert state.still_in == ["a", "b", "c"]


def test_l11_the_second_third_and_fourth_cards_bring_green_red_and_blue():
    state, keys = game(), []
    for _ in range(5):
        state, told = win(state, "a")
        keys.append([outcome.key for outcome in told if isinstance(outcome, to.KeyWon)])
    assert keys == [[], ["green"], ["red"], ["blue"], []]


def test_l12_keys_must_be_used_and_each_is_judged_by_their_own():
    assert tuple(count(STEPS, keys) for keys in range(4)) == CARD.solutions
    state = win(win(game(), "a")[0], "a")[0]
    _, told = play(state, Draw(), Claim("a", 4), Claim("b", 4))
    assert told[1:3] == [to.Claimed("a", 4, False), to.Claimed("b", 4, True)]
    assert play(state, Draw(), Claim("a", 5))[1][1].right


def test_l13_the_first_to_five_cards_wins():
    state = game()
    for player in "aaaabbbb":
        state, _ = win(state, player)
    assert state.winner is None
    state, told = win(state, "b")
    assert told[-1] == to.GameWon("b")
    with pytest.raises(IllegalAction):
        play(state, Draw())


def test_l14_in_the_family_variant_adults_hold_green_and_no_keys_are_won():
    state = game(adults="a")
    for player in "aaaabbbb":
        state, _ = win(state, player)
    assert state.keys == {"a": 1, "b": 0, "c": 0}


def test_a_spent_deck_is_dealt_anew():
    _, told = play(game(cards=35), *[Draw(), Pass("abc")] * 70)
    order = [outcome.card for outcome in told if isinstance(outcome, to.Drawn)]
    assert order[:35] == sorted(order[35:]) == list(range(35))
    assert order[35:] != order[:35]
