"""Deals one expedition card: plan it, grow it, set its question, and tell it."""

from collections.abc import Collection
from contextlib import suppress
from random import Random

from voice.rules.expedition.builder import build
from voice.rules.expedition.card import Clause, ExpeditionCard
from voice.rules.expedition.goals import GOALS
from voice.rules.expedition.ideas import CardPlan, Kind
from voice.rules.expedition.narration import Narrator
from voice.rules.labyrinth.maze import PlanFailed
from voice.script import Phrasebook, read_content

WORDS = "expedition/cards"
_PAYING = 0.7  # The share of small cards whose twist changes the answer.
_ALWAYS_PAYS = 7  # Rooms. So long a card would be dull if its twist came to nothing.
_TRIES = 600  # For one plan. A few plans have no card, and then another plan is drawn.


def deal_card(
    kind: Kind, rooms: int, rng: Random, new_idea: bool = False, stale: Collection[str] = ()
) -> ExpeditionCard:
    """A `new_idea` always matters to the answer. `stale` names are used only if they must be."""
    words = read_content(WORDS)
    names = _room_names(kind, stale, rng)[:rooms]
    while True:
        pays = new_idea or rooms >= _ALWAYS_PAYS or rng.random() < _PAYING
        plan = CardPlan(kind, rooms, pays, rng.random())
        for _ in range(_TRIES):
            with suppress(PlanFailed):
                return _attempt(plan, names, Phrasebook(words, rng), rng)


def _room_names(kind: Kind, stale: Collection[str], rng: Random) -> list[str]:
    """One from each of the race's groups of names, but none that argues with the card's idea."""
    unfit = {name for idea in ("any", *kind) for name in read_content(WORDS)["unfit"].get(idea, ())}
    groups = read_content("labyrinth/cards")["rooms"]
    names = [(at, name) for at, alike in enumerate(groups) for name in alike if name not in unfit]
    rng.shuffle(names)
    chosen: dict[int, str] = {}
    for group, name in sorted(names, key=lambda entry: entry[1] in stale):
        chosen.setdefault(group, name)
    return list(chosen.values())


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
        posed.opening if layout.held else narrator.keys() + narrator.levers(),
    )
