"""Changing the speed of speech at the same pitch, by overlap-add of similar waveforms (WSOLA)."""

from collections.abc import Iterable, Iterator

import numpy as np

from voice.speaking.samples import Wave

_HOP_SECONDS = 0.010
_SEARCH_SECONDS = 0.007  # Either way, which spans the period of any voice above 72 Hz.


def stretched(chunks: Iterable[Wave], rate: int, speed_up: float) -> Iterator[Wave]:
    """The same speech, `speed_up` times as fast, a chunk out for each chunk in."""
    if abs(speed_up - 1) < 0.03:
        yield from chunks
        return
    stretcher = _Stretcher(rate, speed_up)
    for chunk in chunks:
        yield stretcher.feed(chunk)
    yield stretcher.feed(np.zeros(stretcher.look_ahead, np.float32))


class _Stretcher:
    def __init__(self, rate: int, speed_up: float) -> None:
        self._hop, self._search = round(_HOP_SECONDS * rate), round(_SEARCH_SECONDS * rate)
        self._stride = self._hop * speed_up
        self._rise = np.sin(np.linspace(0, np.pi / 2, self._hop, dtype=np.float32)) ** 2
        self._heard: Wave = np.zeros(self._search, np.float32)
        self._due = float(self._search)  # Where the clock says that we should be.
        self._onward = self._search  # Where the last grain would naturally go on.
        self.look_ahead = self._search + 3 * self._hop

    def feed(self, chunk: Wave) -> Wave:
        self._heard = np.concatenate([self._heard, chunk])
        grains = [np.zeros(0, np.float32)]
        while max(self._due, self._onward) + self.look_ahead <= len(self._heard):
            grains.append(self._grain())
        return np.concatenate(grains)

    def _grain(self) -> Wave:
        hop, first = self._hop, int(self._due) - self._search
        natural = self._heard[self._onward : self._onward + 2 * hop]
        nearby = self._heard[first : first + 2 * self._search + 2 * hop]
        energy = np.convolve(nearby**2, np.ones(2 * hop, np.float32), "valid")
        best = first + int(np.argmax(np.correlate(nearby, natural) / np.sqrt(energy + 1e-9)))
        self._onward = best + hop
        self._due += self._stride
        grain: Wave = natural[:hop] * (1 - self._rise) + self._heard[best : best + hop] * self._rise
        return grain
