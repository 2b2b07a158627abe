"""A page's microphone, as the server hears it. No sound is kept beyond the utterance in hand."""

import threading
import time

import numpy as np

from voice.frontends.audio.frames import Framer
from voice.hearing.audio.samples import Samples, frames_in
from voice.hearing.listener import ListenerThread

_NOTHING: Samples = np.zeros(0, np.float32)
_STALLED_SECONDS = 1.5  # A stream that stops in mid-word would otherwise hold the floor for ever.
_ROOM_FRAMES = frames_in(0.3)  # A seat first sends this much from before its press, as the room.


class PageMicrophone:
    """Feeds a listener. If `by_button`, each `open` is good for one utterance. For any thread."""

    def __init__(self, listener: ListenerThread, by_button: bool) -> None:
        self.listener, self._by_button = listener, by_button
        self._lock = threading.Lock()
        self._framer: Framer | None = None
        self._frames, self._heard_at = 0, 0.0

    def open(self, rate: int) -> None:
        with self._lock:
            self.listener.interrupted()
            self._framer, self._frames, self._heard_at = Framer(rate), 0, time.monotonic()

    def shut(self) -> None:
        with self._lock:
            self._framer = None
            self.listener.interrupted()

    def check(self) -> None:
        if self._framer and time.monotonic() - self._heard_at > _STALLED_SECONDS:
            self.listener.interrupted()

    def heard(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        self._feed(np.frombuffer(data, "<i2").astype(np.float32) / np.float32(32768), _NOTHING)

    def played(self, samples: Samples) -> None:
        """What the page was sent. The browser cancels most of its echo, the listener the rest."""
        self._feed(_NOTHING, samples)

    def _feed(self, heard: Samples, played: Samples) -> None:
        with self._lock:
            for frame in (
                self._framer.frames(heard, played, time.monotonic()) if self._framer else ()
            ):
                self.listener.feed(*frame)
                self._frames += 1
                if self._by_button and self._frames == _ROOM_FRAMES:
                    self.listener.press()
