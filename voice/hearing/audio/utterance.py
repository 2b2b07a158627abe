"""The frames of one utterance, and which of them hold the voice."""

from collections.abc import Iterable
from itertools import pairwise
from statistics import median

import numpy as np

from voice.hearing.audio.echo_filter import Frame
from voice.hearing.audio.samples import FRAME_SECONDS, Samples, frames_in
from voice.hearing.room_talk import LOUDER

RANGE = 10 ** (-27 / 10)  # Sound this far under the loudest frame is breath, ring or background.
BEFORE, AFTER = frames_in(0.2), frames_in(0.08)  # Kept round the voice. AFTER delays every reply.
AFTER_IF_MASKED = frames_in(0.2)  # Babble and echo hide a word's soft end from the segmenter.
OVER_BABBLE = 1.6  # Less hears a softer player, but stops the Keeper for a shout in the crowd.
KEPT_OF_A_GAP = frames_in(0.25)  # At each end. The rest would only slow the recogniser.
OVERLAP = 0.05  # An echo with this share of the voice's power may have changed the words.
PEAK = 0.5


class Utterance:
    """Frames from a little before an onset. `talk` is the level of the room's own talk, if any.

    Once the voice has outdone that talk, only what is louder than the talk counts as the voice.
    """

    def __init__(self, frames: Iterable[Frame], talk: float = 0.0) -> None:
        self._frames: list[Frame] = []
        self._voiced: list[int] = []
        self._talk = talk
        self.loudest = self._least = self._prominence = self.longest_gap = 0.0
        for frame in frames:
            self.add(frame)

    def add(self, frame: Frame) -> None:
        """A lone loud frame is a click, and neither begins the words nor prolongs them."""
        power = min(frame.voice, self._frames[-1].voice) if self._frames else 0.0
        self._frames.append(frame)
        if power > self.loudest:
            self.loudest = power
            self._least = max(power * RANGE, self._talk * (power > self._talk * LOUDER))
            self._voiced = [n for n in self._voiced if self._frames[n].voice > self._least]
        if power > self._least:
            self._voiced.append(len(self._frames) - 1)
            self._prominence = max(self._prominence, frame.prominence)
            gaps = (b - a for a, b in pairwise(self._voiced))
            self.longest_gap = max(gaps, default=0) * FRAME_SECONDS

    @property
    def usual(self) -> float:
        """The median power of the voice."""
        return median(self._frames[n].voice for n in self._voiced or [-1])

    @property
    def above_babble(self) -> bool:
        return self._prominence > OVER_BABBLE

    @property
    def stands_out(self) -> bool:
        """Whether it is louder than any babble or talk that the room has."""
        return self.above_babble and self.loudest > self._talk * LOUDER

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
    def tail(self) -> int:
        """The frames after the voice that a recogniser should get."""
        last = self._frames[self.span[1]]
        masked = self._talk or last.prominence < np.inf or last.echo > OVERLAP * self.loudest
        return AFTER_IF_MASKED if masked else AFTER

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
        return echoes[-min(3, len(echoes))] > OVERLAP * self.loudest

    def samples(self) -> Samples:
        """The voice with a little on either side, at the same level whoever spoke."""
        first, last = self.span
        kept = np.zeros(len(self._frames), bool)
        kept[max(first - BEFORE, 0) : last + 1 + self.tail] = True
        for one, other in pairwise(self._voiced):
            kept[one + KEPT_OF_A_GAP : max(other - KEPT_OF_A_GAP, 0)] = False
        sound = np.concatenate([self._frames[n].samples for n in np.flatnonzero(kept)])
        sound -= sound.mean()
        return np.asarray(sound * (PEAK / max(np.abs(sound).max(), 1e-6)), np.float32)
