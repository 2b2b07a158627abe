"""Questions that add up chests: those in reach, those that stay dry, and a count with a slip."""

from collections.abc import Collection
from random import Random

from voice.rules.expedition.goals.posed import Posed, added_up, either_room, reach_hints, reasons
from voice.rules.expedition.ideas import CardPlan
from voice.rules.expedition.layout import Layout
from voice.rules.expedition.narration import DOOR_SOUNDS
from voice.rules.labyrinth.card import COMPASS
from voice.rules.labyrinth.maze import PlanFailed
from voice.rules.labyrinth.treasure import FULL_ROOM
from voice.script import Phrasebook, Script, Sound, spoken_by

MAGPIE = "tuppence"
_ANSWERS = 5  # At each size, so that a guess is right one time in five.


def count(layout: Layout, plan: CardPlan, book: Phrasebook, rng: Random) -> Posed:
    reached = layout.reach()
    plain = layout.at_first_sight().reach()
    doubtful = [r for r, k in reached.items() if k and (k.way != "open" or r not in plain)]
    answer = _share(layout, plan, reached, doubtful, rng)
    opening: Script = ()
    for colour in layout.held:
        opening += book.render("held", colour=colour, sound=(Sound(DOOR_SOUNDS[colour]),))
    counted = [room for room in layout.rooms if room in reached]
    explanation = reasons(layout, book) + added_up(counted, layout, book)
    hints = reach_hints(layout, book)
    return Posed("number", str(answer), book.render("ask.count"), hints, explanation, opening)


def dry(layout: Layout, plan: CardPlan, book: Phrasebook, rng: Random) -> Posed:
    """Either outer row might flood. On a larger card, a room's own compass word is not enough."""
    side = rng.choice(("north", "south"))
    wet = [room for room, (_, row) in layout.cells.items() if row == COMPASS[side][1]]
    safe = [room for room in layout.rooms if room not in wet]
    along = any(link.origin in wet and link.room in wet for link in layout.links)
    rows = {row for _, row in layout.cells.values()}
    if len(rows) < 3 or len(wet) > len(safe) or (plan.rooms > 5 and not along):
        raise PlanFailed
    answer = _share(layout, plan, safe, (), rng)
    hints = book.render("hint.wet", room=wet[-1]), book.render("hint.dry", rooms=safe)
    explanation = book.render("why.wet", rooms=wet) + added_up(safe, layout, book)
    closing = book.render("flood", side=side)
    return Posed("number", str(answer), book.render("ask.dry"), hints, explanation, closing=closing)


def slip(layout: Layout, plan: CardPlan, book: Phrasebook, rng: Random) -> Posed:
    """The magpie gives a total after each room. After her slip she counts on correctly."""
    rooms, reached = layout.rooms, layout.reach()
    place = plan.pick(plan.rooms // 3, plan.rooms - 1)
    layout.chests = {room: rng.randint(1, FULL_ROOM) for room in rooms}
    steps = [layout.chests[room] if room in reached else 0 for room in rooms]
    answer, due = rooms[place], steps[place]
    steps[place] = due + rng.choice((-1, 1)) if due else layout.chests[answer]
    totals = [sum(steps[: at + 1]) for at in range(len(rooms))]
    remarks = {
        room: spoken_by(MAGPIE, book.render("tally", total=totals[at]))
        for at, room in enumerate(rooms)
    }
    before = totals[place - 1]
    explanation = book.render(
        "why.slip.sum" if due else "why.slip.barred",
        room=answer,
        before=before,
        count=due,
        right=before + due,
        said=totals[place],
    )
    hints = book.render(f"hint.slip.{'sum' if due else 'barred'}")
    either = either_room(answer, rooms[1:], book, rng)
    return Posed(
        "room", answer, book.render("ask.slip"), (hints, either), explanation, (), (), remarks
    )


def _share(
    layout: Layout, plan: CardPlan, counted: Collection[str], doubtful: Collection[str], rng: Random
) -> int:
    """Put the planned total in the counted rooms. A room that could be misjudged is never empty."""
    lowest = max(2, plan.rooms * 2 // 3)
    answer = plan.pick(lowest, lowest + _ANSWERS - 1)
    if not len(doubtful) <= answer <= FULL_ROOM * len(counted):
        raise PlanFailed
    layout.chests = {
        room: int(room in doubtful) if room in counted else rng.randint(1, FULL_ROOM)
        for room in layout.rooms
    }
    for _ in range(answer - len(doubtful)):
        roomy = [room for room in counted if layout.chests[room] < FULL_ROOM]
        layout.chests[min(rng.choices(roomy, k=2), key=layout.chests.__getitem__)] += 1
    return answer
