"""What can happen in the library. Saves hold these, so tags and fields are fixed.

Where a shelf's name may stand for the door too, the door is `DOOR`.
"""

from typing import Literal

from msgspec import Struct

DOOR = "door"


class ShelfDrawn(Struct, frozen=True, tag="shelf_drawn"):
    shelf: str


class LockOpened(Struct, frozen=True, tag="lock_opened"):
    shelf: str


class LockFailed(Struct, frozen=True, tag="lock_failed"):
    shelf: str


class Penalty(Struct, frozen=True, tag="penalty"):
    minutes: int
    reason: Literal["wrong_clue", "extra_shelf", "wrong_door", "wrong_code"]


class HintGiven(Struct, frozen=True, tag="hint"):
    """Levels count from 1."""

    shelf: str
    level: int


class Escaped(Struct, frozen=True, tag="escaped"):
    door_right: bool


class Paired(Struct, frozen=True, tag="paired"):
    shelf: str
    clue: str


class RuledOut(Struct, frozen=True, tag="ruled_out"):
    shelf: str
    clue: str


class Noted(Struct, frozen=True, tag="noted"):
    """A shelf's page of the notebook now reads so. A place not yet filled is `BLANK`."""

    shelf: str
    digits: str


class Walked(Struct, frozen=True, tag="walked"):
    """The emblems whose plates have been followed on the present road."""

    road: tuple[str, ...]


class Held(Struct, frozen=True, tag="held"):
    """The shelf and the clue now in hand."""

    shelf: str | None
    clue: str | None


class Handled(Struct, frozen=True, tag="handled"):
    """A move has been made on a lock that is done. `move` is its place in the shelf's list."""

    shelf: str
    move: int


class MadeGentle(Struct, frozen=True, tag="gentle"):
    """The gentle rules hold from here on."""


class PairingSet(Struct, frozen=True, tag="pairing"):
    """Whether the Keeper now pairs shelves and clues for the player."""

    automatic: bool


class ClockRead(Struct, frozen=True, tag="clock"):
    """Seconds of play so far, without penalties."""

    seconds: float


BLANK = "_"
Jotting = Paired | RuledOut | Noted | Walked | Held | Handled | MadeGentle | PairingSet | ClockRead
Outcome = ShelfDrawn | LockOpened | LockFailed | Penalty | HintGiven | Escaped | Jotting
