"""The rows of the accuracy table: which recordings, and what is done to them first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.corpus import Clip, number_of
from voice.hearing.audio.recording import read_recording
from voice.hearing.audio.samples import RATE, Samples, framed

WORDS = ("digit", "yesno", "command")
ANSWERS = ("digit", "code", "yesno")
STRAYS = ("other", "talk", "noise")
BABBLE, RESPONSES = "babble.flac", "rooms"
LOUDSPEAKER = "loudspeaker"  # The one response that is an echo's path, and no room.

Change = Callable[[Samples, Clip], Samples]


@dataclass(frozen=True)
class Row:
    """One condition. `right` and `wrong` are targets in percent. It `needs` a file or folder."""

    title: str
    kinds: tuple[str, ...]
    change: Change = lambda samples, clip: samples
    right: float | None = None
    wrong: float | None = None
    needs: str = "."

    def sounds(self, clips: Sequence[Clip]) -> Iterator[tuple[Clip, Samples]]:
        for clip in clips:
            if clip.kind in self.kinds and (clip.path.parents[1] / self.needs).exists():
                yield clip, self.change(read_recording(clip.path), clip)


def strength(samples: Samples) -> float:
    """The power of the louder half of the frames."""
    powers = np.sort((framed(samples) ** 2).mean(axis=1))
    return float(powers[len(powers) // 2 :].mean())


def under(
    samples: Samples, noise: Samples, decibels: float, around: tuple[float, float]
) -> Samples:
    """Silence is added around the clip, then noise so far below the louder half of its frames."""
    padded = np.pad(samples, [round(seconds * RATE) for seconds in around])
    noise = np.resize(noise, len(padded))
    gain = np.sqrt(strength(samples) / (noise**2).mean()) * 10 ** (-decibels / 20)
    return np.asarray(np.clip(padded + gain * noise, -1, 1), np.float32)


def fan(seconds: float) -> Samples:
    """A rush of air over a mains hum."""
    count = round(seconds * RATE)
    white = np.fft.rfft(np.random.default_rng(0).normal(size=count))
    rush = np.fft.irfft(white / np.sqrt(np.fft.rfftfreq(count, 1 / RATE) + 50), count)
    hum = sum(np.sin(2 * np.pi * 50 * n * np.arange(count) / RATE) / n for n in range(1, 8))
    return np.asarray(rush / rush.std() + hum, np.float32)


def convolved(samples: Samples, response: Samples) -> Samples:
    count = len(samples) + len(response)
    size = 1 << count.bit_length()
    spectrum = np.fft.rfft(samples, size) * np.fft.rfft(response, size)
    return np.asarray(np.fft.irfft(spectrum)[:count] / np.sqrt(response @ response), np.float32)


@cache
def rooms(folder: Path, held_out: bool) -> list[Samples]:
    """Every second room is held out, and goes with the held-out speakers."""
    paths = [p for p in sorted((folder / RESPONSES).glob("*.flac")) if p.stem != LOUDSPEAKER]
    return [read_recording(path) for path in paths[held_out::2] or paths]


def far(samples: Samples, clip: Clip) -> Samples:
    """Across a room, over pink noise that is 25 dB down and begins three seconds before."""
    responses, seed = rooms(clip.path.parents[1], clip.held_out), number_of(clip.path.name)
    rung = convolved(samples, responses[seed % len(responses)])[: len(samples) + RATE // 2]
    white = np.fft.rfft(np.random.default_rng(seed).normal(size=1 << 18))
    pink = np.fft.irfft(white / np.sqrt(np.fft.rfftfreq(1 << 18, 1 / RATE) + 20))
    return under(rung * np.float32(0.3 / np.abs(rung).max()), pink.astype(np.float32), 25, (3, 1))


@cache
def babble(folder: Path) -> Samples:
    return read_recording(folder / BABBLE)


def _in_babble(around: tuple[float, float]) -> Change:
    def change(samples: Samples, clip: Clip) -> Samples:
        noise = babble(clip.path.parents[1])
        return under(samples, np.roll(noise, number_of(clip.path.name) % len(noise)), 10, around)

    return change


def _peaking_at(decibels: float) -> Change:
    def change(samples: Samples, clip: Clip) -> Samples:
        scaled = samples * (10 ** (decibels / 20) / np.abs(samples).max())
        return np.asarray(np.rint(np.clip(scaled, -1, 1) * 32767) / 32767, np.float32)

    return change


TARGETS = (
    Row("Digits, yes, no, commands; quiet", WORDS, right=97, wrong=0.5),
    Row("Codes; quiet", ("code",), right=95, wrong=1),
    Row("Digits at 8 kHz", ("digit8k",), right=92, wrong=2),
    Row("Digits, codes, yes, no; babble at 10 dB", ANSWERS, _in_babble((0.5, 0.5)), 85, 2, BABBLE),
    Row("Other words, talk, noise", STRAYS, wrong=2),
)
ROOMS = (
    Row("Soft: peaks at -42 dB", WORDS, _peaking_at(-42)),
    Row("Loud: clipped by 15 dB", WORDS, _peaking_at(15)),
    Row("A fan starts 2 s before, at 10 dB", WORDS, lambda s, _: under(s, fan(6), 10, (2, 2))),
)
REAL_ROOMS = (
    Row("Far", ANSWERS, far, 95, 1, RESPONSES),
    Row("Lasting babble at 10 dB", ANSWERS, _in_babble((6, 1)), 80, 1, BABBLE),
    Row("Children's codes", ("child",), right=92, wrong=2),
    Row("Accented digits", ("accent",), right=98, wrong=0),
)
