"""How a computer rival counts and when it speaks. It is given only the sentences told so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from voice.rules.labyrinth.card import FEWEST, MOST, Step, count
from voice.rules.labyrinth.state import Strength


@dataclass(frozen=True)
class Temper:
    """A rival's character. `pace` scales the time to think, and `slips` the chance of a slip.

    `nerve` is the chance, on each card, of gambling on a claim before the gong.
    """

    pace: float
    slips: float
    nerve: float


@dataclass(frozen=True)
class _Skill:
    seconds: float
    slips: float


_SKILLS: dict[Strength, _Skill] = {
    "gentle": _Skill(3.35, 0.28),
    "keen": _Skill(2.6, 0.20),
    "fierce": _Skill(2.1, 0.14),
}
_SPREAD = 0.45  # Of the time to think, log-normal: so that no rival is always first.
_QUICKEST = 0.8  # Seconds. A player who has the number at the gong can always win.
_ROOMS_BEFORE_A_GAMBLE = 7  # Sooner, and a gamble would hardly ever pay.


class Rival:
    """One rival's hunt of one card. `seconds` is how long it thinks after the gong."""

    def __init__(self, temper: Temper, strength: Strength, keys: int, rng: Random) -> None:
        skill = _SKILLS[strength]
        self.seconds = max(_QUICKEST, skill.seconds * temper.pace * rng.lognormvariate(0, _SPREAD))
        self._keys = keys
        self._slips = rng.random() < skill.slips * temper.slips
        self._gambles = rng.random() < temper.nerve
        self._patience = _ROOMS_BEFORE_A_GAMBLE + rng.randrange(3)
        self._rng = rng

    def jumps_in(self, heard: Sequence[Step]) -> bool:
        """Whether it has heard enough to gamble that the rest changes nothing."""
        return self._gambles and len(heard) >= self._patience

    def answer(self, heard: Sequence[Step]) -> int:
        careful = count(heard, self._keys)
        slips = [n for n in self._slipped(heard) if n != careful and FEWEST <= n <= MOST]
        return self._rng.choice(slips) if self._slips and slips else max(careful, FEWEST)

    def _slipped(self, heard: Sequence[Step]) -> list[int]:
        """The count with the late passages missed, a key forgotten, or a room dropped."""
        dropped = self._rng.choice([step for step in heard if step.chests] or heard)
        return [
            count([step for step in heard if not step.late], self._keys),
            count(heard, max(self._keys - 1, 0)),
            count([replace(s, chests=0) if s is dropped else s for s in heard], self._keys),
            count([replace(s, way="open") if s.way == "skull" else s for s in heard], self._keys),
        ]
