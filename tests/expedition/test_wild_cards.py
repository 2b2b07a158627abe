"""Wild cards are told differently, and are solved as the race's rules say."""

from functools import cache

import pytest

from tests.support.expedition_solver import COLOURS, haul, listen
from tests.support.explorers import skip_to
from tests.support.racers import right, state_of
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.rules.expedition.wild import WILD_IDEAS, with_wild_cards
from voice.rules.labyrinth.dealer import deal
from voice.script import read_content, written


@cache
def deck(level, seed=1):
    return deal(seed, level, read_content("labyrinth/cards"))


def check(cards, idea):
    wild = [card for card in cards if card.wild]
    for card in wild:
        text = written(tuple(item for step in card.steps for item in step.told))
        notes = listen(
            text[text.index("You ", text.index("You can") + 1 if idea == "slide" else 0) :]
        )
        assert tuple(haul(notes, COLOURS[:keys]) for keys in range(4)) == card.solutions, text
    return len(wild)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("idea", WILD_IDEAS)
def test_a_wild_card_is_solved_from_its_narration_for_every_set_of_keys(idea, level):
    wild = check(with_wild_cards(deck(level), [idea], 1), idea)
    has_no_place = (idea, level) == ("lever", "easy")  # A lever stands in for a late passage.
    assert wild == 0 if has_no_place else wild >= 10


@pytest.mark.long
@pytest.mark.parametrize("idea", WILD_IDEAS)
def test_the_wild_cards_of_ten_decks(idea):
    decks = (deck(("normal", "hard")[seed % 2], seed) for seed in range(10))
    assert sum(check(with_wild_cards(cards, [idea], 1), idea) for cards in decks) >= 100


def test_only_ideas_that_were_met_are_dealt_and_they_take_turns():
    cards = with_wild_cards(deck("normal"), ["flood", "clinks", "door_sounds"], 1)
    assert {card.wild for card in cards[:4:2]} == {""}
    assert {card.wild for card in cards[1:4:2]} == {"clinks", "door_sounds"}
    assert {card.wild for card in cards} == {"", "clinks", "door_sounds"}
    assert with_wild_cards(deck("normal"), [], 1) == deck("normal")


def having_met(place):
    table = SimulatedSession(Start("expedition", seed=1), piped=True)
    skip_to(place)(table)
    table.type("next", "pass", "main menu")
    return table


def test_wild_cards_must_first_be_won():
    table = having_met(0)
    assert "no wild cards yet" in table.type("labyrinth", "wild cards")
    table.type("start")
    assert not any(card.wild for card in state_of(table).setup.cards)
    assert "no wild cards yet" in SimulatedSession(Start("labyrinth", wild=True)).told()


def test_a_wild_card_is_raced_for_saved_and_remembered():
    table = having_met(12)
    assert "With wild cards" in table.type("a labyrinth race with wild cards")
    table.type("no wild cards", "with wild cards", "start", "draw")
    table.type(f"falcon {right(table)}")
    assert "Wild card: levers" in table.type("draw")
    table.close()
    table = SimulatedSession(Start("labyrinth", resume=True), piped=True)
    lever = next(step for step in state_of(table).card.steps if "A lever" in written(step.told))
    assert "A lever" in table.type(f"where does the {lever.origin} lead")
    table.type(f"falcon {right(table)}")
    assert table.of("card_won") == [{"player": "falcon", "by": "answer"}]
    assert "passage" not in table.type("why")
    table.type("main menu", "same as last time")
    assert any(card.wild for card in state_of(table).setup.cards)
