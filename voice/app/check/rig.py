"""The device, the voice and a listener, worked one step at a time."""

import threading
import time
from collections import deque
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue

import numpy as np

from voice.child import ChildLost
from voice.frontends.audio.frames import Framer
from voice.frontends.device import Device
from voice.frontends.terminal.screen import Screen
from voice.hearing.audio.samples import Samples, frames_in
from voice.hearing.events import Faded, HearingEvent, Onset
from voice.hearing.listener import ListenerThread
from voice.language import Heard
from voice.script import Script, written
from voice.speaking import RATE, CueReport, Renderer, RenderSettings, VoiceUnavailable

_KEPT_SECONDS = 30.0
_LONGEST_ANSWER = 20.0
_SLACK_SECONDS = 10.0


class CheckRig:
    """The check's equipment. With no device or renderer it only prints. `lost`: it has stopped."""

    def __init__(self, device: Device | None, renderer: Renderer | None, delivery: RenderSettings):
        self._events: SimpleQueue[HearingEvent] = SimpleQueue()
        self.listener = ListenerThread(self._events.put)
        self.screen = Screen()
        self.lost = False
        self._device, self._renderer, self._delivery = device, renderer, delivery
        self._frames: deque[tuple[float, Samples]] = deque(maxlen=frames_in(_KEPT_SECONDS))
        self._cues, self._cue = count(), -1
        self._said = threading.Event()
        if device:
            threading.Thread(target=self._pump, args=(device,), daemon=True).start()

    def say(self, script: Script) -> None:
        """Print it, and speak it to its end."""
        self.screen.line(written(script))
        if self._device and self._renderer and not self.lost:
            with suppress(VoiceUnavailable):
                samples = self._renderer.render_script(script, self._delivery)
                self._cue = next(self._cues)
                self._said.clear()
                self._device.queue(self._cue, samples)
                self._said.wait(len(samples) / RATE + _SLACK_SECONDS)

    def answer(self, patience: float) -> Heard | None:
        """The next utterance to end, if one begins within so many seconds."""
        asked = time.monotonic()
        deadline = asked + patience
        with suppress(Empty):
            while (left := deadline - time.monotonic()) > 0:
                event = self._events.get(timeout=left)
                if isinstance(event, Heard) and event.ended > asked:
                    return event
                if isinstance(event, Onset | Faded | Heard):
                    deadline = asked + patience + _LONGEST_ANSWER * isinstance(event, Onset)
        return None

    def recording(self, start: float, end: float) -> Samples:
        """What the microphone gave between two recent times. It is never written anywhere."""
        frames = [frame for at, frame in self._frames.copy() if start <= at <= end]
        return np.concatenate([np.zeros(0, np.float32), *frames])

    def close(self) -> None:
        self.listener.close()

    def _pump(self, device: Device) -> None:
        framer = Framer(device.opened.microphone_rate) if device.opened.microphone else None
        with suppress(ChildLost):
            while True:
                block = device.read()
                if CueReport(self._cue, began=False) in block.reports:
                    self._said.set()
                for heard, played, at in framer.frames(*block[:3]) if framer else ():
                    self._frames.append((at, heard))
                    self.listener.feed(heard, played, at)
        self.lost = True
        self._said.set()
