"""Tells a mind what happens, and carries out what it asks."""

import time
from collections.abc import Callable
from itertools import count

from voice.app.events import EventLog
from voice.app.inbox import Inbox
from voice.app.stage import Stage
from voice.app.terminal import Screen
from voice.dialogue import signals
from voice.dialogue.signals import Began, Closing, Effect, Ended, Happening, Mind, Play, Tick
from voice.language import Heard
from voice.script import written

_LONGEST_WAIT = 0.5  # Windows delivers Ctrl-C only between waits.
_SHORTEST_WAIT = 0.005
_HEARTBEAT_SECONDS = 1.0
_STALL_SECONDS = 3.0  # The loop turns twice a second, so after a gap this long it was not running.


class Loop:
    """With `frozen`, the mind's clock stands still and none of its timers falls due."""

    def __init__(
        self, mind: Mind, inbox: Inbox, stage: Stage, screen: Screen, log: EventLog, frozen: bool
    ) -> None:
        self._mind, self._inbox, self._stage = mind, inbox, stage
        self._screen, self._log = screen, log
        self._frozen_at = time.monotonic() if frozen else None
        self._over = False
        self._last_awake = time.monotonic()
        # The stage gets numbers that are never reused, so a late report of a stopped cue is moot.
        self._serials = count()
        self._waiting: dict[int, int] = {}
        self._sounding: int | None = None

    def run(self, opening: list[Happening], heartbeat: Callable[[], object] | None) -> None:
        """Returns when the mind quits or is closed."""
        for happening in opening:
            self._tell(happening)
        next_beat = 0.0
        while not self._over:
            letter = self._inbox.take(min(max(self._until_due(), _SHORTEST_WAIT), _LONGEST_WAIT))
            self._now()
            if isinstance(letter, Began | Ended):
                self._report(letter)
            elif callable(letter):
                letter()
            elif letter is not None:
                self._tell(letter)
            if not self._over and self._until_due() <= 0:
                self._tell(Tick())
            if heartbeat and time.monotonic() >= next_beat:
                next_beat = time.monotonic() + _HEARTBEAT_SECONDS
                heartbeat()

    def _now(self) -> float:
        """The mind's time. It is first told of any stall since the last look."""
        if self._frozen_at is not None:
            return self._frozen_at
        before, self._last_awake = self._last_awake, time.monotonic()
        if (gap := self._last_awake - before) > _STALL_SECONDS:
            for effect in self._mind.handle(signals.Stalled(gap), self._last_awake):
                self._carry_out(effect)
        return self._last_awake

    def _until_due(self) -> float:
        deadline = self._mind.deadline if self._frozen_at is None else None
        return _LONGEST_WAIT if deadline is None else deadline - time.monotonic()

    def _report(self, report: Began | Ended) -> None:
        serial = report.cue
        if serial in self._waiting and serial != self._sounding:
            self._sounding = serial
            self._tell(Began(self._waiting[serial]))
        if serial in self._waiting and isinstance(report, Ended):
            self._tell(Ended(self._waiting.pop(serial)))

    def _tell(self, happening: Happening) -> None:
        if isinstance(happening, Heard) and happening.verdict != "reject":
            doubt = "?" if happening.verdict == "confirm" else ""
            self._screen.player(happening.text + doubt)
        for effect in self._mind.handle(happening, self._now()):
            self._carry_out(effect)
        self._over |= isinstance(happening, Closing)
        if not self._over:
            self._stage.attend(self._mind.moment, self._mind.expects_answer and not self._waiting)

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Play():
                self._play(effect)
            case signals.Stop():
                self._waiting.clear()
                self._stage.stop()
            case signals.Event():
                self._log.write(effect)
            case signals.Configure(settings):
                self._stage.configure(settings)
            case signals.Ambience(name):
                self._stage.set_ambience(name)
            case signals.Quit():
                self._over = True

    def _play(self, play: Play) -> None:
        cues = []
        for cue, item in play.cues:
            serial = next(self._serials)
            self._waiting[serial] = cue
            cues.append((serial, item))
        self._stage.play(cues)
        if not play.again:
            self._screen.line(written(tuple(item for _, item in cues)))
