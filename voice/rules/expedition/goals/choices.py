"""Questions that compare: the richest room in reach, and the one key worth having."""

from dataclasses import replace
from random import Random

from voice.rules.expedition.goals.posed import Posed, either_room, reach_hints, reasons
from voice.rules.expedition.ideas import CardPlan
from voice.rules.expedition.layout import Layout
from voice.rules.labyrinth.card import KEYS
from voice.rules.labyrinth.maze import PlanFailed
from voice.rules.labyrinth.treasure import FULL_ROOM
from voice.script import Phrasebook

_RICHEST = (4, 7)  # The least and the most that the right room holds.


def richest(layout: Layout, plan: CardPlan, book: Phrasebook, rng: Random) -> Posed:
    """The twist decides it: a late way leads to the answer, or a fuller room is out of reach."""
    reached, plain = list(layout.reach()), layout.at_first_sight().reach()
    opened = [room for room in reached if room not in plain]
    cut_off = [room for room in layout.rooms if room not in reached]
    if not (opened or cut_off):
        raise PlanFailed
    answer = rng.choice(opened if opened and (not cut_off or rng.random() < 0.5) else reached[1:])
    most = rng.randint(*_RICHEST)
    layout.chests = {room: rng.randint(1, most - 1) for room in layout.rooms} | {answer: most}
    if cut_off and answer not in opened:
        layout.chests[rng.choice(cut_off)] = most + rng.randint(1, 2)
    hints = reach_hints(layout, book)[0], either_room(answer, reached, book, rng)
    explanation = reasons(layout, book) + book.render("why.richest", room=answer, count=most)
    return Posed("room", answer, book.render("ask.richest"), hints, explanation)


def best_key(layout: Layout, plan: CardPlan, book: Phrasebook, rng: Random) -> Posed:
    """One key wins outright, though on a larger card it is not the key to the fullest room."""
    answer = KEYS[plan.pick(0, len(KEYS) - 1)]
    free = layout.reach()
    behind = {k: [r for r in replace(layout, held=(k,)).reach() if r not in free] for k in KEYS}
    layout.chests = {
        room: 0 if room in free else rng.randint(1, FULL_ROOM) for room in layout.rooms
    }
    gains = {key: sum(layout.chests[room] for room in behind[key]) for key in KEYS}
    worst, second, best = sorted(KEYS, key=gains.__getitem__)
    fullest = {key: max(map(layout.chests.__getitem__, behind[key]), default=0) for key in KEYS}
    too_plain = plan.rooms > 4 and fullest[best] > fullest[second]
    if best != answer or not 0 < gains[best] - gains[second] <= 2 or too_plain:
        raise PlanFailed
    if len(free) > 2 or not gains[second]:
        raise PlanFailed
    hints = (
        book.render("hint.not_key", colour=worst),
        book.render("hint.key_brings", colour=second, count=gains[second]),
    )
    explanation = tuple(
        item
        for key in (worst, second, best)
        for item in book.render(
            "why.key" if gains[key] else "why.useless_key",
            colour=key,
            rooms=behind[key],
            count=gains[key],
        )
    )
    opening = book.render("legend") if "door_sounds" in plan.kind else ()
    return Posed("colour", answer, book.render("ask.best_key"), hints, explanation, opening)
