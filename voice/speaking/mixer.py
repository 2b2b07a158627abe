"""Cues one after another, over a looping ambience. No threads and no I/O."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voice.speaking.samples import RATE, Samples, amplitude, frames, silence

_STOP_FADE = frames(0.006)
_AMBIENCE_FADE_SECONDS = 0.8
_DUCKED = amplitude(-12)
_DUCK_SECONDS, _RISE_SECONDS = 0.04, 1.0
_DUCK_HOLD = frames(0.4)  # So that the ambience doesn't swell between sentences.


class CueReport(NamedTuple):
    """A cue began to sound or, if not `began`, was played to its end."""

    cue: int
    began: bool


@dataclass
class _Piece:
    cue: int
    samples: Samples
    more: bool


@dataclass
class _Fader:
    level: float

    def towards(self, target: float, seconds: float, count: int) -> Samples | float:
        """The next `count` gains, moving at a pace that would go from 0 to 1 in `seconds`."""
        if self.level == target:
            return target
        reach = np.arange(1, count + 1, dtype=np.float32) / np.float32(seconds * RATE)
        gains = np.asarray(self.level + np.clip(target - self.level, -reach, reach), np.float32)
        self.level = float(gains[-1])
        return gains[:, None]


class _Loop:
    def __init__(self, samples: Samples) -> None:
        self._samples = samples
        self._at = 0
        self.fader = _Fader(0.0)

    def read(self, count: int, wanted: bool) -> Samples:
        block = self._samples[self._at : self._at + count]
        if len(block) < count:
            block = self._samples[np.arange(self._at, self._at + count) % len(self._samples)]
        self._at = (self._at + count) % len(self._samples)
        return block * self.fader.towards(float(wanted), _AMBIENCE_FADE_SECONDS, count)


class Mixer:
    """What the loudspeaker plays. Calls from different threads need the caller's lock."""

    def __init__(self) -> None:
        self._pieces: deque[_Piece] = deque()
        self._sounding: int | None = None
        self._fading = silence(0)
        self._ambience: _Loop | None = None
        self._loops: list[_Loop] = []
        self._duck = _Fader(1.0)
        self._quiet_for = _DUCK_HOLD

    @property
    def busy(self) -> bool:
        """Whether a cue is waiting, is sounding, or has only just ended."""
        return bool(self._pieces) or self._quiet_for < _DUCK_HOLD

    @property
    def idle(self) -> bool:
        """Whether `read` would give only silence, and change nothing."""
        return not (self.busy or self._loops or len(self._fading))

    def queue(self, cue: int, samples: Samples, more: bool = False) -> None:
        """Play after all that is queued. With `more`, the next call goes on with the same cue."""
        self._pieces.append(_Piece(cue, samples, more))

    def stop(self) -> None:
        """Fade out what is sounding and drop the queue. Dropped cues give no further report."""
        if self._sounding is not None:
            fade = np.cos(np.linspace(0, np.pi / 2, _STOP_FADE, dtype=np.float32))[:, None] ** 2
            self._fading = self._cues(_STOP_FADE, []) * fade
        self._pieces.clear()
        self._sounding = None

    def set_ambience(self, samples: Samples | None) -> None:
        """Fade over to another loop, or to none."""
        self._ambience = None if samples is None or not samples.any() else _Loop(samples)
        if self._ambience:
            self._loops.append(self._ambience)

    def read(self, frames: int) -> tuple[Samples, list[CueReport]]:
        """The next block, and the cues that began and ended within it, in order."""
        reports: list[CueReport] = []
        if not (self._pieces or len(self._fading)):  # An ambience alone is far from clipping.
            self._quiet_for += frames
            if self._loops and frames:
                return self._background(frames), reports
            return np.zeros((frames, 2), np.float32), reports
        block = self._cues(frames, reports)
        self._quiet_for = 0 if block.any() else self._quiet_for + frames
        if self._loops and frames:
            block += self._background(frames)
        return np.clip(block, -1, 1, out=block), reports

    def _cues(self, count: int, reports: list[CueReport]) -> Samples:
        block = np.zeros((count, 2), np.float32)
        filled = min(count, len(self._fading))
        block[:filled], self._fading = self._fading[:filled], self._fading[filled:]
        while self._pieces and (filled < count or not len(self._pieces[0].samples)):
            piece = self._pieces[0]
            if self._sounding != piece.cue:
                self._sounding = piece.cue
                reports.append(CueReport(piece.cue, began=True))
            taken, piece.samples = np.split(piece.samples, [count - filled])
            block[filled : filled + len(taken)] = taken
            filled += len(taken)
            if not len(piece.samples) and not self._pieces.popleft().more:
                self._sounding = None
                reports.append(CueReport(piece.cue, began=False))
        return block

    def _background(self, count: int) -> Samples:
        if self._quiet_for < _DUCK_HOLD:
            duck = self._duck.towards(_DUCKED, _DUCK_SECONDS, count)
        else:
            duck = self._duck.towards(1.0, _RISE_SECONDS, count)
        block = sum(loop.read(count, loop is self._ambience) for loop in self._loops)
        self._loops = [loop for loop in self._loops if loop.fader.level > 0]
        return np.asarray(duck * block, np.float32)
