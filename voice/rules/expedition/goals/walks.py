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
    lowest = 2 + (plan.rooms > 9)
    longest = plan.rooms - 1 - (plan.rooms > 5)  # A larger card is never a mere corridor.
    steps = plan.pick(lowest, min(lowest + _LENGTHS - 1, longest))
    first_sight = layout.at_first_sight()
    if steps == plan.rooms - 1:  # A way through every room leaves no place for a short cut.
        layout.links = first_sight.links
    pays = plan.pays and steps < plan.rooms - 1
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
    """The walk keeps to the ways that were told, and takes some against the order of telling."""
    way = [rng.choice(layout.rooms)]
    for _ in range(2 + (plan.rooms > 3) + (plan.rooms > 5)):
        around = [k.other(way[-1]) for k in layout.links if way[-1] in (k.origin, k.room)]
        way.append(rng.choice([room for room in around if room not in way[-2:]] or around))
    start, end = way[0], way[-1]
    if end in way[:2] or way == sorted(way, key=layout.rooms.index):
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
