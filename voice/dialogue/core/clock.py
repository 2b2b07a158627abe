"""Time of play, which can stand still, and timers that run on it."""

from collections.abc import Callable

_ROUNDING = 1e-6


class Clock:
    """The clock of play. `now` is the loop's time, and `played` the seconds in which it ran."""

    def __init__(self) -> None:
        self.now = self.played = 0.0
        self.running = False
        self._timers: dict[str, tuple[float, Callable[[], object]]] = {}
        self._chore: tuple[float, Callable[[], object]] | None = None
        self._chore_done = 0.0

    def advance(self, now: float) -> None:
        if self.running:
            self.played += max(0.0, now - self.now)
        self.now = now
        if self._chore and self.played + _ROUNDING >= self._chore_done + self._chore[0]:
            self._chore_done = self.played
            self._chore[1]()

    def skip(self, seconds: float) -> None:
        """Let time go by that was not play. `advance` must follow."""
        self.now += seconds

    def every(self, seconds: float, chore: Callable[[], object]) -> None:
        """Do a silent chore this often. Unlike a timer, it doesn't wait for someone who speaks."""
        self._chore, self._chore_done = (seconds, chore), self.played

    @property
    def chore_deadline(self) -> float | None:
        if not (self.running and self._chore):
            return None
        return self.now + self._chore_done + self._chore[0] - self.played

    def after(self, name: str, seconds: float, then: Callable[[], object]) -> None:
        """Call `then` after this much play. It replaces any timer of the same name."""
        self._timers[name] = self.played + seconds, then

    def left(self, name: str) -> float | None:
        return self._timers[name][0] - self.played if name in self._timers else None

    def cancel(self, *names: str) -> None:
        for name in names:
            self._timers.pop(name, None)

    def cancel_all(self) -> None:
        self._timers.clear()
        self._chore = None

    @property
    def deadline(self) -> float | None:
        if not (self.running and self._timers):
            return None
        return self.now + max(0.0, min(due for due, _ in self._timers.values()) - self.played)

    def fire_next(self) -> bool:
        """Run the earliest timer, if it is due."""
        if self.deadline is None or self.deadline > self.now + _ROUNDING:
            return False
        name = min(self._timers, key=lambda name: self._timers[name][0])
        self._timers.pop(name)[1]()
        return True
