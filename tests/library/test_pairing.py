"""Fewer turns: the shelf leads on to its clue, and hints skip what has been done."""

import pytest

from tests.library.test_rules import DEAL, FIRST, SECOND, attempt
from tests.library.visits import state
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.script import written

CLUE = DEAL.clue(FIRST.clue)
READING = written(CLUE.reading[0])


@pytest.fixture
def table():
    return SimulatedSession(Start("library", seed=DEAL.seed))


def others(table):
    return [clue for clue in state(table).sharing(FIRST) if clue != CLUE]


@pytest.mark.parametrize("line", ["the {clue}", "the {token}", "{mine} goes with {token}"])
def test_a_lock_takes_four_turns(table, line):
    offer = table.say(f"examine the {FIRST.name}")
    assert all(written(clue.glance) in offer for clue in state(table).sharing(FIRST))
    assert READING in table.say(line.format(clue=CLUE.name, token=CLUE.token, mine=FIRST.token))
    table.type(f"try {FIRST.code}", "yes")
    assert table.of("lock_opened") == [{"shelf": FIRST.name}]


def test_a_wrong_insight_is_not_judged(table):
    table.type(f"examine {FIRST.name}")
    wrong = others(table)[0]
    assert written(wrong.reading[0]) in table.type(f"{FIRST.token} goes with {wrong.token}")
    assert READING in table.type(f"the {CLUE.name}")


def test_the_last_candidate_is_read_unasked(table):
    table.type(f"examine {FIRST.name}")
    told = [table.type(f"rule out the {clue.name}") for clue in others(table)]
    assert [READING in answer for answer in told] == [*[False] * (len(told) - 1), True]


@pytest.mark.long
def test_a_lock_whose_rivals_are_spent_takes_three_turns(table):
    short_cuts = 0
    for shelf in DEAL.shelves:
        alone = len(state(table).sharing(shelf)) == 1
        told = table.type(f"examine {shelf.name}")
        assert (written(DEAL.clue(shelf.clue).reading[0]) in told) == alone
        short_cuts += alone
        table.type(*([] if alone else [shelf.clue]), f"try {shelf.code}", "yes")
    assert state(table).opened == 18
    assert short_cuts == len({shelf.motif for shelf in DEAL.shelves})


def test_the_keeper_pairs_them_when_asked_and_remembers_to(table):
    table.type("pair them for me")
    table.close()
    table = SimulatedSession(Start("library", resume=True))
    assert READING in table.type(f"examine {FIRST.name}")
    table.type("let me pair them")
    assert "Which clue?" in table.type(f"examine {SECOND.name}")


def test_a_shelf_read_again_does_not_offer_its_clues_again(table):
    table.type(f"examine {FIRST.name}", FIRST.clue)
    assert written(FIRST.glance) not in table.type("read the shelf")


@pytest.mark.long
def test_hints_skip_the_pairing_only_for_a_player_with_the_right_clue(table):
    for shelf in DEAL.shelves[:6]:
        table.type(f"examine {shelf.name}", f"examine {shelf.clue}")
        told = table.type("hint")
        assert written(shelf.nudge) in told
        assert "its clue is" not in told
        assert written(shelf.hints[-1]) in table.type("hint")
        attempt(table, shelf)
    shelf = next(s for s in state(table).open if len(state(table).sharing(s)) > 1)
    rival = next(clue for clue in state(table).sharing(shelf) if clue.name != shelf.clue)
    assert "its clue is" in table.type(f"examine {shelf.name}", f"examine {rival.name}", "hint")


@pytest.mark.parametrize(("seconds", "read_again"), [(3, True), (120, False)])
def test_a_clue_chosen_before_the_shelf_is_heard_out_loses_no_fact(table, seconds, read_again):
    table.say(f"examine the {FIRST.name}", finish=False)
    table.wait(seconds)
    told = table.say(f"the {CLUE.name}")
    assert (written(FIRST.reading[-1]) in told, READING in told) == (read_again, True)
