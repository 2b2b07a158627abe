"""The expedition's route and rules."""

import msgspec
import pytest

from voice.rules.engine import IllegalAction
from voice.rules.expedition import game
from voice.rules.expedition.game import EXPEDITION, GiveAnswer, GiveUp, NextCard
from voice.rules.expedition.ideas import IDEAS
from voice.rules.expedition.journey import DayBegun, Departure, JourneyEntry, set_out
from voice.rules.expedition.route import STAGES

WIN = object()


def after(*moves, journey=None, entries=None):
    journey = journey or set_out(Departure(1, day=10))
    for move in moves:
        move = GiveAnswer(journey.hand.card.answer) if move is WIN else move
        journey, made = EXPEDITION.step(journey, move)
        if entries is not None:
            entries += made
    return journey


def fitted_card():
    return after(NextCard(), WIN, NextCard())


def test_there_are_thirty_stages_or_more_and_each_idea_is_taught_before_it_is_used():
    assert len(STAGES) >= 30
    taught = []
    for stage in STAGES:
        taught += [stage.idea] if stage.teaches else []
        assert {idea for kind in stage.kinds for idea in kind} <= set(taught)
    assert sorted(taught) == sorted(IDEAS)
    assert len(taught) >= 8


def test_a_first_miss_leaves_the_card_open_and_a_second_ends_it():
    once = after(GiveAnswer("40"), journey=fitted_card())
    assert once.live
    twice = after(GiveAnswer("41"), journey=once)
    assert (twice.live, twice.place, twice.won) == (False, 0, 1)
    assert twice.size < once.size


def test_the_same_wrong_answer_costs_only_once():
    with pytest.raises(IllegalAction, match="tried"):
        after(GiveAnswer("40"), GiveAnswer("40"), journey=fitted_card())


def test_a_mishearing_that_is_taken_back_costs_nothing():
    mended = after(GiveAnswer("40"), game.TakeBack(), WIN, journey=fitted_card())
    assert mended == after(WIN, journey=fitted_card())


def test_cards_grow_only_after_a_right_answer_with_no_help():
    start = fitted_card()
    assert after(WIN, journey=start).size > start.size
    assert after(game.TakeHelp(hint=True), WIN, journey=start).size == start.size
    assert after(GiveAnswer("40"), WIN, journey=start).size < start.size


def test_a_player_who_never_answers_still_reaches_the_end():
    journey = after(*[NextCard(), GiveUp()] * game.LOSSES_BEFORE_A_DETOUR * len(STAGES))
    assert journey.over
    with pytest.raises(IllegalAction, match="over"):
        after(NextCard(), journey=journey)


def test_a_day_counts_once_and_a_clock_set_back_counts_for_nothing():
    assert after(DayBegun(10), DayBegun(11), DayBegun(11), DayBegun(3)).days == 2


def test_the_entries_alone_restore_a_journey():
    entries = []
    moves = [NextCard(), WIN, NextCard(), GiveAnswer("40"), game.TakeHelp(True), game.Resize(True)]
    journey = after(*moves, entries=entries)
    read = msgspec.json.decode(msgspec.json.encode(entries), type=list[JourneyEntry])
    assert EXPEDITION.replay(set_out(Departure(1, day=10)), read) == journey
