"""Learns the room's own sound, so that neither a soft voice nor a fan needs a setting."""

import numpy as np

from voice.hearing.audio.samples import Samples, frames_in
from voice.hearing.audio.spectrum import band_starts

BANDS = band_starts(400, 900, 1800, 3600)
FAINTEST_DB = -76.0  # In one band. Nothing below it is a voice, however still the room.
MARGIN_DB, WIDEST_DB = 6.0, 9.0  # Less hears a softer voice, but stops for more of the room.
MEMORY = frames_in(5.0)  # Longer is steadier, but slower to learn a new room.
STEADY = frames_in(0.7)  # No voice holds every band level for this long.
REVIEW = 5  # Frames between updates: fewer follow the room sooner, at more idle load.


class NoiseFloor:
    """Keeps a threshold for each band, above which a sound stands out from the room."""

    def __init__(self) -> None:
        self._levels = np.full((MEMORY, len(BANDS)), FAINTEST_DB - MARGIN_DB, np.float32)
        self._count = 0
        self.threshold = np.full(len(BANDS), 10 ** (FAINTEST_DB / 10), np.float32)

    def learn(self, bands: Samples) -> None:
        self._levels[self._count % MEMORY] = 10 * np.log10(bands + 1e-12)
        self._count += 1
        if self._count % REVIEW == 0:
            self._review()

    def _review(self) -> None:
        """The quieter frames are the room. The more they vary, as babble does, the more margin."""
        ranked = np.sort(self._levels, axis=0)
        low, usual = ranked[MEMORY // 10], ranked[MEMORY * 3 // 10]
        lasting = usual + np.clip(3 * (usual - low), MARGIN_DB, WIDEST_DB)
        latest = self._levels.take(range(self._count - STEADY, self._count), axis=0, mode="wrap")
        sudden = latest.min(axis=0) + WIDEST_DB
        self.threshold = 10 ** (np.maximum(np.maximum(lasting, sudden), FAINTEST_DB) / 10)
