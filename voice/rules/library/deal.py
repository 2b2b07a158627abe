"""A dealt evening, in the words in which it is told. Saves hold it, so fields are fixed."""

from msgspec import Struct

from voice.rules.library.family import Reading
from voice.script import Script


class Plate(Struct, frozen=True):
    """A bookplate. With no `end`, it leads to the dark."""

    start: str
    end: str | None
    told: Script
    story: Script


class Shelf(Struct, frozen=True):
    """A locked shelf. `motif` is what its look shares with two or three clues."""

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


class Clue(Struct, frozen=True):
    """A clue, and the place where it lies."""

    name: str
    place: str
    look: Script
    reading: Reading


class Door(Struct, frozen=True):
    """The last lock. `emblems` mark its dials, in order."""

    emblems: tuple[str, ...]
    reading: Script
    code: str
    hints: tuple[Script, ...]
    why: Script


class Deal(Struct, frozen=True):
    """A whole visit. Shelves are in the order of the stack. `mark` is the minutes to beat."""

    seed: int
    short: bool
    open_at_start: int
    mark: int
    shelves: tuple[Shelf, ...]
    clues: tuple[Clue, ...]
    door: Door

    def shelf(self, name: str) -> Shelf:
        return next(shelf for shelf in self.shelves if shelf.name == name)

    def clue(self, name: str) -> Clue:
        return next(clue for clue in self.clues if clue.name == name)

    def shelf_of(self, clue: str) -> Shelf:
        return next(shelf for shelf in self.shelves if shelf.clue == clue)
