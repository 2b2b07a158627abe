"""Grows the rooms and ways of one card on a grid, to a plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeVar

from voice.rules.labyrinth.card import COMPASS, KEYS, NEVER, Cell, Key, Step, Way, keys_needed

T = TypeVar("T")
COLUMNS = ROWS = 4  # Room for twelve, yet tight enough for loops to close.


class PlanFailed(Exception):
    """A try at a card that can't meet its plan. The dealer tries again."""


@dataclass(frozen=True)
class Plan:
    """What a card must have.

    `twist`: a late passage changes the count for a player with no key.
    `nested`: one door lies behind another. `decoy`: the door whose key adds nothing, and `barred`
    says that a skull bars the way to it; otherwise it opens on an empty room.
    """

    rooms: int
    answer: int
    order: Literal["walk", "branches", "scattered"] = "walk"
    free: int = 3
    doors: tuple[Key, ...] = KEYS
    skull: bool = True
    passages: int = 0
    twist: bool = False
    nested: bool = False
    decoy: Key | None = None
    barred: bool = False


class Maze:
    """A card's layout: steps with no chests yet, each after the step that names its origin."""

    def __init__(self, plan: Plan, names: Sequence[str], rng: Random) -> None:
        self._plan, self._names, self._rng = plan, names, rng
        self.cells = {names[0]: (rng.randrange(COLUMNS), rng.randrange(ROWS))}
        self.steps = [Step("entrance", "", names[0])]
        self._dead_end = ""
        for _ in range(plan.free - 1):
            self._grow("open", [self.steps[-1].room] if plan.order == "walk" else self._parents())
        free = list(self.cells)
        if plan.twist:
            self._grow_loop(free, plain=False)
        if plan.skull:
            self._grow("skull", free)
        self._grow_doors(free)
        self._fill_out()

    def _grow_doors(self, free: list[str]) -> None:
        plan = self._plan
        cut_off = [self.steps[-1].room]
        true_doors = [door for door in plan.doors if door != plan.decoy]
        inner = self._pick(true_doors[1:]) if plan.nested else None
        behind: list[str] = []
        for door in true_doors:
            behind.append(self._grow(door, behind if door == inner else free))
        if plan.decoy:
            self._dead_end = self._grow(plan.decoy, cut_off if plan.barred else free)

    def _fill_out(self) -> None:
        """Add the other late passages, and rooms until there are enough."""
        plan = self._plan
        wanted = plan.passages - plan.twist
        while len(self.cells) < plan.rooms - wanted:
            self._grow_spare()
        for _ in range(wanted):
            if len(self.cells) < plan.rooms:
                ends = [room for room in self._parents() if self._may_open(room)]
                self._grow_loop(ends, plain=self._rng.random() < 0.6)
            else:
                self._join_neighbours()

    def _may_open(self, room: str) -> bool:
        """Whether a passage from this room may bring a written-off one back."""
        return self._plan.twist or keys_needed(self.steps)[room] > 0

    def _grow_spare(self) -> None:
        way: Way = self._rng.choice(("open", "open", "open", "wall", "skull"))
        needed = keys_needed(self.steps)
        simple = self._plan.order == "walk" or way != "open"
        self._grow(way, [room for room in self._parents() if not simple or needed[room] == 0])

    def _grow(self, way: Way, origins: Sequence[str]) -> str:
        origin, cell = self._pick([(o, cell) for o in origins for cell in self._vacant(o)])
        return self._add(way, origin, cell)

    def _grow_loop(self, ends: Sequence[str], plain: bool) -> None:
        """A room that is written off from one neighbour, and joined late to one of `ends`.

        A `plain` loop is open all round if that opens nothing new, and its passage is a tease.
        """
        corners = [
            (origin, cell, end)
            for end in ends
            for cell in self._vacant(end)
            for origin in self._parents()
            if origin != end and cell in _around(self.cells[origin])
        ]
        origin, cell, end = self._pick(corners)
        needed = keys_needed(self.steps)
        barrier: Way = self._rng.choice(("skull", "skull", "wall"))
        room = self._add(
            "open" if plain and needed[origin] == needed[end] else barrier, origin, cell
        )
        self.steps.append(Step("open", end, room, late=True))

    def _join_neighbours(self) -> None:
        """A late passage between rooms that the same keys reach, so it changes nothing."""
        needed = keys_needed(self.steps)
        told = {frozenset((step.origin, step.room)) for step in self.steps}
        pairs = [
            (one, other)
            for one in self._parents()
            for other in self._parents()
            if needed[one] == needed[other]
            and self.cells[other] in _around(self.cells[one])
            and frozenset((one, other)) not in told
        ]
        self.steps.append(Step("open", *self._pick(pairs), late=True))

    def _add(self, way: Way, origin: str, cell: Cell) -> str:
        room = self._names[len(self.cells)]
        self.cells[room] = cell
        self.steps.append(Step(way, origin, room))
        return room

    def _parents(self) -> list[str]:
        return [room for room in self.cells if room != self._dead_end]

    def _vacant(self, room: str) -> Iterator[Cell]:
        for cell in _around(self.cells[room]):
            if 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS and cell not in self.cells.values():
                yield cell

    def _pick(self, options: Sequence[T]) -> T:
        if not options:
            raise PlanFailed
        return self._rng.choice(options)


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + across, cell[1] + down) for across, down in COMPASS.values()]


def written_off(steps: Sequence[Step]) -> list[str]:
    """The rooms with chests that, on these steps, nobody can reach."""
    needed = keys_needed(steps)
    return [step.room for step in steps if step.chests and needed[step.room] == NEVER]
