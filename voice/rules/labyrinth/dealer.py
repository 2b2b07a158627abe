"""Deals a deck from a seed: plan each card, grow it, tell it, and keep it if it fits the head."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import Any, Literal, TypeVar

from voice.rules.labyrinth.card import KEYS, Card, Step, count, links
from voice.rules.labyrinth.maze import Maze, Plan, PlanFailed, written_off
from voice.rules.labyrinth.narration import narrated, ordered
from voice.rules.labyrinth.treasure import with_chests
from voice.script import Phrasebook

T = TypeVar("T")
Words = Mapping[str, Any]
DECK = 35


@dataclass(frozen=True)
class Difficulty:
    """A level's limits. `answers` are for a player with no key, and come equally often."""

    rooms: Sequence[int]
    answers: Sequence[int]
    order: Literal["walk", "branches", "scattered"]
    passages: Sequence[int]
    nested: Sequence[bool]
    words: int
    written_off: int = 3
    loops: int = 0


LEVELS = {
    "easy": Difficulty((7, 8), range(2, 7), "walk", (0,), (False,), 90),
    "normal": Difficulty((8, 9), range(3, 9), "branches", (1, 1, 2), (True,), 110),
    "hard": Difficulty(
        (10, 11, 12), range(4, 10), "scattered", (3,), (True, True, False), 150, 4, 2
    ),
}


def deal(seed: int, level: str, words: Words, cards: int = DECK) -> tuple[Card, ...]:
    """The first so many cards of the deck. Shares are exact, so no deck rewards a cheap trick."""
    limits, rng = LEVELS[level], Random(f"labyrinth {level} {seed}")
    answers = _even_shares(limits.answers, rng)
    twists = _even_shares((True, True, False), rng)
    decoys = _even_shares((True, False, False, False, False), rng)
    plans = [_plan(limits, *shares, rng) for shares in zip(answers, twists, decoys, strict=True)]
    return tuple(card_for_plan(plan, words, rng, limits) for plan in plans[:cards])


def _even_shares(values: Sequence[T], rng: Random) -> list[T]:
    shares = list(islice(cycle(values), DECK))
    rng.shuffle(shares)
    return shares


def _plan(limits: Difficulty, answer: int, twist: bool, decoy: bool, rng: Random) -> Plan:
    passages = rng.choice(limits.passages)
    return Plan(
        rooms=max(limits.rooms) if passages == 2 else rng.choice(limits.rooms),
        answer=answer,
        order=limits.order,
        passages=passages,
        twist=twist and passages > 0,
        nested=rng.choice(limits.nested),
        decoy=rng.choice(KEYS) if decoy else None,
        barred=rng.random() < 0.5,
    )


def card_for_plan(
    plan: Plan, words: Words, rng: Random, limits: Difficulty = LEVELS["easy"]
) -> Card:
    """A card to this plan, within the limits of the limits."""
    while True:
        with suppress(PlanFailed):
            return _attempt(plan, words, rng, limits)


def _attempt(plan: Plan, words: Words, rng: Random, limits: Difficulty) -> Card:
    names = [rng.choice(alike) for alike in rng.sample(words["rooms"], plan.rooms)]
    maze = Maze(plan, names, rng)
    if limits.loops and len(links(maze.steps)) - plan.rooms + 1 < limits.loops:
        raise PlanFailed
    steps = ordered(with_chests(maze.steps, plan, rng), plan, rng)
    if _most_written_off(steps) > limits.written_off:
        raise PlanFailed
    solutions = tuple(count(steps, keys) for keys in range(len(KEYS) + 1))
    card = Card(narrated(steps, maze.cells, Phrasebook(words, rng)), maze.cells, solutions)
    if len(card.narration.split()) > limits.words:
        raise PlanFailed
    return card


def _most_written_off(steps: Sequence[Step]) -> int:
    """The most cut-off rooms to keep in mind. It peaks before a late passage, or at the end."""
    peaks = [at for at, step in enumerate(steps) if step.late]
    return max(len(written_off(steps[:at])) for at in (*peaks, len(steps)))
