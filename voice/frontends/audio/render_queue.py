"""The queue of cues that wait to be rendered."""

import threading
from collections.abc import Callable, Iterator
from functools import partial
from queue import SimpleQueue
from typing import Protocol

from voice.dialogue.protocol import CueFinished, CueStarted
from voice.frontends.audio.voice_manager import VoiceManager
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Cues
from voice.script import Item
from voice.speaking import CueReport, RenderSettings, Samples
from voice.speaking.samples import frames, silence

# Enough to hide a slow sentence. More would be thrown away each time that a player cuts in.
_AHEAD = frames(4.0)


class Sink(Protocol):
    """A mixer, wherever it runs. Any thread may call it."""

    def queue(self, cue: int, samples: Samples, more: bool = False) -> None: ...
    def stop(self) -> None: ...
    def set_ambience(self, samples: Samples | None) -> None: ...


class RenderQueue:
    """A thread that renders cues into a sink, a little ahead of what is sounding."""

    def __init__(self, inbox: Inbox, voice: str) -> None:
        self._inbox = inbox
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._voices = VoiceManager(inbox, self._jobs.put)
        self._changed = threading.Condition()
        self._unfinished: dict[int, int] = {}  # The frames sent so far for each cue, in order.
        self.change_voice(voice)
        inbox.spawn(self._work)

    def play(self, cues: Cues, delivery: RenderSettings, sink: Sink) -> None:
        with self._changed:
            for cue, item in cues:
                self._unfinished[cue] = 0
                self._jobs.put(partial(self._render, cue, item, delivery, sink))

    def forget(self) -> list[int]:
        """The cues that were still to end. Nothing more of them is sent after this returns."""
        with self._changed:
            dropped, self._unfinished = list(self._unfinished), {}
            self._changed.notify_all()
        return dropped

    def report(self, report: CueReport) -> None:
        with self._changed:
            self._inbox.post(CueStarted(report.cue) if report.began else CueFinished(report.cue))
            if not report.began:
                self._unfinished.pop(report.cue, None)
                self._changed.notify_all()

    def finish(self, timeout: float) -> bool:
        """Whether every cue has ended, or does so in time."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._unfinished, timeout)

    def change_voice(self, name: str) -> None:
        self._jobs.put(partial(self._voices.change, name))

    def close(self) -> None:
        self.forget()
        self._jobs.put(None)
        self._voices.close()

    def _work(self) -> None:
        while job := self._jobs.get():
            job()

    def _render(self, cue: int, item: Item, delivery: RenderSettings, sink: Sink) -> None:
        with self._changed:
            self._changed.wait_for(lambda: cue not in self._unfinished or self._has_room())
            if cue not in self._unfinished:
                return
        for samples, more in _pieces(self._voices.chunks(item, delivery)):
            with self._changed:
                if cue not in self._unfinished:
                    return
                self._unfinished[cue] += len(samples)
                sink.queue(cue, samples, more)

    def _has_room(self) -> bool:
        _sounding, *behind = self._unfinished.values()
        return sum(behind) < _AHEAD


def _pieces(chunks: Iterator[Samples]) -> Iterator[tuple[Samples, bool]]:
    for chunk in chunks:
        yield chunk, True
    yield silence(0), False
