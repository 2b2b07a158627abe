"""The facts of one expedition card, and where they let a player go."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voice.rules.labyrinth.card import Cell

WayKind = Literal["open", "skull", "wall", "down", "up", "gate", "green", "red", "blue"]


@dataclass(frozen=True)
class Link:
    """A way from `origin` to `room`. A slide goes `down` to the room, or the room is `up` it.

    A `late` link joins two rooms that have both been told.
    """

    way: WayKind
    origin: str
    room: str
    late: bool = False

    def other(self, end: str) -> str:
        return self.origin if end == self.room else self.room


@dataclass
class Layout:
    """Rooms in the order of telling, the entrance first.

    `levers` maps the room behind each gate to the room with its lever. `keys` maps a colour to
    the room where its key lies, and `held` has the colours that the player starts with.
    """

    cells: dict[str, Cell]
    links: list[Link] = field(default_factory=list)
    chests: dict[str, int] = field(default_factory=dict)
    levers: dict[str, str] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)
    held: tuple[str, ...] = ()

    @property
    def rooms(self) -> list[str]:
        return list(self.cells)

    @property
    def entrance(self) -> str:
        return next(iter(self.cells))

    def at_first_sight(self) -> "Layout":
        """The same card with no late ways, levers or keys to find."""
        return replace(self, links=[k for k in self.links if not k.late], levers={}, keys={})

    def reach(self, start: str | None = None) -> dict[str, Link | None]:
        """Each room that can be reached, nearest first, with the link that leads into it."""
        reached: dict[str, Link | None] = {start or self.entrance: None}
        while found := dict(self._one_step_on(reached)):
            reached |= found
        return reached

    def way_to(self, room: str, start: str | None = None) -> list[str]:
        """The rooms of the shortest way, with both its ends. Empty if there is none."""
        reached = self.reach(start)
        way = [room] if room in reached else []
        while way and (link := reached[way[0]]):
            way.insert(0, link.other(way[0]))
        return way

    def opener(self, link: Link) -> str | None:
        """The room with the lever or the key of this gate or door, if there is one."""
        return self.levers.get(link.room) if link.way == "gate" else self.keys.get(link.way)

    def total(self) -> int:
        """The chests within reach."""
        return sum(self.chests[room] for room in self.reach())

    def _one_step_on(self, reached: Mapping[str, object]) -> Iterator[tuple[str, Link]]:
        for link in self.links:
            forward = link.origin in reached
            if forward != (link.room in reached) and self._passable(link, forward, reached):
                yield link.room if forward else link.origin, link

    def _passable(self, link: Link, forward: bool, reached: Mapping[str, object]) -> bool:
        if link.way in ("down", "up"):
            return forward == (link.way == "down")
        return link.way in ("open", *self.held) or self.opener(link) in reached
