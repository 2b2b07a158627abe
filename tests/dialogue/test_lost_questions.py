"""A question stays open until it is answered or left, and words are taken as answers to it."""

import pytest

from tests.library.test_rules import DEAL, FIRST, SECOND, attempt, reach_the_door
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.script.english import digits

TWO_JOINED = ("labyrinth", "two players", "tiger five", "koala two", "koala")


@pytest.fixture
def library():
    return SimulatedSession(Start("library", seed=DEAL.seed))


def is_read_back(told):
    return told.endswith(f"on the {FIRST.name} shelf, with {digits(FIRST.code)}. Shall I try it?")


@pytest.mark.parametrize("slip", ["7", "102", "hint", "try my notes", "read the shelf"])
def test_the_question_of_the_code_outlasts_a_slip(library, slip):
    library.say(f"try {FIRST.clue} on {FIRST.name}")
    library.say(slip)
    assert is_read_back(library.say(FIRST.code))


def test_a_correction_that_cannot_fit_asks_for_the_code_again(library):
    library.say(f"try {FIRST.clue} on {FIRST.name} with {FIRST.code}")
    assert library.say("no seven").endswith("What's the code?")
    assert is_read_back(library.say(FIRST.code))


def test_a_code_of_the_wrong_length_in_one_breath_asks_nothing(library):
    assert "?" not in library.say(f"try {FIRST.clue} on {FIRST.name} with 7")


@pytest.mark.parametrize("search", ["find the clue", "search the desk", "list the clues"])
def test_the_code_waits_while_the_player_searches_for_the_clue(library, search):
    assert library.say(f"try {FIRST.code} on {FIRST.name}") == "With which clue?"
    library.say(search)
    assert is_read_back(library.say(FIRST.clue))


def test_the_code_waits_after_a_spent_clue_is_named(library):
    attempt(library, SECOND)
    library.say(f"try {FIRST.code} on {FIRST.name}")
    assert library.say(SECOND.clue) == "That clue is spent."
    assert is_read_back(library.say(FIRST.clue))


@pytest.mark.parametrize("wording", ["{}", "examine {}"])
def test_another_shelf_is_read_and_the_code_dropped_with_a_word(library, wording):
    library.say(f"try {FIRST.code} on {FIRST.name}")
    told = library.say(wording.format(SECOND.name))
    assert told.startswith(f"I'll leave {digits(FIRST.code)} untried. The {SECOND.name} shelf.")
    assert "Shall I" not in library.say(SECOND.clue)


def test_help_is_for_the_question_of_children():
    table = SimulatedSession()
    assert table.type(*TWO_JOINED).endswith("How many of you are children?")
    for asked in ("help", "where am i"):
        told = table.type(asked)
        assert "children" in told
        assert "oldest" not in told
    table.say("quit")
    table.say("no")
    assert table.type("yes") == "Who are the adults?"


def test_help_is_for_the_question_of_who_was_first():
    table = SimulatedSession(Start("labyrinth", seed=1, players=("tiger", "koala")))
    table.say("draw")
    table.say("", "reject", callers=("tiger", "koala"))
    assert table.say("help").startswith("Say who was first")


@pytest.mark.parametrize(
    ("before", "wish", "reply"),
    [
        ((*TWO_JOINED, "no"), "make it easy", "Easy."),
        ((*TWO_JOINED, "no"), "make it harder", "Hard."),
        ((*TWO_JOINED, "no"), "harder rivals", "There are no rivals"),
        ((*TWO_JOINED, "no", "start"), "make it easy", "A race keeps its level."),
        (("labyrinth", "change the level"), "make it easier", "Easy."),
        (("labyrinth",), "make it harder", "Keen rivals."),
    ],
)
def test_a_wish_for_ease_changes_what_there_is_to_change(before, wish, reply):
    table = SimulatedSession()
    table.type(*before)
    assert table.type(wish).startswith(reply)


def test_with_no_clock_nothing_is_said_to_add_minutes():
    table = SimulatedSession(Start("library", seed=DEAL.seed, clock=False))
    attempt(table, FIRST, clue=SECOND.clue)
    table.type("draw a shelf", "yes", "rules", "read it all", "how long")
    reach_the_door(table)
    table.type("try the door with 9999", "yes")
    assert table.of("escaped")
    told = table.told().lower()
    assert [w for w in ("adds ", "are added", "penalties", "the clock will") if w in told] == []
