"""The lesson, practice, and the card of the day."""

import pytest

from tests.support.session import SimulatedSession
from voice.rules.labyrinth.card import route


def answer(table):
    scene = table.context.scene
    return scene.card.solutions[scene.keys]


def at(place, **options):
    table = SimulatedSession(**options)
    table.say(place)
    return table


@pytest.mark.parametrize("seed", range(10))
def test_the_lesson_brings_one_new_idea_a_card_and_then_a_race(seed):
    table, ideas = at("lesson", seed=seed), []
    assert len(table.context.scene.card.rooms) == 3
    for _ in range(4):
        ideas.append({"late" if s.late else s.way for s in table.context.scene.card.steps})
        told = table.say(str(answer(table)))
    plain = {"entrance", "open"}
    assert [idea - plain for idea in ideas[:3]] == [set(), {"skull"}, {"green", "red"}]
    assert "late" in ideas[3]
    assert told.endswith("Shall we race?")
    assert "easy level" in table.say("yes")


def test_a_learner_who_is_wrong_twice_is_shown_the_way_and_goes_on():
    table = at("lesson")
    assert "Try again" in table.say("twelve")
    assert "Let's walk it" in table.say("twelve")
    assert len(table.of("card_drawn")) == 2


@pytest.mark.parametrize(("words", "keys"), [("no keys", 0), ("two keys", 2), ("all keys", 3)])
def test_practice_walks_and_tests_with_any_keys(words, keys):
    table = at("practice")
    table.say("hard")
    table.say(words)
    card = table.context.scene.card
    table.say("walk the card")
    for step, room in route(card, keys)[1:]:
        here = step.origin if room == step.room else step.room
        table.say(f"go to the {here}")
        told = table.say(next(point for point, _, to in card.ways_from(here) if to == room))
    assert "every room you can reach" in told
    table.say(str(card.solutions[keys]))
    assert table.of("claim")[-1]["right"]


def test_a_walker_is_stopped_by_walls_skulls_and_locked_doors():
    table = at("practice")
    card, stopped = table.context.scene.card, set()
    for step, room in route(card, 0):
        table.say(f"go to the {step.origin or room}")
        table.say(f"go to the {room}")
        ways = {point: way for point, way, _ in card.ways_from(room)}
        for point in ("north", "east", "south", "west"):
            if ways.get(point) != "open":
                table.say(point)
                stopped.add(ways.get(point, "wall"))
                assert f"You are in the {room}" in table.say("where am i")
    assert {"wall", "skull", "green"} <= stopped


def test_the_card_of_the_day_is_the_same_for_all_and_only_the_first_try_counts():
    first = at("card of the day", seed=1)
    card = first.context.scene.card
    first.say("twenty")
    first.say("no")
    first.say(str(answer(first)))
    first.say("yes")
    again = at("card of the day", seed=2)
    assert again.context.scene.card == card
    again.type("twenty")
    assert again.say("records") == "Card of the day: one right in one day."
