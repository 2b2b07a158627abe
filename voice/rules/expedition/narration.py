"""Puts a layout into words and sounds."""

from collections.abc import Mapping
from random import Random

from voice.rules.expedition.card import Clause
from voice.rules.expedition.ideas import Kind
from voice.rules.expedition.layout import Layout, Link
from voice.rules.labyrinth.card import KEYS, bearing
from voice.rules.labyrinth.narration import BREATH, pan_of
from voice.script import Pause, Phrasebook, Script, Sound

DOOR_SOUNDS = {"green": "bird", "red": "fire", "blue": "drip"}
_BETWEEN_CLINKS = Pause(0.15)
_SIGNALS = {"skull": "skull", "wall": "wall", "gate": "gate", "down": "slide_down"}
_SIGNALS |= {"up": "slide_up"} | {key: f"door_{key}" for key in KEYS}


class Narrator:
    """Tells the facts of one layout, in the manner that the card's ideas call for."""

    def __init__(
        self, layout: Layout, kind: Kind, book: Phrasebook, by_compass: bool = False
    ) -> None:
        self._layout, self._kind, self._book, self._by_compass = layout, kind, book, by_compass

    def clauses(self, remarks: Mapping[str, Script], rng: Random) -> list[Clause]:
        """Every room with any remark on it, and each late fact some time after both its rooms."""
        layout = self._layout
        late = [((k.origin, k.room), self.late_way(k)) for k in layout.links if k.late]
        late += [((at, gated), self.lever(at, gated)) for gated, at in layout.levers.items()]
        due: dict[str, list[Clause]] = {}
        for rooms, told in late:
            known = max(len(layout.rooms) // 2, *map(layout.rooms.index, rooms))
            after = rng.choice(layout.rooms[known + 1 :] or layout.rooms[-1:])
            due.setdefault(after, []).append(Clause(rooms, told))
        entrance = layout.entrance
        clauses = [Clause((entrance,), self.entrance() + remarks.get(entrance, ()))]
        standing: str | None = entrance
        for link in (link for link in layout.links if not link.late):
            onward, remark = link.origin == standing, remarks.get(link.room, ())
            told = self.room(link, onward) + remark
            alone = self.room(link, onward=False) + remark if onward else ()
            clauses += [Clause((link.origin, link.room), told, alone), *due.get(link.room, ())]
            diverted = link.room in due or link.room in layout.keys.values()
            standing = link.room if link.way == "open" and not diverted else None
        return clauses

    def entrance(self) -> Script:
        room = self._layout.entrance
        wording = "entrance_by_row" if "flood" in self._kind else "entrance"
        return self._book.render(wording, room=room, holds=self._holds(room)) + self._contents(room)

    def room(self, link: Link, onward: bool) -> Script:
        """A new room. With `onward`, the last sentence walked into the link's origin."""
        cells, way = self._layout.cells, link.way
        unnamed = way in KEYS and "door_sounds" in self._kind
        wording: str = "sounding_door" if unnamed else "door" if way in KEYS else way
        if self._by_compass:
            wording = "by_row" if "flood" in self._kind else "compass"
        words = self._book.render(
            f"{wording}.{'onward' if onward else 'branch'}",
            origin=link.origin,
            room=link.room,
            holds=self._holds(link.room),
            colour=way,
            row=self._book.entry("rows")[cells[link.origin][1] + 1] if self._by_compass else "",
            point=bearing(cells[link.origin], cells[link.room]) if self._by_compass else "",
            sound=(Sound(DOOR_SOUNDS[way]),) if unnamed else (),
        )
        signal = self._signal(_SIGNALS[way], link.room) if way in _SIGNALS and not unnamed else ()
        return signal + words + self._contents(link.room)

    def late_way(self, link: Link) -> Script:
        sound = _SIGNALS.get(link.way, "passage")
        words = self._book.render(f"late.{link.way}", origin=link.origin, room=link.room)
        return (*self._signal(sound, link.room), *words, BREATH)

    def lever(self, room: str, gated: str) -> Script:
        words = self._book.render("late.lever", room=room, gated=gated)
        return (*self._signal("lever", room), *words, BREATH)

    def levers(self) -> Script:
        levers = self._layout.levers.items()
        return tuple(item for gated, room in levers for item in self.lever(room, gated))

    def keys(self, room: str | None = None) -> Script:
        """Where each key lies, or only the one in this room."""
        script: Script = ()
        for colour, place in self._layout.keys.items():
            if room in (None, place):
                script += self._book.render("key_here", colour=colour, room=place)
                script += self._signal("key_green", place)
        return script

    def _holds(self, room: str) -> str:
        """The end of a room's sentence. It is left off where chests don't matter, or clink."""
        chests = self._layout.chests.get(room)
        if chests is None or (chests and "clinks" in self._kind):
            return ""
        return str(self._book.entry("holds")[chests])

    def _contents(self, room: str) -> Script:
        chests = self._layout.chests.get(room, 0)
        script: Script = (BREATH,)
        if chests and "clinks" in self._kind:
            script = (*(Sound("clink"), _BETWEEN_CLINKS) * chests, BREATH)
        elif chests:
            script = self._signal("chest", room)
        return script + self.keys(room)

    def _signal(self, name: str, room: str) -> Script:
        return (Sound(name, pan_of(room, self._layout.cells), written=""),)
