"""The everyday counts that puzzles lean on, which a player may never have seen."""

import pytest

from tests.language.test_in_hand import holding
from voice.language.words import DIGITS
from voice.script import read_content

FACTS = read_content("facts")


def test_every_carved_creature_has_its_legs_told():
    for creature, legs in read_content("locks/legs")["legs"].items():
        assert f"has {DIGITS[legs] if legs else 'no'} legs" in FACTS[creature.split()[1]]


def test_every_sign_at_the_door_has_its_number_told():
    signs = read_content("library/door")["rules"]["lone_number"]["signs"]
    for number, names in signs.items():
        for name in names:
            assert DIGITS[int(number)] in FACTS[name].split()


@pytest.mark.usefixtures("model")
@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("How many legs does a camel have?", "A camel has four legs."),
        ("how many legs have spiders got", "A spider has eight legs."),
        ("I've never seen a rainbow. How many colours is it meant to have?", "seven colours"),
        ("how many days are there in a school week", "A school week has five days."),
        ("how many legs has a centipede got", "no way to look that up"),
        ("is a penguin a bird", "no way to look that up"),
    ],
)
def test_a_count_is_told_only_when_it_is_asked_for_and_known(line, told):
    table, _ = holding("legs")
    assert told in table.type(line)
