"""Things that ring, knock and blow. Each takes a pitch in hertz and a length in seconds."""

from collections.abc import Callable

import numpy as np

from voice.speaking.samples import RATE, Wave, frames
from voice.speaking.sounds.shapes import (
    Curve,
    breath,
    chance,
    convolved,
    faded,
    glide,
    in_turn,
    modes,
    noise,
    pitch,
    shaped,
    struck,
    together,
    traced,
)

Instrument = Callable[[float, float], Wave]


def tune(instrument: Instrument, notes: str, step: float, ring: float, last: float = 0.0) -> Wave:
    """Notes `step` seconds apart. Each rings for `ring` seconds, and the final one for `last`."""
    names = notes.split()
    lengths = [ring] * (len(names) - 1) + [last or ring]
    return in_turn(step, map(instrument, map(pitch, names), lengths))


def church_bell(hertz: float, seconds: float) -> Wave:
    """Hum, prime, minor third, fifth and nominal, with the slow beat of an uneven casting."""
    lower = [(0.5, 0.35, 0.6), (1, 0.8, 0.4), (1.006, 0.3, 0.4), (1.19, 0.6, 0.3), (1.5, 0.2, 0.2)]
    upper = [(2, 1, 0.28), (2.51, 0.3, 0.12), (3.01, 0.4, 0.12), (4.17, 0.25, 0.07)]
    return modes(hertz, seconds, [*lower, *upper, (5.43, 0.15, 0.04)])


def small_bell(hertz: float, seconds: float) -> Wave:
    partials = [(1, 1, 0.33), (1.004, 0.3, 0.33), (2, 0.25, 0.2), (2.76, 0.3, 0.13)]
    return modes(hertz, seconds, [*partials, (5.4, 0.1, 0.05)])


def glass(hertz: float, seconds: float) -> Wave:
    return modes(hertz, seconds, [(1, 1, 0.3), (1.003, 0.4, 0.3), (2.32, 0.2, 0.14)])


def tam_tam(hertz: float, seconds: float) -> Wave:
    """A gong. Its upper partials bloom a moment after the stroke."""
    body = [(1, 0.7, 0.45), (1.52, 0.6, 0.4), (2, 1, 0.36), (2.02, 0.4, 0.36), (2.93, 0.6, 0.28)]
    bloom = [(ratio, 1.2 / ratio, 0.25) for ratio in (3.61, 4.23, 5.11, 6.37, 7.79, 9.41)]
    shimmer = faded(modes(hertz, seconds, bloom), seconds / 10, seconds / 2)
    return faded(modes(hertz, seconds, body) + shimmer, 0.006, seconds / 4)


def comb(hertz: float, seconds: float) -> Wave:
    """The tooth of a music box."""
    return modes(hertz, seconds, [(1, 1, 0.36), (2, 0.22, 0.2), (3, 0.08, 0.1), (6.27, 0.12, 0.03)])


def marimba(hertz: float, seconds: float) -> Wave:
    return modes(hertz, seconds, [(1, 1, 0.25), (3.93, 0.35, 0.08), (9.2, 0.08, 0.03)])


def harp(hertz: float, seconds: float) -> Wave:
    """A string plucked a fifth of the way along. Its high partials die first."""
    partials = [(n, float(np.sin(n * np.pi / 5)) / n**1.3, 0.36 / n**0.7) for n in range(1, 10)]
    return 1.5 * modes(hertz, seconds, partials)


def flute(hertz: float, seconds: float) -> Wave:
    tone = glide([hertz], seconds, (1, 0.2, 0.06), vibrato=0.004)
    return faded(tone + 0.07 * breath([hertz], seconds, 900), 0.025, seconds / 2)


def reed(hertz: float, seconds: float) -> Wave:
    tone = glide([hertz], seconds, (1, 0.05, 0.55, 0.05, 0.3, 0.03, 0.12))
    return faded(tone, 0.015, seconds / 2)


def horn(hertz: float, seconds: float) -> Wave:
    """Brass: the upper harmonics come in as the note swells."""
    dark = glide([hertz], seconds, (1, 0.6, 0.25), vibrato=0.003)
    bright = glide([hertz], seconds, (0, 0.2, 0.4, 0.4, 0.25, 0.15, 0.08), vibrato=0.003)
    return 0.7 * faded(dark + faded(bright, 0.05, seconds * 0.7), 0.015, seconds / 3)


def wood(hertz: float, seconds: float) -> Wave:
    body = [(1, 1, 0.2), (1.58, 0.7, 0.15), (2.31, 0.5, 0.1), (3.4, 0.3, 0.07)]
    rap = struck(noise(0.02, 2 * hertz, min(6 * hertz, 7000)), 0.004, 0.001)
    return together(modes(hertz, seconds, body), 0.4 * rap)


def metal(hertz: float, seconds: float) -> Wave:
    """A coin, a key or a latch."""
    partials = [(1, 1, 0.25), (1.47, 0.7, 0.2), (2.09, 0.5, 0.15), (2.56, 0.3, 0.1)]
    return modes(hertz, seconds, partials)


def skin(hertz: float, seconds: float) -> Wave:
    """A drum, whose pitch sinks as the skin slackens."""
    sinking = [1.35 * hertz, hertz, *[0.95 * hertz] * 4]
    head = struck(glide(sinking, seconds, (1, 0.7, 0.25)), seconds / 4)
    ring = modes(hertz, seconds, [(1.59, 0.6, 0.2), (2.3, 0.5, 0.15), (2.92, 0.4, 0.1)])
    return together(head, ring, 0.6 * struck(noise(0.05, 400, 2200), 0.012))


def droplet(hertz: float, seconds: float) -> Wave:
    """A bubble, which rises in pitch as it nears the surface."""
    return struck(glide([hertz, 1.6 * hertz, 2 * hertz], seconds), seconds / 3.5)


def thump(hertz: float, seconds: float) -> Wave:
    """Something heavy and dead. The grit lets a small loudspeaker show it."""
    weight = modes(hertz, seconds, [(1, 0.7, 0.25), (1.9, 0.8, 0.2), (2.7, 0.8, 0.16)])
    return weight + 0.9 * struck(noise(seconds, 2 * hertz, 6 * hertz), seconds / 6)


def hinge(slips: Curve, hertz: float, seconds: float) -> Wave:
    """Wood that sticks and slips so many times a second, and rings at `hertz`."""
    count = frames(seconds)
    pace = traced(slips, count) * (1 + 0.12 * traced(list(chance(hertz).normal(size=24)), count))
    jerks = np.diff(np.floor(np.cumsum(pace) / RATE), prepend=0)
    body = modes(hertz, 0.03, [(1, 1, 0.2), (1.7, 0.8, 0.16), (2.45, 0.7, 0.12), (3.9, 0.4, 0.1)])
    return shaped(convolved(jerks, body), (0, 0.8, 0.6, 1, 0.8, 1, 0.7, 0))
