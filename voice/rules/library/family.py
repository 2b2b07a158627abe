"""What a puzzle family gives the dealer: things with facts, from which the readings are made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Struct

from voice.script import Script
from voice.script.markup import Value

Content = Mapping[str, Any]  # A file of `content/`.
Reading = tuple[Script, ...]  # What is read out, in parts that "next" and "back" move through.

# A family's effort: fit to open the evening, like most, or heavy on the memory.
EASY, USUAL, TAXING = 1, 2, 3


@dataclass(frozen=True)
class Thing:
    """One item on a shelf or in a clue, such as a peg, a rule or the opening words.

    `kind` is the entry of the family's content that tells it, and `facts` fill that entry in.
    `names` are what a player may ask for it by.
    """

    kind: str
    facts: Mapping[str, Value]
    told: Script
    names: tuple[str, ...]


class Move(Struct, frozen=True, omit_defaults=True):
    """Something that a player can do to a lock, and what is heard. Saves hold it.

    A mechanism starts in position 0. A move can be made only in position `when`, and leaves the
    mechanism in position `then`. None means any position, and no change.
    """

    names: tuple[str, ...]
    told: Script
    when: int | None = None
    then: int | None = None


Parts = Sequence[Sequence[Thing]]


@dataclass(frozen=True)
class Puzzle:
    """One dealt lock: the things of its shelf and of its clue, in parts of at most five items.

    The dealer adds the looks, the number of digits and the pairing hint, so `hints` holds
    only a nudge and then the method. `why` works the code out, for after the lock is gone.
    A lock that is done has `moves`, and `how` tells what to say.
    """

    twist: str
    on_shelf: Parts
    in_clue: Parts
    code: str
    hints: tuple[Script, Script]
    why: Script
    moves: tuple[Move, ...]
    how: Script

    @property
    def shelf(self) -> Reading:
        return _reading(self.on_shelf)

    @property
    def clue(self) -> Reading:
        return _reading(self.in_clue)


def _reading(parts: Parts) -> Reading:
    return tuple(tuple(item for thing in part for item in thing.told) for part in parts)


@dataclass(frozen=True)
class Family:
    """A kind of lock. `deal` is its generator, which is handed `content/locks/NAME.toml`.

    A lock that is `done` has moves, and can't be solved from its readings alone.
    """

    name: str
    effort: int
    deal: Callable[[Random, Content], Puzzle]
    done: bool = False
