"""Turns a page's time into the server's."""

from collections import deque

# A press is never dated further back than this, so a page that lies about its clock gains no more.
MOST_CORRECTION = 0.3
_ROUND_TRIPS = 30  # A minute's worth. More would be surer, until the two clocks drift apart.


class PageClock:
    """A page reads its clock between a ping's leaving and its return. Each trip bounds the offset.

    The tightest bounds come from the quickest trip out and the quickest back, which need not be
    the same trip. So jitter costs less than it would by halving the best round trip.
    """

    def __init__(self) -> None:
        self._bounds: deque[tuple[float, float]] = deque(maxlen=_ROUND_TRIPS)

    def note(self, sent: float, page_time: float, returned: float) -> None:
        low, high = page_time - returned, page_time - sent
        if any(low > old_high or high < old_low for old_low, old_high in self._bounds):
            self._bounds.clear()  # Its clock has jumped, as a phone's does in sleep.
        self._bounds.append((low, high))

    def when(self, page_time: float, arrived: float) -> float:
        """When something happened that the page dated so."""
        if not self._bounds:
            return arrived
        lows, highs = zip(*self._bounds, strict=True)
        offset: float = (max(lows) + min(highs)) / 2
        return min(max(page_time - offset, arrived - MOST_CORRECTION), arrived)
