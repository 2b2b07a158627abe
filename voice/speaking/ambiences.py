"""The quiet loop under each game.

Every part repeats exactly within the loop, so it has no seam. Nothing in it starts suddenly: a
drip or a tick could be taken for a puzzle's sound, or by the microphone for a voice.
"""

from collections.abc import Callable
from functools import cache

import numpy as np
import soxr

from voice.speaking.level import loudness
from voice.speaking.samples import (
    RATE,
    SPEECH_LOUDNESS,
    RenderSettings,
    Samples,
    Wave,
    amplitude,
    gain,
)
from voice.speaking.sounds.shapes import band, chance, pitch

LOUDNESS = SPEECH_LOUDNESS - 17
_SECONDS, _RATE = 32, 12_000  # A low rate is enough, and is quick to make.
_COUNT = _SECONDS * _RATE


def ambience(name: str, style: RenderSettings) -> Samples:
    """One turn of the loop."""
    loop = _loop(name)
    return (loop[:, [0, 0]] if style.mono else loop) * np.float32(gain(style.ambience_volume))


@cache
def _loop(name: str) -> Samples:
    ears = [_SCENES[name](ear) for ear in (0, 1)]
    pair = np.stack([ear * amplitude(LOUDNESS - loudness(ear, _RATE)) for ear in ears], axis=1)
    wrapped = np.pad(pair.astype(np.float32), ((_RATE, _RATE), (0, 0)), "wrap")
    loop: Samples = soxr.resample(wrapped, _RATE, RATE)[RATE:-RATE]
    return loop


def _labyrinth(ear: int) -> Wave:
    """Deep air, and far tunnels that sound their notes in turn as the draught finds them."""
    air = _noise(ear, lambda hertz: band(hertz, 70, 260) + 0.12 * band(hertz, 300, 900))
    tunnels = (
        _hum(ear, note, 0.004) * _swell(1 + place % 2, place * 0.37 + ear * 0.08) ** 3 * strength
        for place, (note, strength) in enumerate(
            [("D4", 0.9), ("A4", 0.6), ("F4", 0.7), ("E5", 0.3)]
        )
    )
    return sum(tunnels, air * (0.55 + 0.3 * _swell(3, ear * 0.2)) + 0.35 * _hum(ear, "D3", 0.003))


def _library(ear: int) -> Wave:
    """Rain on high windows, and two warm chords that give way to each other."""
    rain = _noise(ear, lambda hertz: band(hertz, 700, 3200) + 0.8 * band(hertz, 150, 600))
    patter = 1 + 0.35 * _noise(ear + 2, lambda hertz: band(hertz, 12, 60))
    chords = (
        _hum(ear, note, 0.0012) * _swell(1, turn) * 0.33
        for turn, chord in ((0.0, "F3 C4 A4 E5"), (0.5, "G3 D4 G4 B4"))
        for note in chord.split()
    )
    return sum(chords, 0.42 * rain * patter * (0.75 + 0.25 * _swell(3, ear * 0.3)))


_SCENES = {"labyrinth": _labyrinth, "library": _library}


def _noise(seed: float, gains: Callable[[Wave], Wave]) -> Wave:
    weights = gains(np.fft.rfftfreq(_COUNT, 1 / _RATE))
    bins = np.flatnonzero(weights > 1e-3)
    spectrum = np.zeros(len(weights), np.complex64)
    spectrum[bins] = weights[bins] * np.exp(2j * np.pi * chance(seed, len(bins)).random(len(bins)))
    wave = np.fft.irfft(spectrum)
    return wave / float(wave.std())


def _hum(ear: int, note: str, width: float) -> Wave:
    """Noise so narrow that it is a wavering note."""
    return _noise(ear, lambda hertz: np.maximum(1 - np.abs(hertz / pitch(note) - 1) / width, 0))


def _swell(turns: int, phase: float) -> Wave:
    """From 0 to 1 and back, so many times in the loop."""
    return 0.5 + 0.5 * np.cos(2 * np.pi * (np.linspace(0, turns, _COUNT, False, dtype="f") + phase))
