"""The door, the people of the stories, what is met next, and the lock of the day."""

import re
from datetime import timedelta

import pytest

from tests.library.solvers.evening import road_digits
from tests.library.visits import finish, open_all, state
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.rules.library.dealer import STORIES
from voice.rules.library.families import FAMILIES
from voice.script import spoken, written
from voice.script.english import digits


def visit(short=True, seed=2):
    return SimulatedSession(Start("library", seed=seed, short=short), piped=True)


@pytest.mark.parametrize("short", [True, pytest.param(False, marks=pytest.mark.long)])
def test_following_a_person_gives_their_digit_and_not_their_dial(short):
    table = visit(short)
    open_all(table)
    deal = state(table).deal
    for start, digit in zip(deal.door.emblems, deal.door.code, strict=True):
        person = deal.road(start)[0].person
        signs = re.findall(
            r"the (.+?)(?:, (?=the)| and (?=the)|\.$)", table.type(f"follow {person}")
        )
        assert road_digits(spoken(deal.door.reading), signs) == [int(digit)]
        walk = table.type(f"follow the {start}", *["next"] * (len(deal.road(start)) - 1))
        assert all(spoken(plate.told) in walk for plate in deal.road(start))
        assert "There ends the road" in walk
        assert " dial" not in walk
    assert table.type("read the second dial") == written(deal.door.facts[1].told)


def test_the_doors_first_hint_is_skipped_once_a_road_is_walked():
    table = visit()
    open_all(table)
    table.type(f"follow {state(table).people_met[0]}", "hint")
    assert table.of("hint") == [{"shelf": "door", "level": 2}]


@pytest.mark.long
def test_nothing_is_learned_early_about_anyone():
    table = visit()
    deal = state(table).deal
    for shelf in (None, *deal.shelves):
        if shelf:
            table.type(f"try {shelf.clue} on {shelf.name} with {shelf.code}", "yes")
        for person in deal.story.people:
            told = table.type(f"who is {person.name}", f"follow {person.name}", "who have i met")
            for plate in deal.road_of(person.name):
                found = plate in state(table).plates
                assert (spoken(plate.story) in told) == found
                assert found or spoken(plate.told) not in told
            assert (person.name in told) == (person.name in state(table).people_met)


@pytest.mark.long
def test_the_keeper_knows_what_it_is_only_at_the_end():
    table = visit(short=False)
    secret = spoken(state(table).deal.story.keeper)
    assert secret not in table.type("who are you")
    finish(table)
    assert secret in table.type("who are you")


@pytest.mark.long
def test_three_evenings_bring_every_story_and_every_family():
    table, deals = SimulatedSession(Start("library"), piped=True), []
    for _ in STORIES:
        deals.append(state(table).deal)
        finish(table)
        table.type("play again", "full evening")
    assert tuple(deal.story.name for deal in deals) == STORIES
    assert {s.family for deal in deals for s in deal.shelves} == {f.name for f in FAMILIES}


@pytest.mark.long
def test_the_story_that_a_short_visit_began_is_the_next_full_evenings():
    table = SimulatedSession(Start("library", short=True), piped=True)
    begun = state(table).deal.story.name
    finish(table)
    table.type("play again", "full evening")
    assert state(table).deal.story.name == begun


def daily(table, days_on=0):
    table.context.today += timedelta(days=days_on)
    told = table.type("lock of the day")
    (shelf,) = state(table).open
    assert written(shelf.reading[0]) in told
    assert written(state(table).deal.clue(shelf.clue).reading[0]) in told
    return shelf


def test_only_the_first_try_at_the_lock_of_the_day_counts():
    table = SimulatedSession(piped=True)
    shelf = daily(table)
    wrong = shelf.code[:-1] + str(int(shelf.code[-1]) % 9 + 1)
    assert digits(shelf.code) not in table.type(f"try {wrong}", "yes")
    assert "tomorrow" in table.type(f"try {shelf.code}", "yes")
    assert daily(table) == shelf
    assert digits(shelf.code) in table.type("i give up", "yes")
    assert [(r.level, r.won) for r in table.store.results("library")] == [("daily", False)]
    assert table.store.saved() == []


@pytest.mark.long
def test_days_in_a_row_are_counted():
    table = SimulatedSession(piped=True)
    told = [table.type(f"try {daily(table, gap).code}", "yes") for gap in (0, 1, 2)]
    assert ["days in a row" in each for each in told] == [False, True, False]
    assert "on three days" in table.type("records")
