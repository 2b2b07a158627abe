"""The system's own synthesiser, through pyttsx3. Runs in the voice's process."""

import os
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

from voice.speaking.drivers import Driver
from voice.speaking.level import loudness
from voice.speaking.samples import FASTEST, SLOWEST, Wave
from voice.speaking.sentence import RawSentence, gap_seconds

# Never played. It stands for the Keeper's sentences when a voice is measured.
_YARDSTICK = "In the cellar behind a wooden door: seven chests."


class SystemSynthesiser:
    """Drivers and voices differ in what a rate means, so each speed is measured on first use."""

    def __init__(self) -> None:
        import pyttsx3

        # eSpeak would call on the sound server, and leave folders in the user's home if none ran.
        os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
        self._driver = Driver(pyttsx3.init())
        self.speaks_english = self._driver.speaks_english
        self._setting = lru_cache(maxsize=32)(self._measure)
        self._record("Ready.", 175)  # A driver with no voice starts well and fails only here.

    def take(self, text: str, speed: int) -> RawSentence:
        asked, level, speed_up = self._setting(speed)
        wave, rate = self._record(text, asked)
        return RawSentence([wave], rate, level, speed_up)

    def _measure(self, speed: int) -> tuple[int, float, float]:
        """The rate to ask for, the loudness that comes of it, and the speeding up still needed."""
        _, speed_up = self._try(speed, speed)
        asked = min(max(round(speed * speed_up), SLOWEST), FASTEST - 1)
        return asked, *self._try(asked, speed)

    def _try(self, asked: int, speed: int) -> tuple[float, float]:
        # At 450, espeak changes to another method and, in some builds, ignores the rate.
        wave, rate = self._record(_YARDSTICK, min(asked, FASTEST - 1))
        if not wave.any():
            raise RuntimeError("it makes no sound")
        audible = np.flatnonzero(np.abs(wave) > 0.01 * np.abs(wave).max())
        speech = wave[audible[0] : audible[-1]]
        wanted = len(_YARDSTICK.split()) * 60 / speed - gap_seconds(speed)
        return loudness(speech, rate), len(speech) / rate / wanted

    def _record(self, text: str, asked: int) -> tuple[Wave, int]:
        with TemporaryDirectory(prefix="lanternless-", ignore_cleanup_errors=True) as folder:
            path = Path(folder) / f"sentence{self._driver.suffix}"
            self._driver.save(text, asked, path)
            with path.open("rb") as file:
                channels, rate = soundfile.read(file, dtype="float32", always_2d=True)
        return channels.mean(axis=1), rate
