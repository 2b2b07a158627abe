"""A sound card made of files, which stands in for the `sounddevice` library. See `FileRoom`.

In the folder $CARD_FOLDER, `card.json` describes the devices, each `*.mic` file is said into the
microphone and then removed, and `speaker.raw` collects what is played. All are float32 at 48 kHz.
"""

import json
import os
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import soxr

RATE = 48_000
FOLDER = Path(os.environ["CARD_FOLDER"])


def _card():
    return json.loads((FOLDER / "card.json").read_text())


_DEVICES = _card()["devices"]  # Like PortAudio, it looks only once.
_air = SimpleNamespace(echo=np.zeros(0, np.float32))


class PortAudioError(Exception):
    pass


def query_devices():
    return [
        {
            "index": index,
            "name": device["name"],
            "max_input_channels": max(device["input"], default=0),
            "max_output_channels": max(device["output"], default=0),
            "default_samplerate": float(device["rates"][0]),
            "default_low_input_latency": device["latency"],
            "default_low_output_latency": device["latency"],
        }
        for index, device in enumerate(_DEVICES)
    ]


def _first(kind):
    return next((index for index, device in enumerate(_DEVICES) if device[kind]), -1)


default = SimpleNamespace(device={kind: _first(kind) for kind in ("input", "output")})


class Stream:
    kinds = ("input", "output")

    def __init__(self, *, device, samplerate, channels, blocksize, callback, **options):
        if len(self.kinds) == 1:
            device, channels = [device], [channels]
        self._devices = [_DEVICES[index] for index in device]
        self._channels = dict(zip(self.kinds, channels, strict=True))
        for described, (kind, count) in zip(self._devices, self._channels.items(), strict=True):
            if described.get("busy"):
                raise PortAudioError("Error opening Stream: Device unavailable", -9985)
            if samplerate not in described["rates"]:
                raise PortAudioError("Error opening Stream: Invalid sample rate", -9997)
            if count not in described[kind]:
                raise PortAudioError("Error opening Stream: Invalid number of channels", -9998)
            if options["latency"] < described["latency"]:  # A real one would open, and stutter.
                raise PortAudioError("Error opening Stream: Latency too low", -9999)
        self.samplerate, self._size = float(samplerate), blocksize
        self._callback, self._finished = callback, options["finished_callback"]
        self._saying, self._file = np.zeros(0, np.float32), None
        self._raise = soxr.ResampleStream(samplerate, RATE, 1, quality="QQ").resample_chunk
        self._card = _card()
        with (FOLDER / "opened.txt").open("a") as log:
            print(*(device["name"] for device in self._devices), sep=" and ", file=log)

    def start(self):
        self._aborted = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def abort(self):
        self._aborted = True
        self._thread.join()

    def _run(self):
        due = time.monotonic()
        with (FOLDER / "speaker.raw").open("ab", buffering=0) as speaker:
            while not self._aborted and all(d in self._card["devices"] for d in self._devices):
                due += self._size / self.samplerate
                time.sleep(max(0, due - time.monotonic()))
                self._card = _card()
                if not self._card["frozen"]:
                    self._turn(speaker)
        self._finished()

    def _turn(self, speaker):
        buffers = {k: np.ones((self._size, n), np.float32) for k, n in self._channels.items()}
        if "input" in buffers:
            buffers["input"] *= self._hear()[:, None]
            buffers["input"] *= np.resize(self._devices[0]["wiring"], self._channels["input"])
        self._callback(*buffers.values(), self._size, None, None)
        if "output" in buffers:
            played = buffers["output"][:, :2].mean(axis=1)
            speaker.write(self._raise(played).tobytes())
            _air.echo = np.concatenate([_air.echo, played * self._card["echo"]])[-RATE:]

    def _hear(self):
        if self._file and not len(self._saying):
            self._file = self._file.unlink()
        if not self._file and (file := min(FOLDER.glob("*.mic"), default=None)):
            self._file = file
            self._saying = soxr.resample(np.fromfile(file, np.float32), RATE, self.samplerate)
        block, self._saying = self._saying[: self._size], self._saying[self._size :]
        block = np.pad(block, (0, self._size - len(block)))
        if len(_air.echo) >= 4 * self._size:
            block, _air.echo = block + _air.echo[: self._size], _air.echo[self._size :]
        return block


class InputStream(Stream):
    kinds = ("input",)


class OutputStream(Stream):
    kinds = ("output",)
