"""The ideas that a card can hold, and the plan from which one card is made."""

from dataclasses import dataclass
from itertools import chain, cycle, islice
from typing import Literal

from voice.rules.expedition.layout import WayKind

Goal = Literal["count", "richest", "slip", "dry", "shortest", "best_key", "trail"]
Kind = tuple[str, ...]  # The ideas of one card. The first sets its question.

FEWEST_ROOMS, MOST_ROOMS = 3, 12
_PLAIN_WAYS: tuple[WayKind, ...] = ("skull", "open", "open")


@dataclass(frozen=True)
class Idea:
    """One thing that the expedition teaches.

    `ways` lead to a card's rooms, and repeat as far as needed. `late` is the way that is told
    after both its ends, on cards of `late_from` rooms or more. `weight` is the number of rooms
    that the idea itself takes up in the head. `fewest` and `most` bound the rooms, and a
    teaching card has `tiny`.
    """

    goal: Goal = "count"
    ways: tuple[WayKind, ...] = ()
    late: WayKind | None = None
    late_from: int = FEWEST_ROOMS
    weight: int = 0
    tiny: int = FEWEST_ROOMS
    fewest: int = FEWEST_ROOMS
    most: int = MOST_ROOMS


IDEAS = {
    "skull": Idea(),
    "passage": Idea(ways=("skull", "open", "skull", "open", "open"), late="open"),
    "slide": Idea(ways=("up", "down", "open", "up", "open", "open"), late="down", late_from=6),
    "richest": Idea("richest", late="open", late_from=5, tiny=4, fewest=4),
    "clinks": Idea(),
    "lever": Idea(ways=("gate", "open", "skull", "open", "gate", "open", "open")),
    "slip": Idea("slip", tiny=4, fewest=4, most=9),
    "flood": Idea("dry", ("open",), weight=1, fewest=4, most=10),
    "shortest": Idea("shortest", ("open",), late="open", tiny=5, fewest=4),
    "key": Idea(ways=("green", "open", "skull", "red", "open", "open", "open", "open")),
    "door_sounds": Idea(ways=("green", "red", "open", "blue", "open")),
    "best_key": Idea("best_key", ("green", "red", "blue", "open", "open"), tiny=4, fewest=4),
    "trail": Idea("trail", ("open",), weight=1, fewest=4, most=8),
}


@dataclass(frozen=True)
class CardPlan:
    """What a card must be, however many tries it takes to make.

    `pays`: a late way, a lever or a key changes the answer. Otherwise it is there to tease.
    `roll`, from 0 up to 1, picks the answer, so that awkward answers come as often as easy ones.
    """

    kind: Kind
    rooms: int
    pays: bool
    roll: float

    @property
    def goal(self) -> Goal:
        return IDEAS[self.kind[0]].goal

    @property
    def by_compass(self) -> bool:
        return self.goal in ("dry", "trail")

    @property
    def ways(self) -> list[WayKind]:
        """The way to each room but the entrance. The card's ideas take turns."""
        patterns = [IDEAS[idea].ways for idea in self.kind if IDEAS[idea].ways] or [_PLAIN_WAYS]
        turns = zip(*map(cycle, patterns), strict=False)
        return list(islice(chain.from_iterable(turns), self.rooms - 1))

    @property
    def late_ways(self) -> list[WayKind]:
        """One at most, or two on a large card of one idea. Levers and keys are twist enough."""
        if {"lever", "key"} & set(self.kind):
            return []
        ideas = [IDEAS[idea] for idea in reversed(self.kind)]
        ways = [idea.late for idea in ideas if idea.late and self.rooms >= idea.late_from]
        return list(islice(cycle(ways), 1 + (self.rooms >= 8 and len(self.kind) == 1)))

    def pick(self, lowest: int, highest: int) -> int:
        return lowest + int(self.roll * (highest - lowest + 1))
