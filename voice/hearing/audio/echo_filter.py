"""Takes the Keeper and the room out of each frame, and says how much voice is left."""

from typing import NamedTuple

import numpy as np
from pywebrtc_audio import EchoCanceller

from voice.hearing.audio.canceller import LinearCanceller
from voice.hearing.audio.echo import AUDIBLE, EchoModel, Residue
from voice.hearing.audio.noise_floor import BANDS, NoiseFloor
from voice.hearing.audio.samples import FRAME, RATE, Samples, frames_in
from voice.hearing.audio.spectrum import SpectrumAnalyser

OWN_SHARE = 0.15  # Less of a frame than this may be a loudspeaker's distortion.
WARIER_DB = 5.0
CLEAR = 0.03  # An echo with less of a frame's power does less harm than cancelling it would.
CANCELLER_DELAY = 128
RESTS_AFTER = frames_in(5.0)  # With headphones there is nothing for the cancellers to do.
WARY = frames_in(
    0.12
)  # For this long after a misfit, what the linear canceller leaves is no proof.
_SILENCE = np.zeros(FRAME, np.float32)


class Frame(NamedTuple):
    """Twenty milliseconds of filtered `samples`, which ended `at` this time.

    `voice` is the power that stands out from both the room and the Keeper, or 0.
    `echo` is the Keeper's power at the microphone. `prominence` is how many times the sound is
    stronger than the peaks of any babble.
    """

    samples: Samples
    at: float
    voice: float
    echo: float
    prominence: float


class EchoFilter:
    """Turns what was heard and what was played into a `Frame`.

    The linear canceller lets a player be heard under the echo. Until it has learnt the room, and
    whenever the room changes, `EchoModel` finds the voice and WebRTC's canceller cleans it.
    """

    def __init__(self) -> None:
        self.echo, self.floor = EchoModel(), NoiseFloor()
        self._analyser = SpectrumAnalyser()
        self._linear, self._residue = LinearCanceller(), Residue()
        self._suppressor = EchoCanceller(RATE)
        self._echoless = self._fitted = 0
        self._last = _SILENCE

    def false_alarm(self) -> None:
        """What seemed a voice over the echo came to nothing, so want more proof for a while."""
        self._residue.wariness_db = min(self._residue.wariness_db + WARIER_DB, 3 * WARIER_DB)

    def take(self, mic: Samples, played: Samples | None, now: float) -> Frame:
        if not float(mic @ mic) <= FRAME:
            mic = np.clip(np.nan_to_num(mic), -1, 1)
        mic = left = np.asarray(mic, np.float32)
        played = _SILENCE if played is None else played
        power = self._analyser.power(mic)
        own, echo = self.echo.split(power, played)
        masked, suppressed = bool(echo) and echo > CLEAR * power.sum(), None
        self._echoless = 0 if echo > AUDIBLE else self._echoless + 1
        if self.echo.active and self._echoless < RESTS_AFTER:
            suppressed = self._suppressor.process(mic, np.ascontiguousarray(played, np.float32))
            predicted = self._linear.predict(mic, played)
            rest, beyond = self._residue.split(mic - predicted, predicted, self._linear.unsure)
            self._fitted = 0 if self._linear.misfits else self._fitted + 1
            if self._residue.small and self._linear.misfits < WARY:
                left, suppressed = mic - predicted, None
                if self._fitted > WARY:
                    heard = np.minimum(rest, 2 * power)  # More is the canceller's own error.
                    own = np.where(beyond, heard, 0)
                    own *= own.sum() > self._residue.least_share * power.sum()
                    power, masked = rest, False
        samples = np.concatenate([self._last[-CANCELLER_DELAY:], left[:-CANCELLER_DELAY]])
        self._last = left
        bands = np.add.reduceat(own, BANDS)
        room = bands if masked or own is power else np.add.reduceat(power, BANDS)
        voice, prominence = self.floor.take(bands, room, float(power.sum()) if masked else None)
        if voice and voice < OWN_SHARE * power.sum():
            voice = 0.0
        cleaned = suppressed if masked and suppressed is not None else samples
        return Frame(cleaned, now, voice, echo, prominence)
