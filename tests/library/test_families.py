"""What every puzzle family must be: solvable from its telling, one way only, and short."""

import re
from collections import Counter
from functools import cache
from itertools import groupby, product
from random import Random

import pytest

from tests.library.solvers import handling, solve
from voice.rules.library.families import FAMILIES
from voice.rules.library.handling import facts_of
from voice.rules.library.writer import Writer
from voice.script import Pause, Sound, read_content, spoken, worded, written
from voice.script.english import number

FIGURES = {number(digit): str(digit) for digit in range(1, 10)}
every_family = pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
some_and_many_seeds = pytest.mark.parametrize(
    "seeds", [8, pytest.param(1000, marks=pytest.mark.long)]
)


def words_of(family):
    return read_content(f"locks/{family.name}")


@cache
def dealt(family, seed):
    return family.deal(Random(seed), words_of(family))


def deals(family, seeds):
    return [dealt(family, seed) for seed in range(seeds)]


def solved(family, puzzle, terse=False):
    shelf, clue = (tuple(worded(p, terse) for p in half) for half in (puzzle.shelf, puzzle.clue))
    return solve(family.name, shelf, clue, handling(puzzle.moves, terse))


def told_by(puzzle, half):
    """All that can be learned from one half. The moves belong to the shelf."""
    return puzzle.clue if half == "clue" else (puzzle.shelf, puzzle.moves)


def holds(text, code):
    """Whether the code's digits come one after another in the text, whatever words lie between."""
    tokens = re.findall(r"[a-z]+|\d", text.lower())
    return code in "".join(FIGURES.get(t, t) for t in tokens if t in FIGURES or t.isdigit())


class Redealt(Random):
    """Makes the same draws as `Random(seed)`, but for `span` in a row, made afresh."""

    def __new__(cls, seed, draw, salt, span=1):
        return super().__new__(cls)

    def __init__(self, seed, draw, salt, span=1):
        super().__init__(seed)
        self._left, self._span, self._other = draw, span, Random(f"{seed} {salt}")

    def _either(self, usual, fresh):
        self._left -= 1
        return fresh() if -self._span <= self._left < 0 else usual

    def choice(self, things):
        return self._either(super().choice(things), lambda: self._other.choice(things))

    def sample(self, things, k):
        return self._either(super().sample(things, k), lambda: self._other.sample(things, k))

    @property
    def spent(self):
        return self._left < 0


def rivals(family, seed, likely_draws):
    """Deals that differ from the seed's by a draw or two. Those that served before come first."""
    for draw, salt in product([draw for draw, _ in likely_draws.most_common(3)], range(2)):
        yield draw, family.deal(Redealt(seed, draw, salt), words_of(family))
    for span, salt in product((1, 2), range(2, 40)):
        for draw in range(1000):
            rng = Redealt(seed, draw, salt, span)
            yield draw, family.deal(rng, words_of(family))
            if not rng.spent:
                break


def test_there_are_27_families_and_six_are_done_and_no_name_is_shared():
    assert len({family.name for family in FAMILIES}) == len(FAMILIES) >= 27
    assert sum(family.done for family in FAMILIES) >= 6
    assert all(family.done == bool(dealt(family, 0).moves) for family in FAMILIES)
    names = [n for f in FAMILIES for n in (words_of(f)["name"], *words_of(f)["aliases"])]
    assert len(names) == len(set(names))


def test_codes_have_two_to_five_digits_and_mostly_three():
    lengths = Counter(len(puzzle.code) for family in FAMILIES for puzzle in deals(family, 40))
    assert set(lengths) == {2, 3, 4, 5}
    assert lengths[3] > lengths.total() / 2


@every_family
@some_and_many_seeds
def test_the_solver_finds_only_the_dealt_code_in_full_and_terse_wording(family, seeds):
    for seed, puzzle in enumerate(deals(family, seeds)):
        assert re.fullmatch("[1-9]{2,5}", puzzle.code), seed
        assert solved(family, puzzle) == {puzzle.code}, seed
        assert solved(family, puzzle, terse=True) == {puzzle.code}, seed


@every_family
@some_and_many_seeds
@pytest.mark.parametrize("half", ["shelf", "clue"])
def test_neither_half_alone_fixes_the_code(family, seeds, half):
    """Some other deal tells this half word for word, and solves to a different code."""
    likely_draws = Counter()
    for seed, puzzle in enumerate(deals(family, seeds)):
        for draw, rival in rivals(family, seed, likely_draws):
            if told_by(rival, half) == told_by(puzzle, half) and rival.code != puzzle.code:
                assert solved(family, rival) == {rival.code}, seed
                likely_draws[draw] += 1
                break
        else:
            pytest.fail(f"the {half} of seed {seed} gives the code away")


