"""The gentle rules, beside the printed ones."""

import pytest

from tests.library.test_rules import DEAL, FIRST, SECOND, attempt, open_shelves, other_than
from tests.library.visits import finish, state
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.script.english import digits


def visit(**options):
    return SimulatedSession(Start("library", seed=DEAL.seed, **options))


def test_a_wrong_code_adds_five_minutes_and_the_lock_stays():
    table = visit(gentle=True)
    told = attempt(table, FIRST, code=other_than(FIRST.code))
    assert table.of("penalty") == [{"minutes": 5, "reason": "wrong_code"}]
    assert digits(FIRST.code) not in told
    assert "for good" not in told
    attempt(table, FIRST)
    assert (table.of("lock_failed"), table.of("lock_opened")) == ([], [{"shelf": FIRST.name}])


def test_giving_up_is_read_back_and_then_does_as_e9_does():
    table = visit(gentle=True)
    assert digits(FIRST.code) not in table.type(
        f"examine {FIRST.name}", "give up on this one", "no"
    )
    assert digits(FIRST.code) in table.type("give up on this one", "yes")
    assert table.of("lock_failed") == [{"shelf": FIRST.name}]
    assert open_shelves(table) == [shelf.name for shelf in DEAL.shelves[1:4]]


def test_the_printed_rules_have_no_giving_up():
    table = visit()
    assert "gentle rules" in table.type(f"examine {FIRST.name}", "give up", "yes")
    assert table.of("lock_failed") == []


def test_they_are_named_after_the_first_lost_lock_only_and_outlast_the_program():
    table = visit()
    told = [attempt(table, shelf, code=other_than(shelf.code)) for shelf in (FIRST, SECOND)]
    assert ["gentle rules" in each for each in told] == [True, False]
    table.type("gentle rules", "no")
    assert not state(table).gentle
    table.type("gentle rules", "yes")
    table.close()
    assert state(SimulatedSession(Start("library", resume=True))).gentle


@pytest.mark.long
def test_they_are_named_and_chosen_at_the_set_up_and_their_records_stand_apart():
    table = SimulatedSession()
    assert "gentle rules" in table.type("library")
    table.type("gentle rules", "short visit")
    finish(table)
    table.type("play again", "short visit with printed rules")
    finish(table)
    assert [result.level for result in table.store.results("library")] == ["gentle_short", "short"]
    told = table.type("main menu", "records")
    assert "best short visit" in told
    assert "best gentle short visit" in told
