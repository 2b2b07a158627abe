"""Renders cues on a thread of its own, a little ahead of what is sounding."""

import threading
from collections.abc import Callable, Iterator
from functools import partial
from queue import SimpleQueue

from voice.app.device import Device
from voice.app.inbox import Inbox
from voice.app.sound.throat import Throat
from voice.app.stage import Cues
from voice.dialogue.signals import Began, Ended
from voice.script import Item
from voice.speaking import CueReport, RenderSettings, Samples
from voice.speaking.samples import frames, silence

# Enough to hide a slow sentence. More would be thrown away each time that a player cuts in.
_AHEAD = frames(4.0)


class Mouth:
    def __init__(self, inbox: Inbox, voice: str) -> None:
        self._inbox = inbox
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._throat = Throat(inbox, self._jobs.put)
        self._changed = threading.Condition()
        self._unfinished: dict[int, int] = {}  # The frames sent so far for each cue, in order.
        self.change_voice(voice)
        inbox.spawn(self._work)

    def play(self, cues: Cues, delivery: RenderSettings, device: Device) -> None:
        with self._changed:
            for cue, item in cues:
                self._unfinished[cue] = 0
                self._jobs.put(partial(self._render, cue, item, delivery, device))

    def forget(self) -> list[int]:
        """The cues that were still to end. Nothing more of them is sent after this returns."""
        with self._changed:
            dropped, self._unfinished = list(self._unfinished), {}
            self._changed.notify_all()
        return dropped

    def report(self, report: CueReport) -> None:
        with self._changed:
            self._inbox.post(Began(report.cue) if report.began else Ended(report.cue))
            if not report.began:
                self._unfinished.pop(report.cue, None)
                self._changed.notify_all()

    def finish(self, timeout: float) -> bool:
        """Whether every cue has ended, or does so in time."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._unfinished, timeout)

    def change_voice(self, name: str) -> None:
        self._jobs.put(partial(self._throat.change, name))

    def close(self) -> None:
        self.forget()
        self._jobs.put(None)
        self._throat.close()

    def _work(self) -> None:
        while job := self._jobs.get():
            job()

    def _render(self, cue: int, item: Item, delivery: RenderSettings, device: Device) -> None:
        with self._changed:
            self._changed.wait_for(lambda: cue not in self._unfinished or self._has_room())
            if cue not in self._unfinished:
                return
        for samples, more in _pieces(self._throat.chunks(item, delivery)):
            with self._changed:
                if cue not in self._unfinished:
                    return
                self._unfinished[cue] += len(samples)
                device.queue(cue, samples, more)

    def _has_room(self) -> bool:
        _sounding, *behind = self._unfinished.values()
        return sum(behind) < _AHEAD


def _pieces(chunks: Iterator[Samples]) -> Iterator[tuple[Samples, bool]]:
    for chunk in chunks:
        yield chunk, True
    yield silence(0), False
