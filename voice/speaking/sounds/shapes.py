"""What every sound is built from: tones, noise, envelopes, layers and a room. All repeatable."""

from collections.abc import Iterable, Sequence

import numpy as np

from voice.speaking.samples import RATE, Wave, frames

Curve = Sequence[float]  # Values spread evenly over a sound's length.
_HIGHEST = 11_000  # Hertz. Partials above it add only glare.
_STEPS = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    """The hertz of a note such as A4 or F#5."""
    return float(440 * 2 ** (int(note[-1]) - 4 + (_STEPS[note[0]] + note.count("#")) / 12))


def times(seconds: float) -> Wave:
    return np.arange(frames(seconds)) / RATE


def traced(curve: Curve, count: int) -> Wave:
    """A line through the curve's values that has no corners."""
    at = np.linspace(0, len(curve) - 1, count)
    eased = np.floor(at) + np.sin(at % 1 * np.pi / 2) ** 2
    return np.asarray(np.interp(eased, np.arange(len(curve)), curve))


def shaped(wave: Wave, curve: Curve) -> Wave:
    return wave * traced(curve, len(wave))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """Bring both ends to nothing, over so many seconds each."""
    at = np.arange(len(wave)) / RATE
    ramps = np.minimum(at / rise, 1) * np.minimum(at[::-1] / fall, 1)
    return np.asarray(wave * np.sin(ramps * np.pi / 2) ** 2)


def struck(wave: Wave, decay: float, rise: float = 0.002) -> Wave:
    """A quick rise, then a fall of 8.7 dB every `decay` seconds."""
    return faded(wave * np.exp(-np.arange(len(wave)) / RATE / decay), rise, len(wave) / RATE / 4)


def modes(hertz: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body. A partial is a ratio, a strength and a decay, as a share of `seconds`."""
    at = times(seconds).astype(np.float32)
    wave = np.zeros_like(at)
    for ratio, strength, share in partials:
        if ratio * hertz < _HIGHEST:
            wave += (
                strength * np.sin(2 * np.pi * ratio * hertz * at) * np.exp(-at / share / seconds)
            )
    return faded(wave, 0.002, seconds / 4)


def glide(hertz: Curve, seconds: float, harmonics: Curve = (1,), vibrato: float = 0.0) -> Wave:
    """A held tone whose pitch follows a curve."""
    at = times(seconds)
    path = traced(hertz, len(at)) * (1 + vibrato * np.sin(2 * np.pi * 5.5 * at))
    phase = (2 * np.pi * np.cumsum(path) / RATE).astype(np.float32)
    waves = [strength * np.sin(n * phase) for n, strength in enumerate(harmonics, 1)]
    return np.asarray(np.sum(waves, axis=0))


def band(hertz: Wave, low: float, high: float) -> Wave:
    """The gains of a band-pass filter with gentle skirts, and no glare."""
    skirts = (1 + (low / np.maximum(hertz, 1e-3)) ** 6) * (1 + (hertz / high) ** 6)
    return np.asarray(np.exp(-((hertz / _HIGHEST) ** 6)) / np.sqrt(skirts))


def filtered(wave: Wave, low: float, high: float) -> Wave:
    size = 1 << len(wave).bit_length()
    gains = band(np.fft.rfftfreq(size, 1 / RATE), low, high)
    return np.fft.irfft(np.fft.rfft(wave, size) * gains)[: len(wave)]


def chance(*seed: float) -> np.random.Generator:
    return np.random.default_rng([round(1000 * part) for part in seed])


def noise(seconds: float, low: float, high: float) -> Wave:
    """Noise in a band, about as strong as a tone of strength 1."""
    wave = filtered(chance(seconds, low, high).standard_normal(frames(seconds)), low, high)
    return wave * 0.7 / float(wave.std())


def breath(hertz: Curve, seconds: float, width: float) -> Wave:
    """Noise `width` hertz wide, whose centre follows a curve."""
    return noise(seconds, 1, width / 2) * glide(hertz, seconds) * 1.4


def grains(seconds: float, a_second: float, low: float, high: float) -> Wave:
    """Many tiny impacts: a crackle when they are few, and a trickle when they are many."""
    rng, count = chance(seconds, a_second), frames(seconds)
    hits = (rng.random(count) < a_second / RATE) * rng.uniform(0.4, 1, count)
    wave = filtered(convolved(hits, struck(noise(0.01, low, high), 0.002, 0.0005)), low, high)
    return wave * 0.7 / float(wave.std() + 1e-9)


def layered(*layers: tuple[float, Wave]) -> Wave:
    """Waves laid over each other, each from its own moment."""
    mix = np.zeros(max(frames(start) + len(wave) for start, wave in layers))
    for start, wave in layers:
        mix[frames(start) : frames(start) + len(wave)] += wave
    return mix


def together(*waves: Wave) -> Wave:
    return layered(*((0, wave) for wave in waves))


def in_turn(step: float, waves: Iterable[Wave]) -> Wave:
    return layered(*((n * step, wave) for n, wave in enumerate(waves)))


def convolved(wave: Wave, response: Wave) -> Wave:
    """The wave heard through a body or a room, cut to its own length."""
    size = 1 << (len(wave) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[: len(wave)]


def in_room(wave: Wave, wet: float) -> Wave:
    """Add the echoes of a small stone room, `wet` times as strong as the sound itself."""
    echoes = convolved(wave, np.pad(struck(noise(0.5, 250, 3500), 0.09, 0.01), (frames(0.012), 0)))
    return wave + echoes * wet * float(wave.std() / echoes.std())
