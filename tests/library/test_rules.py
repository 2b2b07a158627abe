"""E1 to E15, and the cases that they leave open, played through the Keeper."""

from random import Random

import pytest

from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.rules.library.dealer import deal_library
from voice.rules.library.families import FAMILIES
from voice.script import read_content, spoken, written
from voice.script.english import digits

# Some tests need a code of three digits, and a choice of clues, among the first shelves.
DEAL = next(
    deal
    for deal in (deal_library(seed, False, read_content) for seed in range(100))
    if len(deal.shelves[0].code) == 3 and deal.shelves[0].motif != deal.shelves[1].motif
)
SHELVES = DEAL.shelves
FIRST, SECOND = SHELVES[:2]


@pytest.fixture
def table():
    return SimulatedSession(Start("library", seed=DEAL.seed))


def state(table):
    return table.context.scene.session.state


def open_shelves(table):
    return [shelf.name for shelf in state(table).open]


def other_than(code):
    return code[:-1] + str(int(code[-1]) % 9 + 1)


def attempt(table, shelf, clue=None, code=None):
    return table.type(f"try {clue or shelf.clue} on {shelf.name} with {code or shelf.code}", "yes")


def reach_the_door(table):
    for shelf in SHELVES:
        attempt(table, shelf)


def test_e1_one_team_and_no_turns_so_any_voice_or_hand_may_finish_a_move(table):
    table.say(f"try {FIRST.clue} on {FIRST.name} with {digits(FIRST.code)}")
    table.type("yes", f"try {SECOND.clue} on {SECOND.name} with {SECOND.code}")
    table.say("yes")
    assert table.of("lock_opened") == [{"shelf": FIRST.name}, {"shelf": SECOND.name}]


def test_e2_eighteen_shelves_in_a_fixed_stack_and_all_eighteen_clues_at_hand(table):
    assert len({s.name for s in SHELVES}) == len({c.name for c in DEAL.clues}) == 18
    for clue in DEAL.clues:
        assert written(clue.reading[0]) in table.type(f"examine {clue.name}")
    reach_the_door(table)
    assert [e["shelf"] for e in table.of("shelf_drawn")][-14:] == [s.name for s in SHELVES[4:]]


def test_e3_the_top_four_are_open_in_any_order(table):
    assert open_shelves(table) == [shelf.name for shelf in SHELVES[:4]]
    attempt(table, SHELVES[4])
    attempt(table, SHELVES[3])
    assert table.of("lock_opened") == [{"shelf": SHELVES[3].name}]


def test_e4_exactly_one_clue_belongs_to_each_shelf(table):
    assert sorted(shelf.clue for shelf in SHELVES) == [clue.name for clue in DEAL.clues]
    for clue in DEAL.clues:
        if clue.name != FIRST.clue:
            attempt(table, FIRST, clue=clue.name)
    assert (len(table.of("penalty")), table.of("lock_opened")) == (17, [])


def test_e5_a_lock_tells_how_many_digits_it_takes(table):
    lengths = {2: "two", 3: "three", 4: "four", 5: "five"}
    for shelf in SHELVES:
        told = table.type(f"examine {shelf.name}", "read it all")
        assert f"takes {lengths[len(shelf.code)]} digits" in told
        attempt(table, shelf)


def test_e6_codes_never_hold_a_zero(table):
    for family in FAMILIES:
        words = read_content(f"locks/{family.name}")
        assert all(set(family.deal(Random(n), words).code) <= set("123456789") for n in range(20))
    assert "zero" in attempt(table, FIRST, code=FIRST.code[:-1] + "0")
    assert table.of("lock_failed") == []


def test_e7_an_attempt_names_a_shelf_a_clue_and_a_code(table):
    table.type(f"try {FIRST.code}")
    table.type(FIRST.name)
    read_back = table.type(FIRST.clue)
    assert all(part in read_back for part in (FIRST.name, FIRST.clue, digits(FIRST.code)))
    assert table.of("lock_opened") == []
    table.type("yes")
    assert table.of("lock_opened") == [{"shelf": FIRST.name}]


def test_e8_right_clue_and_right_code_bring_the_next_shelf(table):
    attempt(table, FIRST)
    assert open_shelves(table) == [shelf.name for shelf in SHELVES[1:5]]
    assert FIRST.clue not in [clue.name for clue in state(table).clues]


def test_e9_right_clue_and_wrong_code_tell_the_code_and_bring_no_shelf(table):
    assert f"The code was {digits(FIRST.code)}" in attempt(
        table, FIRST, code=other_than(FIRST.code)
    )
    assert open_shelves(table) == [shelf.name for shelf in SHELVES[1:4]]
    assert FIRST.clue not in [clue.name for clue in state(table).clues]
    attempt(table, SECOND)
    assert open_shelves(table) == [shelf.name for shelf in SHELVES[2:5]]


