"""What the Keeper can tell about a card: its rooms, its hints and its solution."""

from collections.abc import Sequence

from voice.dialogue.core import SceneContext
from voice.dialogue.labyrinth.session import PHRASEBOOK
from voice.language import Intent
from voice.rules.labyrinth.card import KEYS, NEVER, Card, keys_needed, links, route
from voice.rules.labyrinth.maze import written_off
from voice.rules.labyrinth.narration import pan_of
from voice.script import Script, Sound, read_content

_IN_A_BREATH = 4  # Names in one sentence: more are quicker, and harder to hold.


def key_names(keys: int) -> str:
    """Such as "the green and red keys"."""
    return str(read_content(PHRASEBOOK)["keys"]["held"][keys])


def own_keys(context: SceneContext, keys: int) -> Script:
    return context.phrasebook(PHRASEBOOK).render("keys.you_hold", keys=key_names(keys))


class Guide:
    """The answers to questions about one card."""

    def __init__(self, context: SceneContext, card: Card) -> None:
        self._card, self._phrasebook = card, context.phrasebook(PHRASEBOOK)
        self._render = self._phrasebook.render

    def answer(self, question: Intent) -> Script:
        """To a question about the rooms."""
        if question.name == "rooms":
            return self._render("room.count", count=len(self._card.rooms)) + self._listed(
                list(self._card.rooms)
            )
        if colour := question.get("door_colour"):
            doors = (step.told for step in self._card.steps if step.way == colour)
            return sum(doors, ()) or self._render("room.no_door", colour=colour)
        if obstacle := question.get("obstacle"):
            passage = obstacle == "passage"
            steps = (s for s in self._card.steps if (s.late if passage else s.way == obstacle))
            told = sum((step.told for step in steps), ())
            return told or self._render("room.no_obstacle", obstacle=obstacle)
        room = question["room"]
        return self.contents(room) if question.name == "contents" else self.ways(room)

    def contents(self, room: str) -> Script:
        chests = self._card.rooms[room]
        return self._render("room.chests" if chests else "room.empty", room=room, count=chests)

    def ways(self, room: str) -> Script:
        steps = [step for step in links(self._card.steps) if room in (step.origin, step.room)]
        if self._card.wild and steps:  # Its skulls may be told as slides, or as gates.
            return tuple(item for step in steps for item in step.told)
        ways = list(self._card.ways_from(room))
        script = self._render("room.ways" if ways else "room.walled", room=room, count=len(ways))
        for point, way, other in ways:
            kind = "door" if way in KEYS else way
            script += self._render(f"room.way.{kind}", point=point, colour=way, room=other)
        return script

    def hint(self, level: int) -> Script:
        """A room that is cut off, and then the rooms that need no key."""
        steps = self._card.steps
        if level > 1:
            free = [room for room, keys in keys_needed(steps).items() if keys == 0]
            return self._render("hint.open") + self._listed(free)
        cut_off = written_off(steps)
        return (
            self._render("hint.cut_off", room=cut_off[0]) if cut_off else self._render("hint.none")
        )

    def solution(self, keys: int) -> Script:
        """Where the chests were, in one breath."""
        rooms = self._card.rooms
        found = [room for _, room in route(self._card, keys) if rooms[room]]
        shares = [self._phrasebook.phrase("why.share", n=rooms[room], room=room) for room in found]
        return self._render("why.brief", shares=shares)

    def why(self, keys: int) -> Script:
        """The route chest by chest, and then the chests that it can't reach."""
        card, total = self._card, 0
        script: Script = ()
        for step, room in route(card, keys):
            passage = step.late and card.wild != "lever"
            way = "late" if passage else "door" if step.way in KEYS else step.way
            origin = step.origin if room == step.room else step.room
            chests = card.rooms[room]
            total += chests
            found = "nothing" if not chests else "first" if total == chests else "more"
            script += self._render(
                f"why.{way}.{found}", room=room, origin=origin, colour=step.way, n=chests, sum=total
            )
            if chests:
                script += (Sound("chest", pan_of(room, card.cells), written=""),)
        return script + self._missed(keys) + self._render("why.total", count=total)

    def _missed(self, keys: int) -> Script:
        needed = keys_needed(self._card.steps)
        full = [room for room, chests in self._card.rooms.items() if chests]
        script: Script = ()
        for key, rooms in (
            ("why.locked", [room for room in full if keys < needed[room] < NEVER]),
            ("why.cut_off", [room for room in full if needed[room] == NEVER]),
        ):
            script += self._render(key, rooms=rooms) if rooms else ()
        return script

    def _listed(self, rooms: Sequence[str]) -> Script:
        parts = (rooms[at : at + _IN_A_BREATH] for at in range(0, len(rooms), _IN_A_BREATH))
        return sum((self._render("room.list", rooms=list(part)) for part in parts), ())
