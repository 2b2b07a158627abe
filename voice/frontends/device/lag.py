"""Notices when a stream has fallen behind the clock, and stays there.

A duplex stream is paced by its loudspeaker. So after a stall, what the microphone stored meanwhile
is never caught up: every later word comes that much late, and so does the Keeper's own echo.
"""

from math import inf

MOST_LAG = 0.12  # Less would restart the stream, with a click, more often. More delays each word.
_WINDOW = 0.3  # Callbacks come in bursts, so only the earliest of so many seconds counts.
_DRIFT = 0.001  # A card's clock may run this much slower than the computer's.


class StreamLagMonitor:
    """A measure of a stream against the clock. `seconds` is how far behind it has fallen."""

    def __init__(self) -> None:
        self.seconds = self._streamed = self._window_ends = 0.0
        self._usual = self._earliest = inf

    def note(self, now: float, seconds: float) -> None:
        """A callback has come, with so many seconds of sound."""
        self._streamed += seconds
        self._earliest = min(self._earliest, now - self._streamed)
        if self._streamed >= self._window_ends:
            self._usual = min(self._usual + _DRIFT * _WINDOW, self._earliest)
            self.seconds = self._earliest - self._usual
            self._earliest, self._window_ends = inf, self._streamed + _WINDOW
