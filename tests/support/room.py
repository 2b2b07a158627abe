"""Rooms to play in, in real time: `Room` has a real sound server, and `FileRoom` only files.

with Room(tmp_path, echo=True) as room:
    game = room.run("play", "labyrinth")
    game.wait("listening")
    room.tell(game, "draw")
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from tests.support.command import PATIENCE, ROOT, Running
from tests.support.output_recorder import RATE, RAW, OutputRecorder
from tests.support.speech import PLAYERS, synth

VIRTUAL_ROOM = ROOT.parent / "shared" / "virtual-room"
_ROOM_VARIABLES = ("ROOM_", "PULSE_SERVER", "ALSA_CONFIG_PATH")


def sound_of(what, voice=PLAYERS[0]):
    """Mono samples at `RATE`, from a line to synthesise, a recording's `Path`, or samples."""
    if isinstance(what, str):
        return synth(what, voice, RATE)
    if isinstance(what, Path):
        samples, rate = soundfile.read(what, dtype="float32", always_2d=True)
        return soxr.resample(samples.mean(axis=1), rate, RATE)
    return np.asarray(what, np.float32)


_HARMLESS = ("examine", "name", "hint_for")


class _AnyRoom:
    def __init__(self, folder):
        self.folder, self.env = Path(folder), {}
        self._numbers, self._running = count(), []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            for running in self._running:
                running.end()
        finally:
            self._close()

    def _close(self):
        pass

    def run(self, *words, env=None, **options):
        """Start `lanternless` with these words. It is stopped when the room is left."""
        folder = self.folder / f"run-{next(self._numbers)}"
        self._running.append(Running(words, folder, {**self.env, **(env or {})}, **options))
        return self._running[-1]

    def tell(self, game, what, voice=PLAYERS[0], means=None, tries=3):
        """Say it when the Keeper is quiet, as a patient player would, and return the `heard` event.

        If it is missed it is said again, a line in another voice. "Did you say…?" gets a yes,
        unless `means` is given and the Keeper has other words. It is also said again if it was
        taken for a free look or hint that was not meant. Earlier events are skipped.
        """
        for speaker in list(dict.fromkeys([voice, *PLAYERS[1:]]))[:tries]:
            game.settle()
            game.skip()
            self.say(what, speaker)
            try:
                heard = game.wait("heard", timeout=20)
            except AssertionError:
                continue
            right = means in (None, heard["text"])
            if heard["verdict"] == "confirm":
                game.settle()
                if not any(e["t"] >= heard["t"] for e in game.events("said")):
                    continue  # It was taken for table talk, so nothing was asked.
                if right and ", or " in game.events("said")[-1]["text"]:
                    self.tell(game, "yes", speaker)  # This turns it into a plain question.
                self.tell(game, "yes" if right else "no", speaker)
            if not right and heard["intent"] in _HARMLESS:
                continue
            if heard["verdict"] == "accept" or (heard["verdict"] == "confirm" and right):
                return heard
        raise AssertionError(f"Not understood: {what}\n{game.output[-2500:]}")


class Room(_AnyRoom):
    """`../shared/virtual-room`. Skips the test where that can't be had."""

    def __init__(self, folder, echo=False, echo_ms=40, echo_gain=1.0, response=""):
        super().__init__(folder)
        if not VIRTUAL_ROOM.exists() or not shutil.which("pulseaudio"):
            pytest.skip("this needs ../shared/virtual-room and PulseAudio")
        ringing = {"ROOM_RESPONSE": str(response), "ROOM_PYTHON": sys.executable}
        hold = "import json, os; print(json.dumps(dict(os.environ)), flush=True); os.read(0, 1)"
        self._holder = subprocess.Popen(
            [VIRTUAL_ROOM, *["--echo"] * echo, sys.executable, "-c", hold],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={
                **os.environ,
                **ringing,
                "ROOM_ECHO_MS": str(echo_ms),
                "ROOM_ECHO_GAIN": str(echo_gain),
            },
        )
        inside = json.loads(self._holder.stdout.readline())
        self.env = {name: inside[name] for name in inside if name.startswith(_ROOM_VARIABLES)}
        self._env = {**os.environ, **self.env}
        self._server = int(self.env["ROOM_SERVER_PID"])
        self._tapes = []

    def say(self, what, voice=PLAYERS[0]):
        """Into the microphone. Returns when it has been said."""
        command = ["paplay", "-d", "mic", *RAW, "--latency-msec=60"]
        subprocess.run(command, input=sound_of(what, voice).tobytes(), env=self._env, check=True)

    def play_behind(self, what):
        """Into the microphone, without waiting. Kill the process that it returns to stop it."""
        sound_of(what).tofile(file := self.folder / f"behind-{next(self._numbers)}.raw")
        command = ["paplay", "-d", "mic", *RAW, "--latency-msec=200", file]
        return subprocess.Popen(command, env=self._env)

    def record(self, what="speaker"):
        """A `OutputRecorder` of the "speaker" or the "mic", from now on."""
        self._tapes.append(OutputRecorder(f"{what}.monitor", self._env))
        return self._tapes[-1]

    def lose(self):
        os.kill(self._server, signal.SIGKILL)

    def bring_back(self):
        start = Path(self.env["ROOM_DIR"]) / "start"
        self._server = int(subprocess.check_output([start], env=self._env))

    def freeze(self):
        os.kill(self._server, signal.SIGSTOP)

    def thaw(self):
        os.kill(self._server, signal.SIGCONT)

    def _close(self):
        for tape in self._tapes:
            tape.close()
        self._holder.communicate(timeout=PATIENCE)


def device(name="Card", rates=(48_000,), input=(1, 2), output=(1, 2), **quirks):
    """One device of a `FileRoom`, with the rates and the channel counts that it accepts.

    Its `quirks` are `busy`, its lowest `latency`, and its `wiring`: each input channel's gain.
    """
    usual = {"busy": False, "latency": 0.01, "wiring": [1]}
    return {"name": name, "rates": rates, "input": input, "output": output, **usual, **quirks}


class FileRoom(_AnyRoom):
    """All of the program runs, but `card/sounddevice.py` stands in for that library."""

    def __init__(self, folder, devices=None, echo=0.0):
        super().__init__(folder)
        self._card = self.folder / "card"
        self._card.mkdir(parents=True)
        self._state = {"devices": [device()] if devices is None else devices, "echo": echo}
        self.change(frozen=False)
        paths = [str(Path(__file__).parent / "card"), os.environ.get("PYTHONPATH")]
        self.env = {
            "CARD_FOLDER": str(self._card),
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        }

    def change(self, **state):
        """Set `devices`, `echo` or `frozen`. The first device of each kind is the default."""
        self._state |= state
        (self._card / "card.new").write_text(json.dumps(self._state))
        (self._card / "card.new").replace(self._card / "card.json")

    def say(self, what, voice=PLAYERS[0]):
        """Into the microphone. Returns when it has been said."""
        draft = self._card / f"{next(self._numbers):05}.new"
        sound_of(what, voice).tofile(draft)
        file, deadline = draft.replace(draft.with_suffix(".mic")), time.monotonic() + PATIENCE
        while file.exists():
            assert time.monotonic() < deadline, "nobody is listening to the microphone"
            time.sleep(0.02)

    def played(self):
        """All that the loudspeaker has played, in mono."""
        return np.fromfile(self._card / "speaker.raw", np.float32)

    def opened(self):
        """The devices of each stream that has been opened. A restart is not counted."""
        return (self._card / "opened.txt").read_text().splitlines()
