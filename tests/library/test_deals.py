"""Whole deals, checked from the words that a player hears."""

import re
from itertools import combinations, pairwise
from random import Random

import pytest

from tests.library.solvers import evening
from voice.dialogue.library.export import deal_json
from voice.rules.library.dealer import FULL, SHORT, STORIES, deal_daily, deal_library, stack
from voice.rules.library.families import FAMILIES
from voice.rules.library.family import EASY, TAXING, USUAL, Family
from voice.rules.library.names import bare
from voice.script import read_content, spoken
from voice.script.english import digits


@pytest.mark.parametrize("seeds", [12, pytest.param(1000, marks=pytest.mark.long)])
@pytest.mark.parametrize("short", [False, True])
def test_each_shelf_has_one_clue_the_door_one_code_and_no_hint_a_code(short, seeds):
    for seed in range(seeds):
        deal = deal_json(seed, short)
        looks = {clue["name"]: clue["look"] for clue in deal["clues"]}
        places = {}
        for clue in deal["clues"]:
            places.setdefault(clue["place"], []).append(clue["look"])
        assert [len(clues) for clues in places.values()] == [2 if short else 6] * 3
        for shelf in deal["shelves"]:
            sharing = evening.sharing_motif(shelf["look"], places)
            assert len(sharing) in (2, 3), seed
            assert evening.fitting(shelf["look"], sharing) == [looks[shelf["clue"]]], seed
        door = deal["door"]
        found = [(shelf["story"], shelf["plate"]) for shelf in deal["shelves"]]
        assert evening.door_codes(door["reading"], found) == {door["code"]}, seed
        for lock in (*deal["shelves"], door):
            code = re.compile(rf"{lock['code']}|\b{digits(lock['code']).replace(', ', ',? ')}\b")
            assert not any(code.search(hint.lower()) for hint in lock["hints"]), seed


@pytest.mark.parametrize("effort", [EASY, USUAL, TAXING])
@pytest.mark.parametrize("extra", [0, 1, 20])
def test_the_dealer_takes_any_number_of_families(effort, extra):
    choice = [*FAMILIES, *(Family(f"new {n}", effort, FAMILIES[0].deal) for n in range(extra))]
    for size in (FULL, SHORT):
        stacks = [stack(Random(seed), choice, size) for seed in range(120)]
        assert {len(set(families)) for families in stacks} == {size.locks}
        assert {family for families in stacks for family in families} == set(choice)
        for efforts in ([family.effort for family in families] for families in stacks):
            assert efforts[:2] == [EASY, EASY]
            assert efforts.count(TAXING) <= size.taxing
            assert (TAXING, TAXING) not in pairwise(efforts)


def test_an_evening_pairs_in_six_ways_or_more_and_every_story_is_dealt():
    content = read_content("library/pairing")
    ways = {bare(t): w["name"] for w in content["ways"] for s in w["sets"] for t in s["pairs"]}
    deals = [deal_library(seed, False, read_content) for seed in range(8)]
    assert all(len({ways[shelf.token] for shelf in deal.shelves}) >= 6 for deal in deals)
    assert {deal.story.name for deal in deals} == set(STORIES)


@pytest.mark.parametrize("name", STORIES)
def test_every_memory_names_its_person_and_nobody_else(name):
    people = read_content(f"library/stories/{name}")["people"]
    names = [person["name"] for person in people]
    for person in people:
        assert sorted(rank for rank, _ in person["lines"]) == list(range(1, 8))
        for _, line in person["lines"]:
            assert [name for name in names if name in line] == [person["name"]], line


def test_the_lock_of_the_day_goes_through_every_family():
    days = [deal_daily(day, read_content) for day in range(739_000, 739_000 + len(FAMILIES))]
    assert {shelf.family for deal in days for shelf in deal.shelves} == {f.name for f in FAMILIES}


@pytest.mark.parametrize("seed", range(8))
def test_no_digit_of_the_door_comes_out_with_a_sign_left_off_its_road(seed):
    deal = deal_library(seed, False, read_content)
    roads = [[plate.start for plate in deal.road(start)] for start in deal.door.emblems]
    assert sum(map(len, roads)) == 18
    for road, digit in zip(roads, deal.door.code, strict=True):
        for fewer in combinations(road, len(road) - 1):
            assert evening.road_digits(spoken(deal.door.reading), fewer) != [int(digit)]


def test_each_tale_comes_off_the_stack_in_its_true_order():
    deal = deal_library(0, False, read_content)
    for person in deal.story.people:
        plates = [shelf.plate for shelf in deal.shelves if shelf.plate.person == person.name]
        assert plates == deal.road_of(person.name)
