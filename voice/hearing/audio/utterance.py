"""The frames of one utterance, and which of them hold the voice."""

from collections.abc import Iterable

import numpy as np

from voice.hearing.audio.echo_filter import Frame
from voice.hearing.audio.samples import FRAME_SECONDS, Samples, frames_in

RANGE = 10 ** (-27 / 10)  # Sound this far under the loudest frame is breath, ring or background.
BEFORE, AFTER = frames_in(0.2), frames_in(0.12)
OVERLAP = 0.05  # An echo with this share of the voice's power may have changed the words.
PEAK = 0.5


class Utterance:
    def __init__(self, frames: Iterable[Frame]) -> None:
        self._frames: list[Frame] = []
        self._voiced: list[int] = []
        self._loudest = 0.0
        for frame in frames:
            self.add(frame)

    def add(self, frame: Frame) -> None:
        """A lone loud frame is a click, and neither begins the words nor prolongs them."""
        power = min(frame.voice, self._frames[-1].voice) if self._frames else 0.0
        self._frames.append(frame)
        if power > self._loudest:
            self._loudest = power
            self._voiced = [n for n in self._voiced if self._frames[n].voice > power * RANGE]
        if power > self._loudest * RANGE:
            self._voiced.append(len(self._frames) - 1)

    @property
    def span(self) -> tuple[int, int]:
        """The first and last frame of the voice. With no voice, of everything."""
        return (self._voiced[0], self._voiced[-1]) if self._voiced else (0, len(self._frames) - 1)

    @property
    def seconds(self) -> float:
        return len(self._frames) * FRAME_SECONDS

    @property
    def voiced_seconds(self) -> float:
        return len(self._voiced) * FRAME_SECONDS

    @property
    def pause(self) -> int:
        """Frames since the voice last sounded."""
        return len(self._frames) - 1 - self.span[1]

    @property
    def began(self) -> float:
        return self._frames[self.span[0]].at - 2 * FRAME_SECONDS

    @property
    def ended(self) -> float:
        return self._frames[self.span[1]].at

    @property
    def overlapped(self) -> bool:
        first, last = self.span
        echoes = sorted(frame.echo for frame in self._frames[first : last + 1])
        return echoes[-min(3, len(echoes))] > OVERLAP * self._loudest

    def samples(self) -> Samples:
        """The voice with a little on either side, at the same level whoever spoke."""
        first, last = self.span
        kept = self._frames[max(first - BEFORE, 0) : last + 1 + AFTER]
        sound = np.concatenate([frame.samples for frame in kept])
        sound -= sound.mean()
        return np.asarray(sound * (PEAK / max(np.abs(sound).max(), 1e-6)), np.float32)
