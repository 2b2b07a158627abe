"""The Keeper's own signals, and a tune for each call sign on an instrument of its own."""

from voice.speaking.samples import Wave
from voice.speaking.sounds.instruments import (
    comb,
    droplet,
    flute,
    glass,
    harp,
    horn,
    marimba,
    reed,
    small_bell,
    tune,
    wood,
)
from voice.speaking.sounds.recipes import FAINT, PLAIN, SOFT, sound
from voice.speaking.sounds.shapes import glide, in_turn, layered, pitch, shaped, struck


@sound(SOFT, wet=0.15)
def listening() -> Wave:
    return tune(glass, "A5 E6", 0.06, 0.12, 0.16)


@sound(FAINT, wet=0.15)
def understood() -> Wave:
    return marimba(pitch("C6"), 0.08)


@sound(SOFT)
def not_understood() -> Wave:
    bent = struck(glide([370, 370, 415, 440], 0.24, (1, 0.1, 0.2)), 0.14, 0.005)
    return layered((0, marimba(pitch("A4"), 0.16)), (0.11, bent))


@sound(PLAIN, wet=0.6)
def beacon() -> Wave:
    """Sharp strokes over a wide band, which the ear can point to."""
    return layered((0, tune(small_bell, "E6 B5 G#5 B5", 0.24, 0.8, 1.0)), (0, wood(1300, 0.06)))


@sound(PLAIN)
def call_falcon() -> Wave:
    """Two high cries, and a dive."""
    cry = shaped(glide([1900, 2350, 2200], 0.08, (1, 0.12)), (0, 1, 0))
    dive = shaped(glide([2350, 2250, 1570, 1175], 0.3, (1, 0.15)), (0, 1, 0.9, 0.7, 0.4, 0))
    return in_turn(0.1, [cry, cry, dive])


@sound(PLAIN)
def call_tiger() -> Wave:
    return tune(horn, "A3 C4 A3", 0.13, 0.13, 0.28)


@sound(PLAIN, wet=0.35)
def call_dolphin() -> Wave:
    return tune(droplet, "D5 F#5 A5 D6", 0.085, 0.16, 0.25)


@sound(PLAIN)
def call_penguin() -> Wave:
    return tune(marimba, "F5 C5 F5 C5", 0.115, 0.18)


@sound(PLAIN)
def call_rabbit() -> Wave:
    hop = tune(comb, "G6 G6", 0.07, 0.1)
    return layered((0, hop), (0.22, tune(comb, "G6 C7", 0.07, 0.1, 0.22)))


@sound(PLAIN)
def call_koala() -> Wave:
    return tune(flute, "E4 G#4", 0.24, 0.28, 0.32)


@sound(PLAIN)
def call_rival() -> Wave:
    """On tiptoe."""
    return layered((0, tune(reed, "D4 F4", 0.12, 0.08)), (0.26, harp(pitch("C#5"), 0.28)))