@every_family
@pytest.mark.long
def test_there_are_sixty_codes_and_none_is_common(family):
    codes = Counter(puzzle.code for puzzle in deals(family, 1000))
    assert len(codes) >= 60
    assert max(codes.values()) <= 50


@every_family
def test_every_twist_is_dealt_and_changes_what_is_told(family):
    twists = words_of(family)["twists"]
    assert len(twists) >= 2
    assert {puzzle.twist for puzzle in deals(family, 40)} == set(twists)
    for seed in range(2):
        twisted = (family.deal(Redealt(seed, 0, salt), words_of(family)) for salt in range(20))
        told = {puzzle.twist: (puzzle.shelf, puzzle.clue, puzzle.moves) for puzzle in twisted}
        assert len(set(told.values())) == len(twists), seed


@every_family
def test_a_seed_always_deals_the_same(family):
    assert family.deal(Random(7), words_of(family)) == dealt(family, 7)


def test_a_code_is_noticed_in_figures_or_words():
    assert holds("Try 472.", "472")
    assert holds("Four, then seven, and last of all two.", "472")
    assert not holds("Four, then two, then seven.", "472")


@every_family
@some_and_many_seeds
def test_no_hint_holds_the_code(family, seeds):
    for seed, puzzle in enumerate(deals(family, seeds)):
        for hint, terse in product(puzzle.hints, (False, True)):
            text = written(worded(hint, terse))
            assert text and not holds(text, puzzle.code), (seed, text)


@every_family
@some_and_many_seeds
def test_parts_are_short(family, seeds):
    for seed, puzzle in enumerate(deals(family, seeds)):
        for part in puzzle.shelf + puzzle.clue:
            facts = [item for item in worded(part, True) if not isinstance(item, Pause)]
            runs = [kind for kind, _ in groupby(facts, type) if kind is Sound]
            assert facts and len(runs) <= 5, seed
            assert len(spoken(facts).split()) <= 75, seed
            assert len(spoken(part).split()) <= 95, seed


@every_family
@some_and_many_seeds
def test_the_solver_needs_nothing_that_has_no_name(family, seeds):
    """`test_things.py` asks the Keeper for each thing by its names."""
    for seed, puzzle in enumerate(deals(family, seeds)):
        halves = ([fact.told for fact in facts_of(h)] for h in (puzzle.on_shelf, puzzle.in_clue))
        assert solve(family.name, *halves, handling(puzzle.moves)) == {puzzle.code}, seed


@every_family
def test_no_move_holds_more_than_a_part_may(family):
    for move in (move for puzzle in deals(family, 12) for move in puzzle.moves):
        assert len(spoken(move.told).split()) <= 45


def test_a_list_of_more_than_five_items_is_refused():
    writer = Writer(Random(0), {"twists": {"plain": {}}, "peg": "Peg {peg}."})
    assert len(writer.things("peg", peg=range(1, 6))) == 5
    with pytest.raises(ValueError, match="parts of five"):
        writer.things("peg", peg=range(1, 7))


@every_family
def test_every_sound_exists_and_has_a_written_form_of_its_own(family):
    for puzzle in deals(family, 40):
        parts = (*puzzle.shelf, *puzzle.clue, *(move.told for move in puzzle.moves))
        sounds = {i for part in parts for i in part if isinstance(i, Sound)} - {Sound("footstep")}
        assert {sound.name for sound in sounds} <= set(read_content("sounds")["puzzles"])
        assert len({written((sound,)) for sound in sounds}) == len(sounds)


@every_family
def test_no_markup_is_left_in_what_is_told(family):
    for puzzle in deals(family, 40):
        scripts = [*puzzle.shelf, *puzzle.clue, *puzzle.hints, puzzle.why]
        scripts += [puzzle.how, *(move.told for move in puzzle.moves)] if puzzle.moves else []
        for script, terse in product(scripts, (False, True)):
            text = spoken(worded(script, terse))
            assert re.fullmatch(r"""[A-Z][A-Za-z ,.:?!"'-]*[.?!]""", text), text


def test_an_hourglass_is_too_long_to_be_multiplied_by_the_children():
    """So a player who multiplies everything gets no code, and loses no lock."""
    for twist in read_content("locks/sand")["twists"].values():
        assert min(twist["minutes"]["together"]) * twist["children"] > 9
