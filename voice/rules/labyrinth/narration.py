"""Puts a maze's steps in order, and into words and sounds."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from voice.rules.labyrinth.card import KEYS, Cell, Step, bearing
from voice.rules.labyrinth.maze import Plan
from voice.script import Pause, Phrasebook, Script, Sound

WIDTH = 0.8  # Of the stereo field. Any wider, and a player with one earpiece would miss sounds.
BREATH = Pause(0.3)
_SOUNDS = {"skull": "skull", "wall": "wall"} | {key: f"door_{key}" for key in KEYS}


def ordered(steps: Sequence[Step], plan: Plan, rng: Random) -> list[Step]:
    """Rooms first, then each late passage somewhere in the second half, after both its ends."""
    rooms = [step for step in steps if not step.late]
    order = _scattered(rooms, rng) if plan.order == "scattered" else _walk(rooms[0], rooms, rng)
    for passage in (step for step in steps if step.late):
        ends = (passage.origin, passage.room)
        known = max(at for at, step in enumerate(order) if not step.late and step.room in ends)
        earliest = max(known + 1, (len(steps) + 1) // 2)
        # A passage straight after its room would leave no time to write the room off.
        place = rng.randint(min(earliest + (earliest == known + 1), len(order)), len(order))
        order.insert(place, passage)
    return order


def _walk(step: Step, rooms: Sequence[Step], rng: Random) -> list[Step]:
    """Look through each door and past each skull, then walk on."""
    onward = [other for other in rooms if other.origin == step.room]
    rng.shuffle(onward)
    onward.sort(key=lambda other: other.way == "open")
    return [step, *(later for other in onward for later in _walk(other, rooms, rng))]


def _scattered(rooms: Sequence[Step], rng: Random) -> list[Step]:
    """Jump between branches. A walled room may come before any of its neighbours."""
    order, waiting = [rooms[0]], list(rooms[1:])
    while waiting:
        told = {step.room for step in order}
        step = rng.choice([s for s in waiting if s.origin in told or s.way == "wall"])
        waiting.remove(step)
        order.append(step)
    return order


def narrated(
    steps: Sequence[Step], cells: Mapping[str, Cell], phrasebook: Phrasebook
) -> tuple[Step, ...]:
    """Each step with its sentence. The words say everything, so the sounds are not written."""
    told = []
    for at, step in enumerate(steps):
        pan = pan_of(step.room, cells)
        way = "passage" if step.late else _SOUNDS.get(step.way)
        before = (Sound(way, pan, written=""),) if way else ()
        after = (Sound("chest", pan, written=""),) if step.chests else (BREATH,)
        words = _sentence(step, steps[:at], cells, phrasebook)
        told.append(replace(step, told=(*before, *words, *after)))
    return tuple(told)


def pan_of(room: str, cells: Mapping[str, Cell]) -> float:
    columns = [column for column, _ in cells.values()]
    left, right = min(columns), max(columns)
    return round(WIDTH * (2 * cells[room][0] - left - right) / max(right - left, 1), 2)


def _sentence(
    step: Step, before: Sequence[Step], cells: Mapping[str, Cell], phrasebook: Phrasebook
) -> Script:
    return phrasebook.render(
        _wording(step, before),
        origin=step.origin,
        room=step.room,
        colour=step.way,
        point=bearing(cells[step.origin], cells[step.room]) if step.origin else "",
        chests=phrasebook.entry("chests")[step.chests],
    )


def leans_on_last(step: Step, before: Sequence[Step]) -> bool:
    """Whether a step's origin goes unnamed, because the last sentence walked into it."""
    if step.late or step.way in ("entrance", "wall"):
        return False
    last = before[-1]
    return last.room == step.origin and last.way in ("entrance", "open") and not last.late


def _wording(step: Step, before: Sequence[Step]) -> str:
    if step.late:
        return "passage"
    if step.way in ("entrance", "wall"):
        return step.way
    kind = "door" if step.way in KEYS else step.way
    return f"{kind}.{'onward' if leans_on_last(step, before) else 'branch'}"
