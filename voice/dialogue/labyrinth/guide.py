"""What the Keeper can tell about a card: its rooms, its hints and its solution."""

from collections.abc import Sequence

from voice.dialogue.desk import Desk
from voice.dialogue.labyrinth.match import BOOK
from voice.language import Intent
from voice.rules.labyrinth.card import KEYS, NEVER, Card, keys_needed, route
from voice.rules.labyrinth.maze import written_off
from voice.rules.labyrinth.narration import pan_of
from voice.script import Script, Sound, english

ROOM_QUESTIONS = ("contents", "ways", "rooms")
_IN_A_BREATH = 4


def key_names(keys: int) -> str:
    """Such as "the green and red keys"."""
    if not keys:
        return "no key"
    if keys == len(KEYS):
        return "all three keys"
    return f"the {english.listed(KEYS[:keys])} key{'s' if keys > 1 else ''}"


def own_keys(desk: Desk, keys: int) -> Script:
    return desk.book(BOOK).tell("keys.you_hold", keys=key_names(keys))


class Guide:
    def __init__(self, desk: Desk, card: Card) -> None:
        self._card, self._tell = card, desk.book(BOOK).tell

    def answer(self, question: Intent) -> Script:
        """To one of the `ROOM_QUESTIONS`."""
        if question.name == "rooms":
            return self._tell("room.count", count=len(self._card.rooms)) + self._listed(
                list(self._card.rooms)
            )
        room = question["room"]
        return self.contents(room) if question.name == "contents" else self.ways(room)

    def contents(self, room: str) -> Script:
        chests = self._card.rooms[room]
        return self._tell("room.chests" if chests else "room.empty", room=room, count=chests)

    def ways(self, room: str) -> Script:
        ways = list(self._card.ways_from(room))
        script = self._tell("room.ways" if ways else "room.walled", room=room, count=len(ways))
        for point, way, other in ways:
            kind = "door" if way in KEYS else way
            script += self._tell(f"room.way.{kind}", point=point, colour=way, room=other)
        return script

    def hint(self, level: int) -> Script:
        """A room that is cut off, and then the rooms that need no key."""
        steps = self._card.steps
        if level > 1:
            free = [room for room, keys in keys_needed(steps).items() if keys == 0]
            return self._tell("hint.open") + self._listed(free)
        cut_off = written_off(steps)
        return self._tell("hint.cut_off", room=cut_off[0]) if cut_off else self._tell("hint.none")

    def solution(self, keys: int) -> Script:
        """Where the chests were, in one breath."""
        rooms = self._card.rooms
        found = [room for _, room in route(self._card, keys) if rooms[room]]
        shares = [f"{english.number(rooms[room])} in the {room}" for room in found]
        return self._tell("why.brief", shares=shares)

    def why(self, keys: int) -> Script:
        """The route chest by chest, and then the chests that it can't reach."""
        card, total = self._card, 0
        script: Script = ()
        for step, room in route(card, keys):
            way = "late" if step.late else "door" if step.way in KEYS else step.way
            origin = step.origin if room == step.room else step.room
            chests = card.rooms[room]
            total += chests
            found = "nothing" if not chests else "first" if total == chests else "more"
            script += self._tell(
                f"why.{way}.{found}", room=room, origin=origin, colour=step.way, n=chests, sum=total
            )
            if chests:
                script += (Sound("chest", pan_of(room, card.cells), written=""),)
        return script + self._missed(keys) + self._tell("why.total", count=total)

    def _missed(self, keys: int) -> Script:
        needed = keys_needed(self._card.steps)
        full = [room for room, chests in self._card.rooms.items() if chests]
        script: Script = ()
        for key, rooms in (
            ("why.locked", [f"the {room}" for room in full if keys < needed[room] < NEVER]),
            ("why.cut_off", [f"the {room}" for room in full if needed[room] == NEVER]),
        ):
            script += self._tell(key, rooms=rooms) if rooms else ()
        return script

    def _listed(self, rooms: Sequence[str]) -> Script:
        parts = (rooms[at : at + _IN_A_BREATH] for at in range(0, len(rooms), _IN_A_BREATH))
        return sum((self._tell("room.list", rooms=", ".join(part)) for part in parts), ())
