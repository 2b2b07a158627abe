"""Finding the devices, and a rate and channels that they accept. Runs in the device's process."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any, Protocol

from voice.frontends.device.messages import BLOCK_SECONDS, NoDevice, Opened
from voice.speaking import RATE, Samples

_NAMED_BY = {"output": "LANTERNLESS_SPEAKER", "input": "LANTERNLESS_MICROPHONE"}
_NOUNS = {"output": "loudspeaker", "input": "microphone"}
_LIBRARY = "the libportaudio2 package" if sys.platform == "linux" else "sounddevice afresh"


class StreamCallbacks(Protocol):
    """Whatever fills and empties the streams' buffers."""

    def prepare(self, speaker_rate: int) -> None: ...
    def output(self, out: Samples, *_: object) -> None: ...
    def input(self, heard: Samples, *_: object) -> None: ...
    def duplex(self, heard: Samples, out: Samples, *_: object) -> None: ...
    def finished(self) -> None: ...


@dataclass(frozen=True)
class _Port:
    index: int
    name: str
    rates: tuple[int, ...]
    channels: tuple[int, ...]
    latency: float


def open_streams(
    audio: StreamCallbacks, listen: bool, before: Opened | None
) -> tuple[Opened, list[Any]]:
    """Running streams: one duplex if the devices agree on a rate, or else one each.

    After a loss, only the devices of `before` will do.
    """
    opener = _Opener(audio)
    speaker = opener.find("output", before.speaker if before else None)
    deaf, streams = "", []
    try:
        if listen:
            microphone = opener.find("input", before.microphone if before else None)
            streams = opener.both(microphone, speaker)
            return Opened(speaker.name, microphone.name, round(streams[0].samplerate)), streams
    except NoDevice as error:
        if before and before.microphone:
            raise
        deaf = str(error)
    return Opened(speaker.name, None, 0, deaf), [opener.output(speaker)]


def open_microphone(audio: StreamCallbacks) -> Any:
    opener = _Opener(audio)
    return opener.input(opener.find("input", None))


def same_device(one: str, other: str) -> bool:
    """Replugging renumbers a device: "USB (hw:2,0)" on Linux, "Mic (2- USB)" on Windows."""
    one, other = (re.sub(r" \(hw:\d+,\d+\)|(?<=\()\d+- ", "", name) for name in (one, other))
    shorter = min(len(one), len(other))  # Windows cuts a name at 31 characters, number and all.
    return one == other or (shorter >= 27 and one[:shorter] == other[:shorter])


class _Opener:
    def __init__(self, audio: StreamCallbacks) -> None:
        try:
            import sounddevice
        except OSError as error:
            raise NoDevice(f"The PortAudio library is missing. Install {_LIBRARY}.") from error
        self._library, self._audio = sounddevice, audio

    def find(self, kind: str, remembered: str | None) -> _Port:
        devices = [d for d in self._library.query_devices() if d[f"max_{kind}_channels"]]
        default = self._library.default.device[kind]
        devices.sort(key=lambda device: device["index"] != default)
        wanted = os.environ.get(_NAMED_BY[kind], "").strip().casefold()
        if remembered:
            fitting = [d for d in devices if same_device(d["name"], remembered)]
        else:
            fitting = [d for d in devices if wanted in d["name"].casefold()]
        if not fitting and wanted and devices:
            names = "; ".join(dict.fromkeys(device["name"] for device in devices))
            raise NoDevice(f"{_NAMED_BY[kind]} fits no {_NOUNS[kind]}. Choose from: {names}.")
        if not fitting:
            raise NoDevice(f"I can't find a {_NOUNS[kind]}. Plug one in, and start again.")
        device, most = fitting[0], fitting[0][f"max_{kind}_channels"]
        rates = (RATE, round(device["default_samplerate"]), 44_100, 16_000, 8_000)
        channels = (2, 1, most)  # Asked for one, a card with two inputs gives only its first.
        return _Port(
            device["index"],
            device["name"],
            tuple(dict.fromkeys(rates)),
            tuple(count for count in dict.fromkeys(channels) if count <= most),
            # Below its own lowest, a device stutters. That is 0.09 seconds on Windows' MME.
            max(BLOCK_SECONDS, device.get(f"default_low_{kind}_latency", 0)),
        )

    def both(self, microphone: _Port, speaker: _Port) -> list[Any]:
        """The stream that records comes first."""
        ports = (microphone.index, speaker.index)
        latency = max(microphone.latency, speaker.latency)
        duplex = partial(
            self._library.Stream, device=ports, latency=latency, callback=self._audio.duplex
        )
        rates = [rate for rate in speaker.rates if rate >= 44_100]
        layouts = product(microphone.channels, speaker.channels)
        try:
            return [self._first("output", duplex, product(rates, layouts))]
        except NoDevice:
            return [self.input(microphone), self.output(speaker)]

    def input(self, microphone: _Port) -> Any:
        make = partial(
            self._library.InputStream,
            device=microphone.index,
            latency=microphone.latency,
            callback=self._audio.input,
        )
        return self._first("input", make, product(microphone.rates, microphone.channels))

    def output(self, speaker: _Port) -> Any:
        make = partial(
            self._library.OutputStream,
            device=speaker.index,
            latency=speaker.latency,
            callback=self._audio.output,
        )
        return self._first("output", make, product(speaker.rates, speaker.channels))

    def _first(self, kind: str, make: Callable[..., Any], forms: Iterable[tuple[int, Any]]) -> Any:
        causes = []
        for rate, channels in forms:
            stream = None
            try:
                stream = make(
                    samplerate=rate,
                    channels=channels,
                    blocksize=round(rate * BLOCK_SECONDS),
                    dtype="float32",
                    finished_callback=self._audio.finished,
                )
                if kind == "output":
                    self._audio.prepare(rate)
                stream.start()
                return stream
            except self._library.PortAudioError as error:
                causes.append(str(error.args[0]).rpartition(": ")[2].lower())
                if stream is not None:
                    stream.close()
        raise NoDevice(
            f"The {_NOUNS[kind]} won't open: {causes[0]}. "
            "Close any program that is using it, and start again."
        )
