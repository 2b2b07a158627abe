"""The device's process: a mixer behind PortAudio's callbacks, and a pipe to the parent."""

import threading
import time
from contextlib import suppress
from itertools import chain
from queue import Full, Queue
from typing import Any

import numpy as np
import soxr

from voice.child import Pipe
from voice.frontends.device.lag import MOST_LAG, StreamLagMonitor
from voice.frontends.device.messages import BLOCK_SECONDS, Block, Mono, NoDevice, Opened
from voice.frontends.device.streams import open_microphone, open_streams
from voice.hearing.audio.channels import Downmixer
from voice.speaking import RATE, Mixer, Samples

_BACKLOG_SECONDS = 15  # How long the parent may stall before any of the microphone is lost.
_DOZE_SECONDS = 0.1  # Longer spares the processor, and notices a voice later.
_NOTHING: Mono = np.zeros(0, np.float32)
_MIXER_BLOCK = round(RATE * BLOCK_SECONDS)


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
    """The callbacks of PortAudio's streams: the mixer goes out, and blocks come in."""

    def __init__(self) -> None:
        self.blocks: Queue[Block | None] = Queue(round(_BACKLOG_SECONDS / BLOCK_SECONDS))
        self._mixer, self._downmixer = Mixer(), Downmixer(RATE)
        self._lock = threading.Lock()
        self._called = threading.Event()
        self._hurried = self._restarting = False
        self._lag, self._speaker_rate = StreamLagMonitor(), RATE
        self._resampler: soxr.ResampleStream | None = None
        self._spare: Samples = np.zeros((0, 2), np.float32)
        self._unsent = Block(_NOTHING, _NOTHING, 0.0, [])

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
                self._called.set()

    def hurry(self, hurried: bool) -> None:
        self._hurried = hurried

    def next_block(self) -> Block | None:
        """While nobody speaks, blocks are joined: waking for each costs more than hearing it."""
        self._called.clear()
        if not self.blocks.empty() or self._hurried or self._mixer.busy:
            return self.blocks.get()
        self._called.wait(_DOZE_SECONDS)
        gathered = [self.blocks.get() for _ in range(max(self.blocks.qsize(), 1))]
        blocks = [block for block in gathered if block]
        if len(blocks) < len(gathered):
            return None
        heard, played, times, reports = zip(*blocks, strict=True)
        return Block(np.concatenate(heard), np.concatenate(played), times[-1], [*chain(*reports)])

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
        self._send(self._downmixer.mono(heard))

    def output(self, out: Samples, *_: object) -> None:
        self._fill(out)
        self._send(_NOTHING)

    def input(self, heard: Samples, *_: object) -> None:
        with suppress(Full):
            self.blocks.put_nowait(
                Block(self._downmixer.mono(heard), _NOTHING, time.monotonic(), [])
            )

    def finished(self) -> None:
        if not self._restarting:
            with suppress(Full):
                self.blocks.put_nowait(None)

    def _fill(self, out: Samples) -> None:
        while len(self._spare) < len(out):
            with self._lock:
                mixed, reports = self._mixer.read(_MIXER_BLOCK)
            played = _joined(self._unsent.played, _mono(mixed))
            self._unsent = Block(_NOTHING, played, 0.0, self._unsent.reports + reports)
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

    def _send(self, heard: Mono) -> None:
        """When the backlog is full the sound is dropped, but the reports wait."""
        _, played, _, reports = self._unsent
        with suppress(Full):
            self.blocks.put_nowait(Block(heard, played, time.monotonic(), reports))
            reports = []
        self._unsent = Block(_NOTHING, _NOTHING, 0.0, reports)


def _mono(samples: Samples) -> Mono:
    mono: Mono = (samples[:, 0] + samples[:, 1]) / 2
    return mono


def _joined(first: Samples, second: Samples) -> Samples:
    return np.concatenate([first, second]) if len(first) else second
