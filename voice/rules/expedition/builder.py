"""Grows a layout to a plan: its rooms, ways, levers and keys, but no chests yet."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from voice.rules.expedition.ideas import CardPlan
from voice.rules.expedition.layout import Layout, Link, WayKind
from voice.rules.labyrinth.card import COMPASS, KEYS, Cell
from voice.rules.labyrinth.maze import PlanFailed

_WALKS_ON = 0.6  # The share of rooms that follow from the last. More is easier, and duller.
_MOST_CUT_OFF = 4


def build(plan: CardPlan, names: Sequence[str], rng: Random) -> Layout:
    """Raises `PlanFailed` if this try is unfair or dull."""
    layout = Layout({names[0]: (0, 0)})
    colours: dict[WayKind, WayKind] = dict(zip(KEYS, rng.sample(KEYS, len(KEYS)), strict=True))
    ways = [colours.get(way, way) for way in plan.ways]
    rng.shuffle(ways)
    for room, way in zip(names[1:], ways, strict=True):
        _add_room(layout, room, way, plan, rng)
    for way in plan.late_ways:
        _add_late_way(layout, way, rng)
    gated = [link.room for link in layout.links if link.way == "gate"]
    lying = [key for key in KEYS if key in ways] if "key" in plan.kind else []
    places = rng.sample(layout.rooms[1:], len(gated) + len(lying))
    layout.levers = dict(zip(gated, places, strict=False))
    layout.keys = dict(zip(lying, places[len(gated) :], strict=True))
    if any(layout.opener(link) == link.room for link in layout.links):
        raise PlanFailed  # A key behind its own door sounds like a mistake.
    if any(link.way == "gate" and layout.opener(link) == link.origin for link in layout.links):
        raise PlanFailed  # A lever beside its gate is no puzzle.
    if plan.kind[0] == "door_sounds":
        layout.held = (colours["green"],)
    if plan.goal in ("count", "richest", "slip") and not _is_worth_telling(layout, plan):
        raise PlanFailed
    return layout


def _add_room(layout: Layout, room: str, way: WayKind, plan: CardPlan, rng: Random) -> None:
    """A barred room is seldom walked on from, so that little of a card is told in vain."""
    barred = bool(layout.links) and layout.links[-1].way in ("skull", "up")
    walks_on = not barred and rng.random() < _WALKS_ON
    origin = layout.rooms[-1] if walks_on else rng.choice(layout.rooms)
    if not (cells := _vacant(layout, origin, plan)):
        raise PlanFailed
    layout.cells[room] = rng.choice(cells)
    layout.links.append(Link(way, origin, room))


def _vacant(layout: Layout, room: str, plan: CardPlan) -> list[Cell]:
    """A card that is told by the compass has three rows, and its entrance is in the middle one."""
    column, row = layout.cells[room]
    around = [(column + across, row + down) for across, down in COMPASS.values()]
    free = [cell for cell in around if cell not in layout.cells.values()]
    return [cell for cell in free if abs(cell[1]) <= 1 or not plan.by_compass]


def _add_late_way(layout: Layout, way: WayKind, rng: Random) -> None:
    joined = [{link.origin, link.room} for link in layout.links]
    pairs = [pair for pair in combinations(layout.rooms, 2) if set(pair) not in joined]
    origin, room = rng.sample(rng.choice(pairs), 2)
    layout.links.append(Link(way, origin, room, late=True))


def _is_worth_telling(layout: Layout, plan: CardPlan) -> bool:
    """Most rooms count, a larger card has one that doesn't, and its twist does as planned."""
    reached = layout.reach()
    cut_off = plan.rooms - len(reached)
    if not (plan.rooms > 4) <= cut_off <= min(plan.rooms // 2, _MOST_CUT_OFF):
        return False
    in_vain = [k for k in layout.links if k.origin not in reached and k.room not in reached]
    if len(in_vain) > plan.rooms // 4 or (layout.keys and plan.pays and not _doubles_back(layout)):
        return False
    if plan.rooms <= 6 and any(link.way in ("gate", *KEYS) for link in in_vain):
        return False
    if plan.late_ways or layout.levers or layout.keys:
        opened = len(reached) > len(layout.at_first_sight().reach())
        if opened != plan.pays:
            return False
    if layout.held and not any(link and link.way in layout.held for link in reached.values()):
        return False
    return "slide" not in plan.kind or _is_one_walk(layout)


def _doubles_back(layout: Layout) -> bool:
    """Whether some door is told before the key that opens it, so a running total won't do."""
    told = layout.rooms.index
    doors = [link for link in layout.reach().values() if link and link.way in layout.keys]
    return any(told(layout.keys[door.way]) > told(door.room) for door in doors)


def _is_one_walk(layout: Layout) -> bool:
    """Whether one walk can visit all that counts, with no choice between two slides."""
    onward = {room: layout.reach(room) for room in layout.reach()}
    return all(a in onward[b] or b in onward[a] for a, b in combinations(onward, 2))
