"""A linear echo canceller, which subtracts the Keeper and leaves a player's voice untouched.

It is a Kalman filter over the room's response, in blocks and by frequency. WebRTC's canceller has
such a filter too, but gives only what is left once it has also muted whatever overlaps the echo.
"""

import numpy as np
from numpy.typing import NDArray

from voice.hearing.audio.samples import FRAME, RATE, Samples, frames_in

BLOCKS = frames_in(0.72)  # The delay and the ring together. Longer costs more, and learns slower.
FIRST_DOUBT = 1.0  # The expected power of each block of the response, before anything is known.
DRIFT = 2e-4  # How fast the room is taken to change. More follows it sooner, but cancels less.
MISFIT = 0.2  # With this share of what is left looking like the echo, the response is wrong.
WORTH_MENDING = 0.03  # Of the echo's power.
RECENT = 4 * FRAME
LONGEST_JUMP = RATE * 3 // 10
TRIMMED_A_FRAME = 6
_TINY = 1e-10


class LinearCanceller:
    """Learns the path from loudspeaker to microphone, and predicts each frame's echo.

    `misfits` counts the frames in a row for which what it has learnt has not held. `unsure` is the
    power of the error that it expects at each frequency, which is large for a sound that is new.
    """

    def __init__(self) -> None:
        shape = (BLOCKS, FRAME + 1)
        self._response = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, FIRST_DOUBT, np.float32)
        self._spectra = np.zeros(shape, np.complex64)  # Of what was played, latest first.
        self._powers = np.zeros(shape, np.float32)
        self._noise = np.zeros(FRAME + 1, np.float32)
        self._played = np.zeros((BLOCKS + 1) * FRAME + LONGEST_JUMP + RECENT, np.float32)
        self._heard = np.zeros(RECENT, np.float32)
        self._echo = np.zeros(RECENT, np.float32)
        self._frames = self.misfits = 0
        self.unsure = np.zeros(FRAME + 1, np.float32)

    def predict(self, mic: Samples, played: Samples) -> Samples:
        """The echo in this frame of the microphone."""
        self._frames += 1
        self._played = np.concatenate([self._played[FRAME:], played])
        self._spectra[1:], self._powers[1:] = self._spectra[:-1], self._powers[:-1]
        self._spectra[0] = np.fft.rfft(self._played[-2 * FRAME :])
        self._powers[0] = _power(self._spectra[0])
        echo = np.fft.irfft((self._response * self._spectra).sum(axis=0))[FRAME:].astype(np.float32)
        self._heard = np.concatenate([self._heard[FRAME:], mic])
        self._echo = np.concatenate([self._echo[FRAME:], echo])
        self._check_fit()
        self._learn(mic - echo)
        return echo

    def _learn(self, error: Samples) -> None:
        """A voice counts as noise in the measurement, so little is learnt while it lasts."""
        spectrum = np.fft.rfft(np.concatenate([np.zeros(FRAME, np.float32), error]))
        self._noise = np.maximum(0.7 * self._noise + 0.3 * _power(spectrum), _power(spectrum) / 2)
        expected = self._doubt * self._powers
        self.unsure = expected.sum(axis=0)
        share = 1 / (self.unsure + 2 * self._noise + _TINY)
        self._response += self._doubt * self._spectra.conj() * (spectrum * share)
        self._doubt *= 1 - expected * (share / 2)
        self._doubt += DRIFT * _power(self._response) * (self._powers[0] > _TINY)
        stride = BLOCKS // TRIMMED_A_FRAME
        some = slice(self._frames % stride, None, stride)
        self._response[some] = np.fft.rfft(np.fft.irfft(self._response[some])[:, :FRAME], 2 * FRAME)

    def _check_fit(self) -> None:
        """A voice is unlike the echo. What a wrong response leaves is like it."""
        error = self._heard - self._echo
        left, echo = float(error @ error), float(self._echo @ self._echo)
        alike = float(error @ self._echo) ** 2 > MISFIT * left * echo
        wrong = alike and left > WORTH_MENDING * echo > _TINY
        self.misfits = self.misfits + 1 if wrong else 0
        if self.misfits and self.misfits % 4 == 0 and not self._realign():
            blocks = _power(self._response).mean(axis=1, keepdims=True)
            self._doubt += blocks * min(left / echo, 1) / 20

    def _realign(self) -> bool:
        """Follow a jump in the delay or the volume, which leaves the room's ring as it was."""
        taps = np.fft.irfft(self._response)[:, :FRAME].ravel()
        size, now = 1 << (len(self._played) + len(taps)).bit_length(), len(self._played)
        echo = np.fft.irfft(np.fft.rfft(self._played, size) * np.fft.rfft(taps, size))
        near = echo[now - RECENT - LONGEST_JUMP : now + LONGEST_JUMP]
        both = np.fft.rfft(near) * np.fft.rfft(self._heard, len(near)).conj()
        products = np.fft.irfft(both, len(near))[: 2 * LONGEST_JUMP]
        sums = np.cumsum(np.concatenate([[0], near**2]), dtype=np.float64)
        powers = sums[RECENT:-1] - sums[: 2 * LONGEST_JUMP] + sums[-1] * 1e-4 + _TINY
        best = int((products / np.sqrt(powers)).argmax())
        if products[best] ** 2 < 0.9 * powers[best] * float(self._heard @ self._heard):
            return False
        gain, later = products[best] / powers[best], LONGEST_JUMP - best
        moved = np.pad(taps * gain, LONGEST_JUMP)[best : best + len(taps)]
        self._response[:] = np.fft.rfft(moved.reshape(BLOCKS, FRAME), 2 * FRAME)
        self._doubt = np.maximum(self._doubt, np.roll(self._doubt, round(later / FRAME), axis=0))
        self._echo = (near[best : best + RECENT] * gain).astype(np.float32)
        return True


def _power(spectrum: NDArray[np.complexfloating]) -> Samples:
    return np.asarray(spectrum.real**2 + spectrum.imag**2, np.float32)
