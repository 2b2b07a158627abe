"""A walk through a card, room by room, with the chests picked up on the way."""

from voice.dialogue.core import SceneContext
from voice.dialogue.labyrinth.guide import Guide
from voice.rules.labyrinth.card import KEYS, Card, Way, passable, route
from voice.rules.labyrinth.narration import pan_of
from voice.script import Script, Sound


class Walk:
    """Where a walker is, and the rooms that they have seen."""

    def __init__(self, context: SceneContext, card: Card, keys: int) -> None:
        self._card, self._keys = card, keys
        self._render, self._guide = (
            context.phrasebook("labyrinth/learning").render,
            Guide(context, card),
        )
        self._room = card.entrance
        self._seen = {card.entrance}

    def look(self) -> Script:
        return self._render("walk.here", room=self._room, count=self._found) + self._ways()

    def go(self, point: str) -> Script:
        ways = [(way, room) for at, way, room in self._card.ways_from(self._room) if at == point]
        return self._take(*ways[0]) if ways else self._render("walk.wall", point=point)

    def go_to(self, room: str) -> Script:
        """Step next door, or go straight back to any room already seen."""
        ways = [way for _, way, other in self._card.ways_from(self._room) if other == room]
        if room in self._seen:
            return self._arrive(room)
        return self._take(ways[0], room) if ways else self._render("walk.too_far", room=room)

    def open_door(self, colour: str | None) -> Script:
        """With no colour, a door to somewhere new comes before the way back."""
        ways = self._card.ways_from(self._room)
        doors = [(way, room) for _, way, room in ways if way in KEYS and colour in (None, way)]
        doors = [door for door in doors if door[1] not in self._seen] or doors
        if len(doors) > 1:
            return self._render("walk.which_door", colours=[str(way) for way, _ in doors])
        return self._take(*doors[0]) if doors else self._render("walk.no_door") + self._ways()

    @property
    def _found(self) -> int:
        return sum(self._card.rooms[room] for room in self._seen)

    def _take(self, way: Way, room: str) -> Script:
        if way == "skull":
            return self._render("walk.skull")
        door = (Sound(f"door_{way}", written=""),) if way in KEYS else ()
        if passable(way, self._keys):
            return door + self._arrive(room)
        return door + self._render("walk.locked", colour=way)

    def _arrive(self, room: str) -> Script:
        chests, new = self._card.rooms[room], room not in self._seen
        self._room = room
        self._seen.add(room)
        key = "walk.back" if not new else "walk.chests" if chests else "walk.empty"
        step = Sound("footstep", pan_of(room, self._card.cells), written="")
        script = (step, *self._render(key, room=room, count=chests, sum=self._found))
        if new and len(self._seen) == len(route(self._card, self._keys)):
            return script + self._render("walk.everywhere", count=self._found)
        return script + self._ways()

    def _ways(self) -> Script:
        return self._guide.ways(self._room)[1:]
