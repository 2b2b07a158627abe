"""Playing without paper: searching, the notebook, hints and explanations."""

import pytest

from tests.library.test_rules import DEAL, FIRST, SECOND, attempt, reach_the_door, state
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.script import spoken, written
from voice.script.english import digits


@pytest.fixture
def table():
    return SimulatedSession(Start("library", seed=DEAL.seed))


def named_clues(told):
    return {clue.name for clue in DEAL.clues if written(clue.look) in told}


def test_a_search_offers_two_or_three_clues_with_the_right_one_among_them(table):
    for shelf in state(table).open:
        offered = named_clues(table.type(f"find the clue for {shelf.name}"))
        assert shelf.clue in offered
        assert len(offered) in (2, 3)


def test_the_places_hold_every_clue_in_lists_of_five_at_most(table):
    places = {clue.place for clue in DEAL.clues}
    parts = [table.type(line) for place in places for line in (f"search the {place}", "next")]
    assert max(len(named_clues(part)) for part in parts) <= 5
    assert len(named_clues(" ".join(parts))) == 18


def test_a_spent_clue_is_offered_no_more(table):
    attempt(table, FIRST)
    assert FIRST.clue not in named_clues(table.type(f"which clues mention {FIRST.motif}"))


@pytest.mark.parametrize(
    ("lines", "page"),
    [
        (["note 4", "note 7"], "four, seven"),
        (["note 4", "note 123"], "one, two, three"),
        (["the third digit is 2"], "blank, blank, two"),
        (["note 47", "the first digit is 2", "scratch that"], "four, seven"),
        (["note 47", "clear my notes", "undo"], "four, seven"),
        (["note 47", "the fifth digit is 2"], "four, seven"),
        (["note 47", f"examine {SECOND.name}", "note 9"], "four, seven"),
    ],
)
def test_each_shelf_has_a_page_that_outlasts_the_program(table, lines, page):
    table.type(f"examine {FIRST.name}", *lines)
    table.close()
    resumed = SimulatedSession(Start("library", resume=True))
    assert f"You noted {page}." in resumed.type(f"my notes for {FIRST.name}")


def test_pairing_and_ruling_out_are_free_and_never_judged(table):
    table.type(f"pair the {SECOND.clue} with {FIRST.name}", f"rule out the {FIRST.clue}")
    notes = table.type("my notes")
    assert f"paired it with the {SECOND.clue}" in notes
    assert f"Ruled out: the {FIRST.clue}" in notes
    assert not table.of("penalty")


@pytest.mark.parametrize("back", [["try {code} on {shelf}"], ["{shelf}", "try {code}"]])
def test_a_shelf_keeps_the_clue_last_read_with_it(table, back):
    for shelf in (FIRST, SECOND):
        table.type(f"examine {shelf.name}", f"examine {shelf.clue}")
    table.type(*(line.format(code=FIRST.code, shelf=FIRST.name) for line in back), "yes")
    assert table.of("lock_opened") == [{"shelf": FIRST.name}]


def test_the_clue_in_a_read_back_can_be_corrected(table):
    table.type(f"try {SECOND.clue} on {FIRST.name} with {FIRST.code}")
    table.type(f"no, use the {FIRST.clue}", "yes")
    assert (table.of("lock_opened"), table.of("penalty")) == ([{"shelf": FIRST.name}], [])


def test_hints_go_up_a_step_at_a_time_and_can_be_heard_again(table):
    table.type(f"examine {SECOND.name}")
    assert len(state(table).candidates(SECOND)) > 1
    for hint in SECOND.hints:
        assert written(hint) in table.type("give me a nudge")
    again = table.type("read the hints again")
    assert all(written(hint) in again for hint in SECOND.hints)


def test_a_lock_is_explained_only_once_it_is_set_aside(table):
    assert digits(FIRST.code) not in table.type(f"why {FIRST.name}")
    attempt(table, FIRST)
    assert digits(FIRST.code) in table.type("why")


def test_bare_digits_are_a_code_when_typed_but_not_when_overheard(table):
    table.type(f"examine {FIRST.name}", f"examine {FIRST.clue}")
    table.say("repeat")
    assert "Shall I try it?" not in table.say(digits(FIRST.code))
    assert "Shall I try it?" in table.type(FIRST.code)
    table.type("yes")
    assert table.of("lock_opened") == [{"shelf": FIRST.name}]


def test_the_story_is_told_whole_at_the_end(table):
    reach_the_door(table)
    table.type(f"try {DEAL.door.code}", "yes")
    told = table.type("tell the story", "read it all")
    assert all(spoken(shelf.plate.story) in told for shelf in DEAL.shelves)
