"""A card: one labyrinth, as the steps that tell it. Saves hold these, so fields are fixed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from voice.script import Script, spoken

Key = Literal["green", "red", "blue"]
Way = Literal["entrance", "open", "skull", "wall", "green", "red", "blue"]
Cell = tuple[int, int]

# Keys are always held in this order, so a count of 0 to 3 says which a player has.
KEYS: tuple[Key, ...] = ("green", "red", "blue")
NEVER = len(KEYS) + 1  # The keys needed for a room that nobody can reach.
FEWEST, MOST = 1, 12  # The range of a solution: each is one short word to shout.
COMPASS: dict[str, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_KEYS_TO_PASS = {"open": 0, "green": 1, "red": 2, "blue": 3}


class Step(Struct, frozen=True, omit_defaults=True):
    """One sentence: a new room and the way to it from `origin`, or a late passage between two."""

    way: Way
    origin: str
    room: str
    chests: int = 0
    late: bool = False
    told: Script = ()


class Card(Struct, frozen=True, omit_defaults=True):
    """A labyrinth. `cells`: each room's column and row. `solutions`: for no key up to three.

    `wild` names the idea of the expedition with which the steps are told, if any.
    """

    steps: tuple[Step, ...]
    cells: dict[str, Cell]
    solutions: tuple[int, ...]
    wild: str = ""

    @property
    def entrance(self) -> str:
        return self.steps[0].room

    @property
    def rooms(self) -> dict[str, int]:
        return chests_in(self.steps)

    @property
    def narration(self) -> str:
        return " ".join(spoken(step.told) for step in self.steps)

    def ways_from(self, room: str) -> Iterator[tuple[str, Way, str]]:
        """The compass point, the kind and the far end of each link. The rest is wall."""
        for step in links(self.steps):
            if room in (step.origin, step.room):
                other = step.origin if room == step.room else step.room
                yield bearing(self.cells[room], self.cells[other]), step.way, other


def chests_in(steps: Iterable[Step]) -> dict[str, int]:
    return {step.room: step.chests for step in steps if not step.late}


def links(steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if step.way not in ("entrance", "wall")]


def passable(way: Way, keys: int) -> bool:
    return _KEYS_TO_PASS.get(way, NEVER) <= keys


def bearing(start: Cell, end: Cell) -> str:
    """The compass point from a cell to its neighbour."""
    offset = (end[0] - start[0], end[1] - start[1])
    return next(point for point, move in COMPASS.items() if move == offset)


def keys_needed(steps: Sequence[Step]) -> dict[str, int]:
    """For each room told so far, the fewest keys that reach it, or NEVER."""
    needed = dict.fromkeys((step.room for step in steps), NEVER) | {steps[0].room: 0}
    ways = [(s.origin, s.room, _KEYS_TO_PASS[s.way]) for s in steps if s.way in _KEYS_TO_PASS]
    settled = False
    while not settled:
        settled = True
        for one, other, keys in ways:
            best = max(min(needed[one], needed[other]), keys)
            for room in (one, other):
                if best < needed[room]:
                    needed[room], settled = best, False
    return needed


def count(steps: Sequence[Step], keys: int) -> int:
    """The chests that these steps put within reach of someone with so many keys."""
    needed = keys_needed(steps)
    return sum(chests for room, chests in chests_in(steps).items() if needed[room] <= keys)


def route(card: Card, keys: int) -> list[tuple[Step, str]]:
    """Each room within reach, in an order that can be walked, with the step that leads to it."""
    walked = [(card.steps[0], card.entrance)]
    seen = {card.entrance}
    while step := next((s for s in card.steps if _leads_on(s, seen, keys)), None):
        room = step.origin if step.room in seen else step.room
        walked.append((step, room))
        seen.add(room)
    return walked


def _leads_on(step: Step, seen: set[str], keys: int) -> bool:
    return passable(step.way, keys) and (step.origin in seen) != (step.room in seen)
