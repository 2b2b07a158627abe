"""Whole deals, checked from the words that a player hears."""

import re
from itertools import pairwise
from random import Random

import pytest

from tests.library.solvers import evening
from voice.dialogue.library.export import deal_json
from voice.rules.library.dealer import FULL, SHORT, stack
from voice.rules.library.families import FAMILIES
from voice.rules.library.family import EASY, TAXING, USUAL, Family
from voice.script.english import digits


@pytest.mark.parametrize("seeds", [20, pytest.param(1000, marks=pytest.mark.long)])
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
        plates = [shelf["plate"] for shelf in deal["shelves"]]
        assert evening.door_code(door["reading"], plates) == door["code"], seed
        for lock in (*deal["shelves"], door):
            code = re.compile(rf"{lock['code']}|\b{digits(lock['code']).replace(', ', ',? ')}\b")
            assert not any(code.search(hint.lower()) for hint in lock["hints"]), seed


@pytest.mark.parametrize("effort", [EASY, USUAL, TAXING])
@pytest.mark.parametrize("extra", [0, 1, 20])
def test_the_dealer_takes_any_number_of_families(effort, extra):
    choice = [*FAMILIES, *(Family(f"new {n}", effort, FAMILIES[0].deal) for n in range(extra))]
    for size in (FULL, SHORT):
        stacks = [stack(Random(seed), choice, size) for seed in range(200)]
        assert {len(set(families)) for families in stacks} == {size.locks}
        assert {family for families in stacks for family in families} == set(choice)
        for efforts in ([family.effort for family in families] for families in stacks):
            assert efforts[:2] == [EASY, EASY]
            assert efforts.count(TAXING) <= size.taxing
            assert (TAXING, TAXING) not in pairwise(efforts)
