"""Tells talk that goes on, which is the room, from a player, who speaks and then waits."""

from collections import deque
from math import inf
from statistics import median

LINKED = 2.0  # Seconds. Utterances that are closer than this are one run of talk.
LASTING, LASTING_COUNT = 6.0, 2  # A run this long, of so many utterances, is the room.
MONOLOGUE = 8.0  # So is a single utterance of this length.
OUTLIVES = 10.0  # The room's talk may pause for this long. Longer keeps a radio out, and delays us.
LOUDER = 10 ** (4 / 10)  # A voice this much stronger than the talk is a player's.
ALIKE = 10 ** (3 / 10)  # Within this of its usual level, even a clear command may be more of it.
FAINTER = 10 ** (-10 / 10)  # Talk this far under the players is not worth recognising.
PLAYERS_STAY = 120.0  # How long the players' loudness is trusted: at a kiosk, others will come.
SHORTEST_HOLD, LONGEST_HOLD = 1.5, 3.0


class RoomTalk:
    """The present run of speech that was no command, and how loud it and the players are.

    A level is the power of an utterance's loudest moment.
    """

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=10)
        self._gaps: deque[float] = deque(maxlen=10)
        self._began = self.ended = self._player_at = -inf
        self._player = 0.0

    def lasting(self, now: float) -> bool:
        """Whether the room has talk of its own."""
        needed = LASTING if len(self._levels) >= LASTING_COUNT else MONOLOGUE
        return now - self.ended < OUTLIVES and self.ended - self._began >= needed

    def level(self, now: float) -> float:
        """How loud the room's talk gets, or 0. Its one loudest utterance may be a player's."""
        return sorted(self._levels)[-2:][0] if self.lasting(now) else 0.0

    def could_be(self, began: float, level: float) -> bool:
        """Whether this utterance may be more of the same talk."""
        follows = len(self._levels) > 1 and began - self.ended < LINKED
        return (follows or self.lasting(began)) and level < sorted(self._levels)[-2:][0] * LOUDER

    def is_like(self, began: float, level: float) -> bool:
        """Whether an utterance is just as loud as the room's talk, as a radio's next one is."""
        return self.lasting(began) and 1 / ALIKE < level / median(self._levels) < ALIKE

    def too_faint(self, began: float, level: float) -> bool:
        known = began - self._player_at < PLAYERS_STAY
        return known and self.lasting(began) and level < self._player * FAINTER

    @property
    def hold(self) -> float:
        """The seconds of quiet which show that the talk has stopped, and not merely paused."""
        return min(max(SHORTEST_HOLD, 1.5 * max(self._gaps, default=0)), LONGEST_HOLD)

    def add(self, began: float, ended: float, level: float) -> None:
        """Note an utterance that was no command."""
        if began - self.ended < LINKED or self.lasting(began):
            self._gaps.append(began - self.ended)
        else:
            self.forget()
            self._began = began
        self._levels.append(level)
        self.ended = ended

    def add_player(self, at: float, level: float) -> None:
        """Note a command. The softest recent player counts, so a loud one shuts nobody out."""
        known = at - self._player_at < PLAYERS_STAY
        self._player, self._player_at = min(level, self._player * 1.5) if known else level, at
        if not self.lasting(at):
            self.forget()

    def forget(self) -> None:
        self._levels.clear()
        self._gaps.clear()
        self._began = self.ended = -inf
