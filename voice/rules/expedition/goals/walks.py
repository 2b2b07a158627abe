"""Questions about the map alone: the shortest way, and where a trail of steps ends."""

from itertools import pairwise
from random import Random

from voice.rules.expedition.goals.posed import Posed, either_room
from voice.rules.expedition.ideas import CardPlan
from voice.rules.expedition.layout import Layout
from voice.rules.labyrinth.card import bearing
from voice.rules.labyrinth.maze import PlanFailed
from voice.script import Phrasebook

_LENGTHS = 4  # Of the shortest way, at each size that has room for so many.


def shortest(layout: Layout, plan: CardPlan, book: Phrasebook, rng: Random) -> Posed:
    lowest = 1 + (plan.rooms > 5) + (plan.rooms > 9)
    steps = plan.pick(lowest, min(lowest + _LENGTHS, plan.rooms) - 1)
    first_sight = layout.at_first_sight()
    if steps == plan.rooms - 1:  # A way through every room leaves no place for a short cut.
        layout.links = first_sight.links
    pays = steps == 1 or (plan.pays and steps < plan.rooms - 1)
    ways = [way for room in layout.rooms if len(way := layout.way_to(room)) == steps + 1]
    ways = [way for way in ways if (len(first_sight.way_to(way[-1])) != len(way)) == pays]
    if not ways:
        raise PlanFailed
    way = rng.choice(ways)
    ends = {"origin": way[0], "room": way[-1]}
    hints = (
        book.render("hint.short_cut" if pays else "hint.no_short_cut"),
        book.render("hint.last_step", origin=way[-2], room=way[-1]),
    )
    explanation = book.render("why.from", room=way[0])
    for step, room in enumerate(way[1:], 1):
        explanation += book.render("why.step", room=room, count=step)
    question, opening = book.render("ask.shortest", **ends), book.render("bound_for", **ends)
    return Posed("number", str(steps), question, hints, explanation, opening)


def trail(layout: Layout, plan: CardPlan, book: Phrasebook, rng: Random) -> Posed:
    """The walk keeps to the ways that were told."""
    start, end = rng.sample(layout.rooms, 2)
    way = layout.way_to(end, start)
    if len(way) != 3 + (plan.rooms > 5) or (plan.rooms == 3 and start != layout.entrance):
        raise PlanFailed
    closing = book.render("trail.start", room=start)
    explanation = book.render("why.from", room=start)
    for here, there in pairwise(way):
        point = bearing(layout.cells[here], layout.cells[there])
        closing += book.render("trail.step", point=point)
        explanation += book.render("why.walked", point=point, room=there)
    others = [room for room in layout.rooms if room != way[1]]
    hints = book.render("hint.first_step", room=way[1]), either_room(end, others, book, rng)
    return Posed("room", end, book.render("ask.trail"), hints, explanation, closing=closing)
