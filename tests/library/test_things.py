"""Things that can be handled: asked for alone, and worked, through the Keeper."""

from random import Random

import pytest

from tests.library.solvers import solve
from tests.library.visits import at_shelf, deal_with, state
from tests.support.prompts import examples
from tests.support.session import SimulatedSession
from voice.dialogue.core.grammar_contexts import live
from voice.dialogue.start import Start
from voice.language import GrammarContext, grammar_for, words_of
from voice.language.typed import read_line
from voice.rules.library.families import FAMILIES
from voice.rules.library.handling import facts_of
from voice.rules.library.names import all_wordings, wordings
from voice.script import read_content, worded, written

NAMES = [family.name for family in FAMILIES]
DONE = [family.name for family in FAMILIES if family.done]
QUICK = ("tunnels",)  # The others are left to the long tests.
CALLS = {f"call {whom}": f"call {whom}" for whom in ("the vet", "the plumber", "line nine")}
MIXES = {"mix [jar] two and [jar] five": "mix two and five"}


def in_hand(family, skip=0):
    table, shelf = at_shelf(family, skip)
    table.type(f"examine {shelf.name}", f"examine {shelf.clue}")
    return table, shelf


@pytest.mark.parametrize(
    ("family", "skip"),
    [
        pytest.param(name, n, marks=[] if name in QUICK and not n else pytest.mark.long)
        for name in NAMES
        for n in range(3)
    ],
)
def test_a_lock_is_solved_from_its_facts_asked_for_one_by_one(family, skip):
    """The solver gets no reading: only the Keeper's answers, and for a lock that is done, moves."""
    table, shelf = in_hand(family, skip)

    def say(words):
        table.type(words)
        assert table.of("heard")[-1]["verdict"] == "accept", words
        return (table.context.last_message,)

    def alone(fact):
        answers = [say(f"what was the {wordings(name)[0]}")[0] for name in fact.names]
        assert worded(fact.told, terse=False) in answers, fact.names
        return fact.told

    clue = state(table).deal.clue(shelf.clue)
    halves = ([alone(fact) for fact in half.facts] for half in (shelf, clue))
    assert solve(family, *halves, say if shelf.moves else None) == {shelf.code}


@pytest.mark.long
@pytest.mark.parametrize("family", DONE)
def test_every_wording_of_a_move_is_understood_and_so_is_the_keepers_example(family):
    table, shelf = in_hand(family)
    grammar = grammar_for(table.keeper.grammar_context)
    lines = {line for move in shelf.moves for line in all_wordings(move.names)}
    lines.add(examples(written(shelf.how))[0])
    meant = {line: grammar.parse(words_of(line)) for line in lines}
    assert [line for line, intent in meant.items() if not intent or intent.name != "handle"] == []


@pytest.mark.parametrize(
    ("family", "line"),
    [
        ("riddles", "what's on {}"),
        ("tunes", "play {} again"),
    ],
)
def test_a_numbered_thing_is_asked_for_as_people_ask(family, line):
    table, shelf = in_hand(family)
    fact = shelf.facts[-1]
    assert table.type(line.format(wordings(fact.names[0])[0])) == written(fact.told)


def test_a_thing_is_found_by_a_quality():
    table, shelf = in_hand("labels")
    fact = shelf.facts[2]
    assert table.type(f"which number was {fact.names[1]}") == written(fact.told)


def test_a_reading_in_parts_is_heard_to_its_end_and_can_be_gone_back_through():
    table, shelf = at_shelf("whispers")
    told = table.type(f"examine {shelf.name}")
    assert len(shelf.reading) == 3
    assert all(written(part) in told for part in shelf.reading)
    back = table.type("back")
    assert [written(part) in back for part in shelf.reading] == [False, True, False]


def test_a_mechanism_stands_where_it_was_left_after_the_program_ends():
    table, _ = in_hand("fisherman")
    second = table.type("tell it again")
    table.close()
    resumed = SimulatedSession(Start("library", resume=True), piped=True)
    assert second in resumed.type("what have i found")
    third = resumed.type("tell it again")
    assert resumed.type("third telling").endswith(third.partition("That fish")[2])
    assert third.partition("That fish")[2] != second.partition("That fish")[2]


@pytest.mark.long
def test_the_keeper_says_how_to_work_a_lock_until_it_has_been_worked():
    table, shelf = in_hand("safe")
    how = written(shelf.how)
    assert how in table.type("read the clue")
    assert how in table.type("hint")
    table.type("spin the first wheel")
    assert how not in table.type("read the clue", "read the shelf")


@pytest.mark.long
@pytest.mark.parametrize("family", NAMES)
def test_no_thing_or_move_takes_the_words_of_a_command(family):
    deal, shelf = deal_with(family)
    commands = grammar_for(live(GrammarContext(())))
    facts = (*shelf.facts, *deal.clue(shelf.clue).facts)
    names = all_wordings(name for fact in facts for name in fact.names)
    lines = [verb + name for name in names for verb in ("", "the ", "read the ", "repeat the ")]
    lines += all_wordings(name for move in shelf.moves for name in move.names)
    assert [line for line in lines if commands.parse(words_of(line))] == []


def test_no_things_plainest_name_can_be_taken_by_a_shelf_or_a_clue():
    locks = {name: read_content(f"locks/{name}") for name in NAMES}
    clashes = []
    for family in FAMILIES:
        others = (lock["aliases"] for name, lock in locks.items() if name != family.name)
        taken = {lock["name"] for lock in locks.values()}.union(
            *others, read_content("library/pairing")["clues"]
        )
        for seed in range(12):
            puzzle = family.deal(Random(seed), locks[family.name])
            facts = (*facts_of(puzzle.on_shelf), *facts_of(puzzle.in_clue))
            names = {wordings(name)[0] for fact in facts for name in fact.names}
            clashes += [(family.name, name) for name in names & taken]
    assert set(clashes) == set()


@pytest.mark.parametrize(
    ("actions", "line", "meant"),
    [
        (CALLS, "well it's a tortoise, so give the vet a call", "call the vet"),
        (CALLS, "the plumber said so, now dial the vet", "call the vet"),
        (CALLS, "try the vet, no, sorry, the plumber", "call the plumber"),
        (CALLS, "dial line nine", "call line nine"),
        (CALLS, "don't call the vet", None),
        (CALLS, "I called the vet already", None),
        (CALLS, "try nine two four", None),
        (CALLS, "what was the vet", None),
        (MIXES, "what if I stir jar five into two", "mix two and five"),
        (MIXES, "mix jar two", None),
    ],
)
def test_a_move_is_found_in_the_players_own_words(actions, line, meant):
    grammar = grammar_for(live(GrammarContext.of("library_moves", action=actions)))
    heard = read_line(line, grammar)
    assert (heard.text if heard.verdict == "accept" else None) == meant
