"""Sounds of the locks that answer to being handled, and of the hummed lullaby.

The rules of `puzzles.py` hold here too.
"""

from voice.speaking.samples import Wave
from voice.speaking.sounds.instruments import droplet, hinge, metal, small_bell, tam_tam, wood
from voice.speaking.sounds.recipes import FULL, PLAIN, SOFT, sound
from voice.speaking.sounds.shapes import (
    Curve,
    faded,
    filtered,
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


def _click() -> Wave:
    """A tongue leaves the palate, and the mouth rings briefly as it opens."""
    return together(struck(glide((1500, 1050), 0.1), 0.022), 0.5 * wood(1300, 0.06))


@sound(PLAIN, wet=0.02)
def tongue() -> Wave:
    """Dry, so that no echo is heard but the one that is meant."""
    return _click()


@sound(SOFT, wet=0.9)
def echo() -> Wave:
    """The click again, dulled by stone and smeared by the way back."""
    dull = filtered(_click(), 400, 1300)
    return together(dull, 0.12 * struck(noise(0.45, 550, 1200), 0.12, 0.01))


def _hum(hertz: Curve, seconds: float) -> Wave:
    """A closed mouth: strong low harmonics, and a little buzz in the nose."""
    harmonics = (0.6, 1, 0.5, 0.2, 0.1, 0.06, 0.08, 0.05)
    return faded(glide(hertz, seconds, harmonics, vibrato=0.008), 0.025, 0.06)


@sound(FULL, wet=0.1)
def hum_long() -> Wave:
    """A strong syllable is longer, louder and a fifth higher than a weak one."""
    return _hum((265, 294, 294, 280), 0.46)


@sound(PLAIN, wet=0.1)
def hum_short() -> Wave:
    return _hum((196, 190), 0.16)


def _notch(odd: Wave) -> Wave:
    """Every notch takes the same time, so that the beat stays even."""
    return layered((0, odd), (0.2, 0.02 * metal(2600, 0.05)))


@sound(SOFT, wet=0.1)
def notch() -> Wave:
    return _notch(together(metal(2600, 0.09), 0.6 * wood(1750, 0.06)))


@sound(FULL, wet=0.1)
def notch_squeak() -> Wave:
    return _notch(faded(glide((1250, 2050, 1700), 0.2, (1, 0.35), vibrato=0.03), 0.01, 0.06))


@sound(FULL, wet=0.1)
def notch_clunk() -> Wave:
    """A bolt catches, and then drops."""
    return _notch(in_turn(0.07, [0.6 * wood(700, 0.08), tam_tam(215, 0.2)]))


@sound(FULL, wet=0.1)
def notch_ting() -> Wave:
    return _notch(small_bell(pitch("A7"), 0.25))


@sound(SOFT, wet=0.05)
def static() -> Wave:
    """Crackle, and the whistle of a station sliding by."""
    crackle = grains(0.4, 140, 900, 4500) + 0.4 * noise(0.4, 600, 3500)
    return faded(crackle + 0.5 * glide((2400, 700, 1500), 0.4), 0.01, 0.08)


@sound(PLAIN, wet=0.2)
def squawk() -> Wave:
    rasp = 1 + 0.6 * glide([70], 0.3)
    call = glide((620, 980, 900, 640), 0.3, (0.5, 1, 0.7, 0.35, 0.15)) * rasp
    return faded(call, 0.015, 0.09)


@sound(SOFT, wet=0.2)
def ringing() -> Wave:
    """A clapper between two bells, twice over."""
    burst = in_turn(0.04, [small_bell(hertz, 0.14) for hertz in (1320, 1660)] * 4)
    return in_turn(0.55, [burst, burst])


@sound(PLAIN, wet=0.3)
def bubbles() -> Wave:
    rising = (310, 420, 350, 520, 440, 640, 560, 780)
    return in_turn(0.085, [droplet(hertz, 0.12) for hertz in rising])


@sound(SOFT, wet=0.2)
def pan() -> Wave:
    """A brass pan takes a load, and its beam swings."""
    brass = modes(740, 0.3, [(1, 1, 0.3), (1.72, 0.6, 0.25), (2.9, 0.4, 0.15)])
    return layered((0, brass), (0.12, 0.5 * shaped(hinge([90, 150, 70], 1100, 0.4), (1, 1, 0))))
