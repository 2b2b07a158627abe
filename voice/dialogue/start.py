"""How play begins. The command line and the spoken menus both fill this in."""

from dataclasses import dataclass
from typing import Literal

GameName = Literal["labyrinth", "library"]
PlayName = GameName | Literal["expedition"]  # It has saves of its own, and no place at a kiosk.
Level = Literal["easy", "normal", "hard"]


@dataclass(frozen=True)
class Start:
    """The choices for a start. With no `game` the Keeper greets, and with no `seed` it picks one.

    `players` and `adults` are call signs in lower case, the oldest player first.
    `rivals` is None unless a number was asked for.
    """

    game: PlayName | None = None
    resume: bool = False
    seed: int | None = None
    players: tuple[str, ...] = ()
    rivals: int | None = None
    level: Level = "normal"
    adults: tuple[str, ...] = ()
    wild: bool = False
    short: bool = False
    clock: bool = True
    gentle: bool = False
