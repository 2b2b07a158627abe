"""Sounds that carry a puzzle's facts.

Those that a player must tell apart differ in two ways at least, of pitch, timbre and length.
All keep their strength above 300 Hz, where a small loudspeaker begins.
"""

from voice.speaking.samples import Wave
from voice.speaking.sounds.instruments import (
    church_bell,
    comb,
    droplet,
    flute,
    glass,
    hinge,
    metal,
    skin,
    small_bell,
    tam_tam,
    thump,
    tune,
    wood,
)
from voice.speaking.sounds.recipes import FULL, PLAIN, SOFT, sound
from voice.speaking.sounds.shapes import (
    Curve,
    breath,
    faded,
    glide,
    grains,
    in_turn,
    layered,
    modes,
    noise,
    pitch,
    shaped,
    struck,
    together,
)


@sound(FULL)
def strike_bell() -> Wave:
    return small_bell(pitch("D#6"), 0.4)


@sound(FULL)
def strike_gong() -> Wave:
    return tam_tam(175, 0.48)


@sound(FULL)
def strike_cuckoo() -> Wave:
    """Slurred, so that the two notes count as one call."""
    return tune(flute, "F#5 D5", 0.13, 0.17, 0.22)


@sound(PLAIN)
def strike_wood() -> Wave:
    return layered((0, wood(560, 0.22)), (0.1, 0.05 * wood(560, 0.22)))


@sound(PLAIN)
def strike_glass() -> Wave:
    return glass(pitch("F#7"), 0.34)


@sound(FULL, wet=0.15)
def note_low() -> Wave:
    return comb(pitch("F4"), 0.38)


@sound(FULL, wet=0.15)
def note_middle() -> Wave:
    return comb(pitch("D5"), 0.38)


@sound(FULL, wet=0.15)
def note_high() -> Wave:
    return comb(pitch("C6"), 0.38)


def _pipe(seconds: float, share: float) -> Wave:
    partials = [(1, 1, share), (2.74, 0.6, share * 0.7), (5.3, 0.25, share * 0.3)]
    return together(modes(494, seconds, partials), 0.5 * wood(900, 0.04))


@sound(PLAIN, wet=0.1)
def knock_short() -> Wave:
    """A hand stops the pipe."""
    return _pipe(0.13, 0.3)


@sound(FULL, wet=0.1)
def knock_long() -> Wave:
    """The pipe is left to ring."""
    return _pipe(0.7, 1.2)


def _stair(foot: Wave, hertz: Curve) -> Wave:
    """A footfall, on a board that sings up or down by an octave."""
    board = faded(glide(hertz, 0.26, (1, 0.3, 0.12)), 0.02, 0.08)
    return layered((0, foot), (0.03, 0.55 * board))


@sound(FULL, wet=0.15)
def step_up() -> Wave:
    return _stair(wood(620, 0.1), (620, 1240))


@sound(FULL, wet=0.15)
def step_down() -> Wave:
    return _stair(thump(170, 0.14), (560, 280))


@sound(FULL, wet=0.4)
def door_shut() -> Wave:
    swing = 0.12 * shaped(noise(0.12, 400, 1500), (0, 0.4, 1, 0))
    slam = together(thump(125, 0.42), 0.8 * wood(330, 0.2))
    return layered((0, swing), (0.1, slam), (0.15, 0.5 * metal(1900, 0.1)))


@sound(PLAIN, wet=0.1, runs_on=True)
def sand(seconds: float = 1.0) -> Wave:
    """An even trickle with sharp ends, because its length is the fact."""
    trickle = grains(seconds, 2500, 1800, 5200) + 0.3 * noise(seconds, 700, 2000)
    return faded(trickle, 0.015, 0.02)


@sound(FULL)
def bell() -> Wave:
    return church_bell(pitch("E5"), 0.8)


@sound(PLAIN, wet=0.3)
def knock() -> Wave:
    return in_turn(0.16, [together(wood(300, 0.18), 0.5 * thump(190, 0.1))] * 3)


@sound(FULL)
def whistle() -> Wave:
    path = (1150, 1750, 1800, 1780, 1300)
    return faded(glide(path, 0.55, vibrato=0.008) + 0.08 * breath(path, 0.55, 900), 0.04, 0.12)


@sound(PLAIN, wet=0.45)
def drip() -> Wave:
    return in_turn(0.3, [droplet(880, 0.11), droplet(700, 0.12), 0.08 * droplet(700, 0.08)])


@sound(PLAIN)
def creak() -> Wave:
    return hinge([35, 60, 130, 85], 640, 0.7)


@sound(PLAIN, runs_on=True)
def wind(seconds: float = 1.0) -> Wave:
    howl = breath([400, 720, 560, 660, 380], seconds, 70)
    return shaped(howl + 0.7 * noise(seconds, 350, 1500), (0, 1, 0.7, 0.9, 0))


@sound(SOFT)
def ticking() -> Wave:
    tick, tock = (together(wood(hertz, 0.07), 0.4 * metal(3100, 0.04)) for hertz in (1900, 1400))
    return in_turn(0.19, [tick, tock] * 2 + [tick])


@sound(FULL, wet=0.35)
def owl() -> Wave:
    """A short hoot and a long, fluttering one."""
    first = faded(glide([400, 440, 410], 0.16, (1, 0.05)), 0.04, 0.07)
    second = glide([410, 450, 440, 420, 380], 0.5, (1, 0.05), vibrato=0.012)
    flutter = shaped(second, (0, 0.8, 0.3, 1, 0.4, 1, 0.9, 0.8, 0.6, 0.3, 0))
    return in_turn(0.3, [first, flutter])


@sound(FULL)
def drum() -> Wave:
    snares = struck(noise(0.16, 1200, 5000), 0.05)
    tap = together(skin(235, 0.14), 0.7 * snares)
    roll = in_turn(0.055, (force * tap for force in (0.4, 0.45, 0.55, 0.65)))
    return layered((0, roll), (0.3, together(skin(190, 0.38), snares)))


@sound(PLAIN)
def bird() -> Wave:
    rise = shaped(glide([2500, 3900, 3400], 0.09), (0, 1, 0))
    trill = in_turn(0.055, [shaped(glide([3700, 2700], 0.045), (0, 0.9, 0))] * 5)
    return layered((0, rise), (0.15, rise), (0.33, trill))
