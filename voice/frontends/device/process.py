"""The device's process: a mixer behind PortAudio's callbacks, and a pipe to the parent."""

import threading
import time
from contextlib import suppress
from itertools import chain
from math import inf
from queue import SimpleQueue
from typing import Any

import numpy as np
import soxr

from voice.child import Pipe
from voice.frontends.device.lag import MOST_LAG, StreamLagMonitor
from voice.frontends.device.messages import BLOCK_SECONDS, Block, Mono, NoDevice, Opened
from voice.frontends.device.streams import open_microphone, open_streams
from voice.hearing.audio.channels import Downmixer
from voice.speaking import RATE, CueReport, Mixer, Samples

_BACKLOG = round(
    15 / BLOCK_SECONDS
)  # How long the parent may stall before any of the microphone is lost.
_DOZE_SECONDS = 0.3  # Longer spares the processor, and notices a very soft voice later.
_STIRRING, _FAINTEST = 4.0, 1e-5  # A block with so many times the usual energy may be a voice.
_ALERT_BLOCKS = round(0.4 / BLOCK_SECONDS)
_NOTHING: Mono = np.zeros(0, np.float32)
_MIXER_BLOCK = round(RATE * BLOCK_SECONDS)
_SILENCE: Mono = np.zeros(_MIXER_BLOCK, np.float32)
_Take = tuple[Samples, Mono, float, list[CueReport]]  # A `Block` before its channels are mixed.


def serve(pipe: Pipe, listen: bool, before: Opened | None) -> None:
    """Send `Opened` and then blocks, while obeying calls to the mixer. Ends if a stream does."""
    audio = _AudioStream()
    try:
        opened, streams = open_streams(audio, listen, before)
    except NoDevice as error:
        pipe.send(error)
        return
    pipe.send(opened)
    threading.Thread(target=audio.obey, args=(pipe,), daemon=True).start()
    while block := audio.next_block():
        pipe.send(block)
        audio.catch_up(streams[0])


def look_for_microphone(pipe: Pipe) -> None:
    """Ends with `NoDevice` if there is none."""
    _running = open_microphone(_AudioStream())
    pipe.send(True)


class _AudioStream:
    """The callbacks of PortAudio's streams: the mixer goes out, and blocks come in.

    A callback does as little as it can, because it runs fifty times a second on a cold cache.
    """

    def __init__(self) -> None:
        self._takes: SimpleQueue[_Take | None] = SimpleQueue()
        self._mixer, self._downmixer = Mixer(), Downmixer(RATE)
        self._lock = threading.Lock()
        self._stirred = threading.Event()
        self._hurried = self._restarting = False
        self._lag, self._speaker_rate = StreamLagMonitor(), RATE
        self._resampler: soxr.ResampleStream | None = None
        self._spare: Samples = np.zeros((0, 2), np.float32)
        self._played = _NOTHING
        self._reports: list[CueReport] = []
        self._usual, self._alert = 0.0, 0

    def prepare(self, speaker_rate: int) -> None:
        self._speaker_rate = speaker_rate
        self._resampler = (
            None if speaker_rate == RATE else soxr.ResampleStream(RATE, speaker_rate, 2)
        )

    def obey(self, pipe: Pipe) -> None:
        with suppress(EOFError, OSError):
            while True:
                method, *arguments = pipe.recv()
                with self._lock:
                    getattr(self if method == "hurry" else self._mixer, method)(*arguments)
                self._stirred.set()

    def hurry(self, hurried: bool) -> None:
        self._hurried = hurried

    def next_block(self) -> Block | None:
        """While all is still, blocks are joined: waking for each costs more than hearing it."""
        self._stirred.clear()
        if self._takes.empty() and not (self._hurried or self._alert or self._mixer.busy):
            self._stirred.wait(_DOZE_SECONDS)
        gathered = [self._takes.get() for _ in range(max(self._takes.qsize(), 1))]
        takes = [take for take in gathered if take]
        if len(takes) < len(gathered):
            return None
        heard, played, times, reports = zip(*takes, strict=True)
        channels = [part for part in heard if len(part)]
        mono = self._downmixer.mono(np.concatenate(channels)) if channels else _NOTHING
        return Block(mono, np.concatenate(played), times[-1], [*chain(*reports)])

    def catch_up(self, stream: Any) -> None:
        """Starting afresh empties the buffers. It waits while a player speaks."""
        if self._lag.seconds > MOST_LAG and not self._hurried:
            self._restarting = True
            stream.abort()
            self._lag, self._restarting = StreamLagMonitor(), False
            stream.start()

    def duplex(self, heard: Samples, out: Samples, *_: object) -> None:
        self._lag.note(time.monotonic(), len(out) / self._speaker_rate)
        self._fill(out)
        self._send(self._watched(heard))

    def output(self, out: Samples, *_: object) -> None:
        self._fill(out)
        self._send(_NOTHING)

    def input(self, heard: Samples, *_: object) -> None:
        if self._takes.qsize() < _BACKLOG:
            self._takes.put((self._watched(heard), _NOTHING, time.monotonic(), []))

    def finished(self) -> None:
        if not self._restarting:
            self._takes.put(None)

    def _watched(self, heard: Samples) -> Samples:
        """A copy of the microphone's block. One that is louder than usual ends the doze."""
        copy = heard.copy()
        energy = float(np.vdot(copy, copy))
        if energy > _STIRRING * self._usual + _FAINTEST:
            self._alert = _ALERT_BLOCKS
            self._stirred.set()
        elif self._alert:
            self._alert -= 1
        if energy < inf:
            self._usual += (energy - self._usual) * (0.1 if energy < self._usual else 0.002)
        return copy

    def _fill(self, out: Samples) -> None:
        in_step = len(out) == _MIXER_BLOCK and not len(self._spare) and not self._resampler
        if in_step and self._mixer.idle:
            out.fill(0)
            self._played = _joined(self._played, _SILENCE)
            return
        while len(self._spare) < len(out):
            with self._lock:
                mixed, reports = self._mixer.read(_MIXER_BLOCK)
            self._played = _joined(self._played, _mono(mixed))
            self._reports += reports
            if self._resampler:
                mixed = self._resampler.resample_chunk(mixed)
            self._spare = _joined(self._spare, mixed)
        block, self._spare = self._spare[: len(out)], self._spare[len(out) :]
        if out.shape[1] == 1:
            out[:, 0] = _mono(block)
        elif out.shape[1] == 2:
            out[:] = block
        else:
            out[:, :2], out[:, 2:] = block, 0

    def _send(self, heard: Samples) -> None:
        """When the backlog is full the sound is dropped, but the reports wait."""
        played, self._played = self._played, _NOTHING
        if self._takes.qsize() < _BACKLOG:
            self._takes.put((heard, played, time.monotonic(), self._reports))
            self._reports = []


def _mono(samples: Samples) -> Mono:
    mono: Mono = (samples[:, 0] + samples[:, 1]) / 2
    return mono


def _joined(first: Samples, second: Samples) -> Samples:
    return np.concatenate([first, second]) if len(first) else second
