"""Who played the labyrinth last, and the names that players gave. `tables.json` holds these."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from voice.dialogue.start import Level
from voice.rules.labyrinth.state import Strength

CallSign = Literal["falcon", "tiger", "dolphin", "penguin", "rabbit", "koala"]
CALL_SIGNS: tuple[str, ...] = get_args(CallSign)
LONGEST_NAME = 20  # Characters: room for a double name, which is still quick to shout.
NAME_PATTERN = r"^[^\W\d_]+(?:[ '-][^\W\d_]+)*\Z"


class PlayerName(Struct, frozen=True, omit_defaults=True):
    """A player's own name. If it `claims`, saying it counts as saying their call sign."""

    text: Annotated[str, Meta(max_length=LONGEST_NAME, pattern=NAME_PATTERN)]
    claims: bool = True


class Table(Struct, frozen=True, omit_defaults=True):
    """A line-up as it is remembered. The oldest player is first."""

    seed: int
    level: Level
    players: Annotated[tuple[CallSign, ...], Meta(min_length=1)]
    adults: tuple[CallSign, ...] = ()
    rivals: Annotated[int, Meta(ge=0)] | None = None
    strength: Strength = "gentle"
    team: bool = False
    head_start: bool = False
    wild: bool = False


class Tables(Struct, frozen=True, omit_defaults=True):
    """`names` are by a game's seed and then by call sign, oldest game first.

    No save holds a name, so this is the only place from which one has to be forgotten.
    """

    last: Table | None = None
    names: dict[int, dict[CallSign, PlayerName]] = {}
