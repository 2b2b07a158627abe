"""Learns the room's own sound, so that neither a soft voice nor a fan needs a setting."""

import numpy as np

from voice.hearing.audio.samples import Samples, frames_in
from voice.hearing.audio.spectrum import band_starts

BANDS = band_starts(400, 900, 1800, 3600)
FAINTEST_DB = -76.0  # In one band. Nothing below it is a voice, however still the room.
MARGIN_DB, WIDEST_DB = 6.0, 9.0  # Less hears a softer voice, but stops for more of the room.
MEMORY = frames_in(5.0)  # Longer is steadier, but slower to learn a new room.
STEADY = frames_in(0.7)  # No voice holds every band level for this long.
REVIEW = 10  # Frames between updates: fewer follow the room sooner, at more idle load.
RESTLESS_DB = 1.0  # A background whose level wanders this much is babble, not a fan.
BABBLE_PEAK_DB = 7.0  # How far babble's peaks lie above its usual level, at most.
SMOOTHING = 0.6


class NoiseFloor:
    """Keeps a threshold for each band, above which a sound stands out from the room.

    Babble passes one band's threshold or another all the time, so it gets a `ceiling` as well: the
    power of its peaks over all bands. That is 0 in a room with none.
    """

    def __init__(self) -> None:
        self._powers = np.full((MEMORY, len(BANDS) + 1), _power(FAINTEST_DB - MARGIN_DB))
        self._count = 0
        self._usual = self._voice = self._room = self.ceiling = 0.0
        self._threshold = [_power(FAINTEST_DB)] * len(BANDS)

    def take(self, bands: Samples, room: Samples, masked: float | None) -> tuple[float, float]:
        """The power in `bands` that stands out, and its ratio to the ceiling. It learns `room`.

        `masked` is the whole power of a frame that the Keeper's sound covers, and otherwise None.
        Such a frame holds only a part of any babble, so teaches nothing, unless even the whole is
        too quiet for babble. Or under ambience, only the player's voice would ever be learnt.
        """
        heard, around = bands.tolist(), room.tolist()
        self._voice = SMOOTHING * self._voice + (1 - SMOOTHING) * sum(heard)
        self._room = SMOOTHING * self._room + (1 - SMOOTHING) * sum(around)
        voice = sum(p for p, least in zip(heard, self._threshold, strict=True) if p > least)
        prominence = self._voice / self.ceiling if self.ceiling else float("inf")
        above = sum(heard) > self.ceiling
        if masked is None or not self.ceiling or masked * _power(MARGIN_DB) < self._usual:
            self._powers[self._count % MEMORY] = *around, self._room
            self._count += 1
            if self._count % REVIEW == 0:
                self._review()
        return voice if above else 0.0, prominence

    def covers(self, peak: float, usual: float) -> bool:
        """Whether a sound of these powers is no more than the room, as the room is now known."""
        return usual < self.ceiling / 3 or peak < max(
            2 * self.ceiling, self._usual * _power(MARGIN_DB)
        )

    def _review(self) -> None:
        """The quieter frames are the room. The more they vary, as babble does, the more margin."""
        ranked = np.sort(self._powers, axis=0)
        low, usual = 10 * np.log10(ranked[[MEMORY // 10, MEMORY * 3 // 10]] + 1e-12)
        lasting = usual + np.clip(3 * (usual - low), MARGIN_DB, WIDEST_DB)
        latest = self._powers.take(range(self._count - STEADY, self._count), axis=0, mode="wrap")
        sudden = latest.min(axis=0) * _power(WIDEST_DB)
        threshold = np.maximum(10 ** (np.maximum(lasting, FAINTEST_DB) / 10), sudden)
        self._threshold = threshold[:-1].tolist()
        self._usual = max(_power(float(usual[-1])), float(latest[:, -1].min()))
        restless = usual[-1] - low[-1] > RESTLESS_DB and usual[-1] > FAINTEST_DB + MARGIN_DB
        self.ceiling = _power(float(usual[-1]) + BABBLE_PEAK_DB) if restless else 0.0


def _power(decibels: float) -> float:
    return float(10 ** (decibels / 10))
