"""Notices a room that is beyond the listener, and a speaker who needs more time."""

from voice.hearing.events import EventSink, RoomTooLoud, SlowSpeaker
from voice.language import Heard

MOST_LOSSES = 3  # In a row, in a noisy room. Fewer gives advice sooner, and more often needlessly.
SLOW_GAP = 1.5  # Seconds of quiet inside one command.
SIGNS_OF_SLOWNESS = 3  # A stammer counts twice.


class Difficulties:
    """Counts the signs of each difficulty, and reports it as they reach their number."""

    def __init__(self, sink: EventSink) -> None:
        self._sink = sink
        self._losses = self._slowness = 0

    def note(self, heard: Heard, noisy: bool, longest_gap: float, stammered: bool) -> None:
        if heard.verdict == "accept":
            self._losses = 0
        elif noisy:
            self.note_drowned()
        if heard.intent:
            self._slowness += 2 * stammered + (longest_gap >= SLOW_GAP)
        if self._slowness >= SIGNS_OF_SLOWNESS:
            self._slowness = 0
            self._sink(SlowSpeaker())

    def note_drowned(self) -> None:
        """Words that may have been a player's were lost in the room's sound."""
        self._losses += 1
        if self._losses % MOST_LOSSES == 0:
            self._sink(RoomTooLoud())
