"""The mixer whose loudspeaker is a page."""

import threading
import time
from collections.abc import Callable

import numpy as np

from voice.speaking import RATE, CueReport, Mixer, Samples

_BLOCK_SECONDS = 0.02
_MOST_BEHIND = 0.2  # After a longer stall, the sound goes on from now and does not hurry.
KEEPER, ASIDE = 0, 1  # A sound message's first sample: stereo at 48 kHz, or mono at 24 kHz.


def packed(channel: int, samples: Samples) -> bytes:
    whole = (np.clip(samples, -1, 1) * 32767).astype("<i2")
    return channel.to_bytes(2, "little") + whole.tobytes()


class PageLoudspeaker:
    """A `Sink` that mixes in real time by the server's clock, so that no page can hold it up.

    `on_block` gets each block on the mixer's thread. Cues that are `muted` pass in silence.
    """

    def __init__(self, on_block: Callable[[Samples, list[CueReport]], None]) -> None:
        self._on_block, self._mixer = on_block, Mixer()
        self.muted: Callable[[int], bool] = lambda cue: False
        self._lock, self._stirred = threading.Lock(), threading.Event()
        self._closed = False

    def queue(self, cue: int, samples: Samples, more: bool = False) -> None:
        with self._lock:
            self._mixer.queue(cue, np.zeros_like(samples) if self.muted(cue) else samples, more)
        self._stirred.set()

    def stop(self) -> None:
        with self._lock:
            self._mixer.stop()

    def set_ambience(self, samples: Samples | None) -> None:
        with self._lock:
            self._mixer.set_ambience(samples)
        self._stirred.set()

    def close(self) -> None:
        self._closed = True
        self._stirred.set()

    def run(self) -> None:
        """Returns when closed. With nothing to play, it sleeps."""
        due = time.monotonic()
        while not self._closed:
            self._stirred.clear()
            with self._lock:
                block, reports = self._mixer.read(round(RATE * _BLOCK_SECONDS))
                idle = not (self._mixer.busy or reports or block.any())
            self._on_block(block, reports)
            if idle:
                self._stirred.wait(0.5)  # An ambience may begin with a moment's silence.
                due = time.monotonic()
            else:
                due = max(due + _BLOCK_SECONDS, time.monotonic() - _MOST_BEHIND)
                time.sleep(max(0.0, due - time.monotonic()))
