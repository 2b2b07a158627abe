"""Every kind of expedition card can be solved by ear, and none by guessing."""

from collections import Counter, defaultdict
from random import Random

import pytest

from tests.support.expedition_solver import listen, solve
from tests.support.explorers import narration
from voice.dialogue.expedition.export import deal_json
from voice.rules.expedition import fitting
from voice.rules.expedition.dealer import deal_card
from voice.rules.expedition.ideas import IDEAS
from voice.rules.expedition.route import STAGES
from voice.script import worded, written

KINDS = list(dict.fromkeys(kind for stage in STAGES for kind in stage.kinds))
TAUGHT = [stage.kinds[0] for stage in STAGES if stage.teaches]
each_kind = pytest.mark.parametrize("kind", KINDS, ids="+".join)


def sizes(kind):
    return range(fitting.fewest_rooms(kind), fitting.most_rooms(kind) + 1)


def cards(kind, seeds, rooms=None, teaching=False):
    """A card for each seed. The sizes take turns, unless one is given."""
    for seed in range(seeds):
        size = rooms or sizes(kind)[seed % len(sizes(kind))]
        yield deal_card(kind, size, Random(f"{kind} {seed}"), teaching)


def commonest_share(answers):
    """The share of the commonest answer, and the most that it may be."""
    counts = Counter(answers)
    total = counts.total()
    chance = 1 / len(counts)
    noise = 3 * (chance * (1 - chance) / total) ** 0.5
    return max(counts.values()) / total, chance + noise if len(counts) <= 3 else 0.35


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (
            "You enter the Hall: one chest. Above it, at the top of a slide, the Barn: two chests. "
            "From the Hall, a slide drops to the Cave: three chests. "
            "How many chests can you reach?",
            "4",
        ),
        (
            "You enter the Hall. [clink] From there, a gate to the Barn. [clink, clink] "
            "Beside the Hall, behind a skull, the Cave: empty. "
            "A lever in the Cave opens the gate to the Barn. How many chests can you reach?",
            "1",
        ),
        (
            "You enter the Hall. North of that, the Barn. East of that, the Cave. "
            "Edwin sets out from the Cave. He goes west. He goes south. Which room is he in?",
            "hall",
        ),
    ],
)
def test_the_solver_answers_cards_that_were_worked_out_on_paper(text, answer):
    assert solve(text) == answer


@each_kind
def test_the_narration_alone_gives_the_one_answer_at_every_size(kind):
    for card in cards(kind, 20):
        assert solve(narration(card)) == card.answer.lower(), narration(card)
        assert tuple(listen(narration(card)).chests) == card.rooms
        assert worded(card.reading, terse=True) == worded(card.reading, terse=False)
        assert len(narration(card).split()) <= 30 + 14 * len(card.rooms)


@pytest.mark.parametrize("kind", TAUGHT, ids="+".join)
def test_a_teaching_card_is_tiny(kind):
    for card in cards(kind, 5, IDEAS[kind[0]].tiny, teaching=True):
        assert len(narration(card).split()) <= 60
        assert solve(narration(card)) == card.answer.lower()


@pytest.mark.parametrize(
    ("idea", "words"), [("passage", "A passage"), ("lever", "A lever"), ("key", "key")]
)
def test_a_teaching_card_cannot_be_answered_without_its_idea(idea, words):
    for card in cards((idea,), 10, 3, teaching=True):
        without = ". ".join(part for part in narration(card).split(". ") if words not in part)
        assert solve(without) != card.answer


def test_a_question_about_a_room_names_both_ends_of_its_ways():
    for card in cards(("lever",), 10):
        for clause in card.clauses:
            assert all(room in written(card.about(clause.rooms[-1])) for room in clause.rooms)


@pytest.mark.parametrize("kind", [("lever",), ("shortest",), ("best_key",)], ids="+".join)
def test_the_commonest_answer_does_not_pay(kind):
    share, most = commonest_share(card.answer for card in cards(kind, 150, 7))
    assert share < most


@pytest.mark.long
@each_kind
def test_a_thousand_seeds_are_solved_and_the_commonest_answer_does_not_pay(kind):
    dealt = list(cards(kind, 1000))
    assert [card for card in dealt if solve(narration(card)) != card.answer.lower()] == []
    share, most = commonest_share(card.answer for card in dealt)
    print(f"{'+'.join(kind)}: {share:.1%}")
    assert share < most


@pytest.mark.long
@each_kind
def test_the_commonest_answer_does_not_pay_on_the_smallest_cards(kind):
    share, most = commonest_share(card.answer for card in cards(kind, 150, sizes(kind)[0]))
    print(f"{'+'.join(kind)}: {share:.1%}")
    assert share < most


@pytest.mark.long
def test_the_printed_deals_are_solved_and_no_idea_has_a_likely_answer():
    answers = defaultdict(list)
    for seed in range(100):
        for card in (card for stage in deal_json(seed)["stages"] for card in stage["cards"]):
            assert solve(card["narration"]) == card["answer"], card["narration"]
            answers[card["ideas"][0]].append(card["answer"])
    shares = {idea: commonest_share(given) for idea, given in answers.items()}
    print({idea: f"{share:.1%}" for idea, (share, _) in shares.items()})
    assert {idea: share for idea, (share, most) in shares.items() if share >= most} == {}
