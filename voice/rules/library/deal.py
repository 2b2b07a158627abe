"""A dealt evening, in the words in which it is told.

Saves hold it, so fields are fixed, and a new one needs a default. A save that has only the
fields with no default holds nothing but prose, and its door counts the plates on each road.
"""

from msgspec import Struct

from voice.rules.library.family import Move, Reading
from voice.script import Script


class Fact(Struct, frozen=True):
    """A piece of a reading that can be asked for alone. `names` are patterns: see `names.py`."""

    names: tuple[str, ...]
    told: Script


class Plate(Struct, frozen=True):
    """A bookplate, and the memory of `person` that comes with it. No `end` means the dark."""

    start: str
    end: str | None
    told: Script
    story: Script
    person: str = ""


class Shelf(Struct, frozen=True):
    """A locked shelf.

    `motif` is what its look shares with two or three clues, and `token` is what settles it.
    `glance` is the part of its look that shows both.
    `nudge` is the hint for a player who has the clue already. A lock that is done rather than
    read has `moves`, and `how` tells what to say.
    """

    name: str
    family: str
    look: Script
    motif: str
    reading: Reading
    clue: str
    code: str
    hints: tuple[Script, ...]
    why: Script
    plate: Plate
    token: str = ""
    glance: Script = ()
    nudge: Script = ()
    facts: tuple[Fact, ...] = ()
    moves: tuple[Move, ...] = ()
    how: Script = ()


class Clue(Struct, frozen=True):
    """A clue, and the place where it lies. `glance` is its look cut down to its `token`."""

    name: str
    place: str
    look: Script
    reading: Reading
    token: str = ""
    glance: Script = ()
    facts: tuple[Fact, ...] = ()


class Door(Struct, frozen=True):
    """The last lock. `emblems` begin the roads of its dials, in order."""

    emblems: tuple[str, ...]
    reading: Script
    code: str
    hints: tuple[Script, ...]
    why: Script
    facts: tuple[Fact, ...] = ()


class Person(Struct, frozen=True):
    """Somebody in the story. `road` is the emblem on the first of their plates."""

    name: str
    aliases: tuple[str, ...]
    road: str


class Story(Struct, frozen=True):
    """What frames the memories on the plates. `keeper` answers "who are you?" at the end."""

    name: str
    opening: Script
    ending: Script
    keeper: Script
    people: tuple[Person, ...]


class Deal(Struct, frozen=True):
    """A whole visit. Shelves are in the order of the stack. `mark` is the minutes to beat."""

    seed: int
    short: bool
    open_at_start: int
    mark: int
    shelves: tuple[Shelf, ...]
    clues: tuple[Clue, ...]
    door: Door
    story: Story | None = None

    def shelf(self, name: str) -> Shelf:
        return next(shelf for shelf in self.shelves if shelf.name == name)

    def clue(self, name: str) -> Clue:
        return next(clue for clue in self.clues if clue.name == name)

    def shelf_of(self, clue: str) -> Shelf:
        return next(shelf for shelf in self.shelves if shelf.clue == clue)

    def road(self, start: str) -> list[Plate]:
        """The plates that lead on from an emblem, in order."""
        plates = {shelf.plate.start: shelf.plate for shelf in self.shelves}
        road = [plates.pop(start)]
        while road[-1].end in plates:
            road.append(plates.pop(road[-1].end or ""))
        return road

    def road_of(self, person: str) -> list[Plate]:
        people = self.story.people if self.story else ()
        return [plate for one in people if one.name == person for plate in self.road(one.road)]
