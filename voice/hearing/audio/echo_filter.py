"""Takes the Keeper and the room out of each frame, and says how much voice is left."""

from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice.hearing.audio.echo import AUDIBLE, EchoModel
from voice.hearing.audio.noise_floor import BANDS, NoiseFloor
from voice.hearing.audio.samples import FRAME, RATE, Samples, frames_in
from voice.hearing.audio.spectrum import SpectrumAnalyser

OWN_SHARE = 0.15  # Less of a frame than this may be a loudspeaker's distortion.
CLEAR = 0.03  # An echo with less of a frame's power does less harm than cancelling it would.
CANCELLER_DELAY = 128
RESTS_AFTER = frames_in(5.0)  # With headphones there is nothing for the canceller to do.


@dataclass(frozen=True)
class Frame:
    """Twenty milliseconds of filtered `samples`, which ended `at` this time.

    `voice` is the power that stands out from both the room and the Keeper, or 0.
    `echo` is the Keeper's power at the microphone.
    """

    samples: Samples
    at: float
    voice: float
    echo: float


class EchoFilter:
    """Turns what was heard and what was played into a `Frame`."""

    def __init__(self) -> None:
        self.echo = EchoModel()
        self._analyser = SpectrumAnalyser()
        self._background = NoiseFloor()
        self._canceller = EchoCanceller(RATE)
        self._echoless = 0
        self._last = np.zeros(FRAME, np.float32)

    def take(self, mic: Samples, played: Samples | None, now: float) -> Frame:
        if not np.abs(mic).max() <= 1:
            mic = np.clip(np.nan_to_num(mic), -1, 1)
        mic = mic.astype(np.float32)
        played = np.zeros(FRAME, np.float32) if played is None else played
        power = self._analyser.power(mic)
        own, echo = self.echo.split(power, played)
        total = float(power.sum())
        samples = np.concatenate([self._last[-CANCELLER_DELAY:], mic[:-CANCELLER_DELAY]])
        self._last = mic
        self._echoless = 0 if echo > AUDIBLE else self._echoless + 1
        if self.echo.active and self._echoless < RESTS_AFTER:
            cancelled = self._canceller.process(mic, np.ascontiguousarray(played, np.float32))
            if echo > CLEAR * total:
                samples = cancelled
        bands = np.add.reduceat(own, BANDS)
        voice = float(bands[bands > self._background.threshold].sum())
        self._background.learn(bands if echo > CLEAR * total else np.add.reduceat(power, BANDS))
        return Frame(samples, now, voice if voice > OWN_SHARE * total else 0.0, echo)