@pytest.mark.parametrize("code", [FIRST.code, other_than(FIRST.code)])
def test_e10_a_wrong_clue_adds_five_minutes_and_tells_nothing(table, code):
    told = attempt(table, FIRST, SECOND.clue, code).partition("Shall I try it?")[2]
    assert [event["minutes"] for event in table.of("penalty")] == [5]
    assert "code" not in told
    assert (len(state(table).open), len(state(table).clues)) == (4, 18)


def test_e11_a_further_shelf_costs_ten_minutes(table):
    table.type("draw a shelf", "yes")
    assert [event["minutes"] for event in table.of("penalty")] == [10]
    assert len(open_shelves(table)) == 5


def test_e12_46_free_graded_hints_by_shelf_or_by_clue(table):
    counts = [len(thing.hints) for thing in (*SHELVES, DEAL.door)]
    assert (sum(counts), set(counts) <= {2, 3}) == (46, True)
    assert "its clue is" in table.type(f"hint for {FIRST.name}")
    table.type(f"hint for {FIRST.clue}")
    assert table.of("hint") == [{"shelf": FIRST.name, "level": level} for level in (1, 2)]
    assert table.of("penalty") == []


def test_e13_the_door_takes_four_digits_once_all_shelves_are_aside(table):
    line = f"try the door with {DEAL.door.code}"
    table.type(line, "yes")
    assert table.of("escaped") == []
    reach_the_door(table)
    table.type(line, "yes")
    assert len(DEAL.door.code) == 4
    assert [event["door_right"] for event in table.of("escaped")] == [True]


def test_e14_a_wrong_door_code_adds_ten_minutes_and_the_ending_is_told(table):
    reach_the_door(table)
    told = table.type(f"try the door with {other_than(DEAL.door.code)}", "yes")
    assert [(e["door_right"], e["penalty_minutes"]) for e in table.of("escaped")] == [(False, 10)]
    assert spoken(DEAL.story.ending)[-30:] in told


@pytest.mark.parametrize(
    ("clock", "minutes", "won"), [(True, 50, True), (True, 70, False), (False, 99, True)]
)
def test_e15_the_clock_is_optional_and_the_mark_is_75_with_penalties(clock, minutes, won):
    table = SimulatedSession(Start("library", seed=DEAL.seed, clock=clock))
    attempt(table, FIRST, SECOND.clue)
    table.wait(minutes * 60)
    reach_the_door(table)
    table.type(f"try the door with {DEAL.door.code}", "yes")
    assert [result.won for result in table.store.results("library")] == [won]
    assert any(sound.startswith("clock_") for sound in table.sounds) == clock


def test_with_no_shelf_open_the_keeper_offers_one(table):
    for shelf in SHELVES[:4]:
        told = attempt(table, shelf, code=other_than(shelf.code))
    assert "ten minutes" in told


def test_what_is_no_attempt_costs_nothing_and_asks_nothing(table):
    attempt(table, FIRST)
    before = state(table)
    for shelf, clue, code in (
        (SECOND, SECOND.clue, SECOND.code + "1"),
        (SHELVES[9], SHELVES[9].clue, SHELVES[9].code),
        (FIRST, FIRST.clue, FIRST.code),
        (SECOND, FIRST.clue, SECOND.code),
    ):
        assert "Shall I" not in attempt(table, shelf, clue, code)
    assert (state(table).aside, state(table).penalties) == (before.aside, ())


def test_a_hint_for_a_clue_whose_shelf_is_in_the_stack_says_only_that(table):
    assert SHELVES[9].name not in table.type(f"hint for {SHELVES[9].clue}")
    assert table.of("hint") == []


def test_resuming_drops_a_read_back_and_keeps_the_notebook(table):
    table.type(f"examine {FIRST.name}", "note four seven", f"try {FIRST.clue} with {FIRST.code}")
    table.close()
    again = SimulatedSession(Start("library", resume=True))
    again.type("yes")
    assert again.of("lock_opened") == []
    assert "four, seven" in again.type("read my notes").lower()


def test_a_pause_and_a_read_back_stop_the_clock(table):
    for stop, go in (("pause", "continue"), ("draw a shelf", "no")):
        table.type(stop)
        table.wait(3000)
        table.type(go)
    assert table.context.clock.played < 60


@pytest.mark.parametrize(
    "words", ["four seven two", "four seventy-two", "four hundred and seventy-two", "472", "4 7 2"]
)
def test_codes_come_as_people_say_them(table, words):
    shelf = next(shelf for shelf in SHELVES[:4] if len(shelf.code) == 3)
    assert "with four, seven, two" in table.type(f"try {shelf.clue} on {shelf.name} with {words}")
    assert "with four, seven, three" in table.type("no, four seven three")
