"""The main loop: it takes input from the inbox, and gives it to the interpreter with the time."""

import time
from collections.abc import Callable

from voice.app.interpreter import Interpreter
from voice.dialogue.protocol import InputEvent, Stalled, Tick
from voice.frontends.inbox import Inbox

_LONGEST_WAIT = 0.5  # Longer wakes less often, but Windows delivers Ctrl-C only between waits.
_SHORTEST_WAIT = 0.005  # Timers may be this late, so that an overdue one can't spin the loop.
_HEARTBEAT_SECONDS = 1.0
_STALL_SECONDS = 3.0  # The loop turns twice a second, so after a gap this long it was not running.


class MainLoop:
    """The main thread's loop. With `frozen`, the clock stands still and no timer falls due."""

    def __init__(self, interpreter: Interpreter, inbox: Inbox, frozen: bool) -> None:
        self._interpreter, self._inbox, self._frozen = interpreter, inbox, frozen
        self._time = time.monotonic()

    def run(self, opening: list[InputEvent], heartbeat: Callable[[], object] | None) -> None:
        """Returns when the dialogue quits or is closed."""
        interpreter, next_beat = self._interpreter, 0.0
        for event in opening:
            interpreter.deliver(event, self._now())
        while not interpreter.over:
            item = self._inbox.take(min(max(self._until_due(), _SHORTEST_WAIT), _LONGEST_WAIT))
            now = self._now()
            if callable(item):
                item()
            elif item is not None:
                interpreter.deliver(item, now)
            if not interpreter.over and self._until_due() <= 0:
                interpreter.deliver(Tick(), self._now())
            if heartbeat and time.monotonic() >= next_beat:
                next_beat = time.monotonic() + _HEARTBEAT_SECONDS
                heartbeat()

    def _now(self) -> float:
        """The dialogue's time. It is first told of any stall since the last look."""
        if not self._frozen:
            before, self._time = self._time, time.monotonic()
            if (gap := self._time - before) > _STALL_SECONDS:
                self._interpreter.deliver(Stalled(gap), self._time)
        return self._time

    def _until_due(self) -> float:
        deadline = None if self._frozen else self._interpreter.dialogue.deadline
        return _LONGEST_WAIT if deadline is None else deadline - time.monotonic()
