"""A recording from the sound server, on the same clock as the events."""

import math
import subprocess
import threading
import time

import numpy as np

RATE = 48_000
RAW = ("--raw", "--format=float32le", f"--rate={RATE}", "--channels=1")
_STEP = RATE // 200


class OutputRecorder:
    """Each piece is dated by its arrival, so a server that skips does not shift what follows."""

    def __init__(self, source, env):
        command = ["parec", "-d", source, *RAW, "--latency-msec=5"]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, env=env)
        self._pieces, self._arrivals = [], []
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._thread.start()

    def between(self, start=0.0, end=math.inf):
        """The mono samples between two Unix times."""
        times, pieces = self._dated()
        return pieces[(times >= start) & (times < end)].ravel()

    def loud(self, start=0.0, end=math.inf, above=-45.0):
        """The Unix time of each 5 ms that is above so many decibels."""
        times, pieces = self._dated()
        loud = (pieces**2).mean(axis=1) > 10 ** (above / 10)
        return times[loud & (times >= start) & (times < end)]

    def close(self):
        self._process.kill()
        self._thread.join()
        self._process.communicate()

    def _dated(self):
        """A piece that was read late is put back, by the arrival of those after it."""
        arrivals = np.array(self._arrivals)
        pieces = np.frombuffer(b"".join(self._pieces[: len(arrivals)]), np.float32)
        elapsed = np.arange(len(arrivals)) * _STEP / RATE
        times = np.minimum.accumulate((arrivals - elapsed)[::-1])[::-1] + elapsed
        return times - _STEP / RATE, pieces.reshape(-1, _STEP)

    def _read(self):
        while len(piece := self._process.stdout.read(4 * _STEP)) == 4 * _STEP:
            self._pieces.append(piece)
            self._arrivals.append(time.time())
