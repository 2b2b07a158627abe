"""Deals one expedition card: plan it, grow it, set its question, and tell it."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from voice.rules.expedition.builder import build
from voice.rules.expedition.card import Clause, ExpeditionCard
from voice.rules.expedition.goals import GOALS
from voice.rules.expedition.ideas import CardPlan, Kind
from voice.rules.expedition.narration import Narrator
from voice.rules.labyrinth.maze import PlanFailed
from voice.script import Phrasebook, read_content

WORDS = "expedition/cards"
_PAYING = 0.7  # The share of small cards whose twist changes the answer.
_ALWAYS_PAYS = 8  # Rooms. A card so large has two twists, and one at least must count.
_TRIES = 600  # For one plan. A few plans have no card, and then another plan is drawn.


def deal_card(kind: Kind, rooms: int, rng: Random, teaching: bool = False) -> ExpeditionCard:
    """On a teaching card the new idea always matters."""
    words = read_content(WORDS)
    names = _room_names(kind, rooms, words, rng)
    while True:
        pays = teaching or rooms >= _ALWAYS_PAYS or rng.random() < _PAYING
        plan = CardPlan(kind, rooms, pays, rng.random())
        for _ in range(_TRIES):
            with suppress(PlanFailed):
                return _attempt(plan, names, Phrasebook(words, rng), rng)


def _room_names(kind: Kind, rooms: int, words: Mapping[str, Any], rng: Random) -> list[str]:
    """The race's names, less those that would argue with the card, such as a dry Pond."""
    unfit = {name for idea in ("any", *kind) for name in words["unfit"].get(idea, ())}
    groups = read_content("labyrinth/cards")["rooms"]
    names = [(at, name) for at, alike in enumerate(groups) for name in alike if name not in unfit]
    rng.shuffle(names)
    return list(dict(names).values())[:rooms]  # One from each group of names that sound alike.


def _attempt(plan: CardPlan, names: list[str], book: Phrasebook, rng: Random) -> ExpeditionCard:
    layout = build(plan, names, rng)
    posed = GOALS[plan.goal](layout, plan, book, rng)
    narrator = Narrator(layout, plan.kind, book, plan.by_compass)
    rooms = narrator.clauses(posed.remarks, rng)
    clauses = (Clause((), posed.opening), *rooms, Clause((), posed.closing))
    return ExpeditionCard(
        plan.kind,
        tuple(names),
        tuple(clause for clause in clauses if clause.told),
        posed.question,
        posed.form,
        posed.answer,
        posed.hints,
        posed.explanation,
        posed.opening if layout.held else narrator.keys(),
    )
