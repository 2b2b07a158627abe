"""Fits cards to the player, with a weighted staircase.

`size` is the number of rooms that the player is thought to hold. A miss takes away four times
what a right answer adds, so the size comes to rest where four cards in five are right.
"""

from voice.rules.expedition.ideas import FEWEST_ROOMS, IDEAS, MOST_ROOMS, Kind

FIRST_SIZE = 4.0
_UP, _DOWN = 0.25, 1.0
_UP_ON_A_RUN = 0.5  # Finds a strong player's size in a dozen cards.
_RUN = 5
_DOWN_AGAIN = 1.5  # After two misses running, relief matters more than precision.
_ASKED_FOR = 2.0  # "Easier" or "harder" must be felt at once.
_FIRST_CEILING = 6  # The first ideas are easy at any size, and would flatter the player.
_STAGES_A_ROOM = 2
_GENTLE_ROOMS = 7  # The most for an idea that is new, or has not been met for a while.


def grown(size: float, stage: int, run: int, ever_missed: bool) -> float:
    ceiling = min(_FIRST_CEILING + stage // _STAGES_A_ROOM, MOST_ROOMS)
    step = _UP if ever_missed and run < _RUN else _UP_ON_A_RUN
    return max(size, min(size + step, ceiling))


def shrunk(size: float, missed_last: bool) -> float:
    return max(size - (_DOWN_AGAIN if missed_last else _DOWN), FEWEST_ROOMS)


def asked_for(size: float, harder: bool) -> float:
    return min(size + _ASKED_FOR, MOST_ROOMS) if harder else max(size - _ASKED_FOR, FEWEST_ROOMS)


def fewest_rooms(kind: Kind) -> int:
    """Two ideas need four rooms to show themselves, and no fewer than it takes to teach either."""
    if len(kind) == 1:
        return IDEAS[kind[0]].fewest
    return max(FEWEST_ROOMS + 1, *(IDEAS[idea].tiny for idea in kind))


def most_rooms(kind: Kind) -> int:
    return min(IDEAS[idea].most for idea in kind)


def rooms_for(kind: Kind, size: float, gentle: bool) -> int:
    """A second idea takes up one room in the head."""
    weight = len(kind) - 1 + sum(IDEAS[idea].weight for idea in kind)
    rooms = min(int(size), _GENTLE_ROOMS if gentle else MOST_ROOMS) - weight
    return max(fewest_rooms(kind), min(rooms, most_rooms(kind)))
