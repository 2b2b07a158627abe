"""The expedition: its ways and devices, its magpie, and the tune of its twelve bells."""

import numpy as np

from voice.speaking.samples import Wave
from voice.speaking.sounds.instruments import droplet, harp, metal, small_bell, thump, wood
from voice.speaking.sounds.recipes import FULL, PLAIN, SOFT, sound
from voice.speaking.sounds.shapes import (
    breath,
    faded,
    filtered,
    glide,
    grains,
    in_turn,
    layered,
    noise,
    pitch,
    shaped,
    struck,
    together,
)

# No note but the twelfth comes to rest on C, so the tune sounds unfinished until the end.
_TUNE = ("G5", "E5", "A5", "G5", "E5", "D5", "E5", "G5", "A5", "D6", "B5", "C6")
_CHORDS = ("C4 G4", "A3 E4", "C4 E4", "F4 A4", "G4 D4", "C4 G4 E4")  # One to every two bells.
_BELL_SECONDS = 0.5


@sound(SOFT, wet=0.15)
def slide_down() -> Wave:
    return faded(glide([1300, 800, 430], 0.25, (1, 0.2)), 0.01, 0.08)


@sound(SOFT, wet=0.15)
def slide_up() -> Wave:
    return faded(glide([600, 1000, 1900], 0.25, (1, 0.1)), 0.01, 0.08)


@sound(SOFT)
def gate() -> Wave:
    return layered((0, metal(410, 0.24)), (0.03, 0.6 * metal(633, 0.2)))


@sound(SOFT)
def lever() -> Wave:
    ratchet = in_turn(0.035, (0.6 * wood(hertz, 0.03) for hertz in (1900, 2050, 2200, 2350)))
    return layered((0, ratchet), (0.15, thump(240, 0.1)))


@sound(PLAIN)
def flood() -> Wave:
    rush = shaped(breath([350, 800, 500], 1.1, 700), (0.4, 1, 0.8, 0.4, 0))
    bubbles = in_turn(0.11, (droplet(hertz, 0.09) for hertz in (420, 610, 380, 700, 520, 460)))
    return layered((0, rush), (0.25, 0.8 * bubbles))


@sound(SOFT)
def magpie() -> Wave:
    rasp = glide([1150, 950], 0.06, (1, 0.8, 0.5)) + 0.8 * noise(0.06, 1500, 4000)
    return in_turn(0.085, [struck(rasp, 0.03)] * 4)


@sound(FULL, wet=0.4, runs_on=True)
def carillon(seconds: float = 2.0) -> Wave:
    """A bell for each half second. Past the twelfth, the tune comes round again with a harp."""
    notes = (_TUNE * 2)[: max(1, round(seconds / _BELL_SECONDS))]
    layers = []
    for place, note in enumerate(notes):
        lap, beat = divmod(place, len(_TUNE))
        start = (place + 2 * lap) * _BELL_SECONDS
        layers.append((start, small_bell(pitch(note), 2.0 if beat == len(_TUNE) - 1 else 1.0)))
        if lap and beat % 2:
            chord = together(*(harp(pitch(low), 1.6) for low in _CHORDS[beat // 2].split()))
            layers.append((start, 0.4 * chord))
    return layered(*layers)


@sound(FULL, wet=0.1)
def clink() -> Wave:
    """One clean stroke, so that several can be counted."""
    return metal(1720, 0.22)


@sound(FULL, wet=0.15)
def fire() -> Wave:
    roar = shaped(noise(0.8, 200, 600), (0.5, 1, 0.7, 1, 0))
    peaks_rounded = np.tanh(grains(0.8, 45, 900, 3800))  # Or else it can't be made loud enough.
    crackle = filtered(peaks_rounded, 800, 3800)
    return 0.2 * roar + shaped(crackle, (1, 1, 1, 1, 0))
