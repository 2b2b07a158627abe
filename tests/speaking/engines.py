"""Synthesisers that misbehave. They have a module of their own so that a child can import them."""

import os
import time

import numpy as np

from voice.speaking.sentence import RawSentence


class Unreliable:
    """Hums, unless told to hang or to crash. With a `flag` file to leave, it fails only once."""

    speaks_english = True

    def __init__(self, flag=None):
        self._flag = flag

    def take(self, text, speed):
        if text != "Hum." and not (self._flag and self._flag.exists()):
            if self._flag:
                self._flag.touch()
            time.sleep(3600 if text == "Hang." else 0)
            os._exit(1)
        return RawSentence([0.1 * np.sin(np.arange(4000) / 10)], 16_000, -23, 1)


class Foreign(Unreliable):
    speaks_english = False


def broken():
    raise RuntimeError("its library is missing")
