"""The labyrinth. What plays inside a narration lasts a quarter of a second at most."""

from voice.speaking.samples import Wave
from voice.speaking.sounds.instruments import (
    droplet,
    harp,
    horn,
    marimba,
    metal,
    small_bell,
    tam_tam,
    thump,
    tune,
    wood,
)
from voice.speaking.sounds.recipes import FAINT, FULL, PLAIN, SOFT, sound
from voice.speaking.sounds.shapes import (
    breath,
    grains,
    in_turn,
    layered,
    noise,
    pitch,
    shaped,
    struck,
    together,
)


@sound(SOFT)
def card() -> Wave:
    slide = shaped(breath([1300, 3000], 0.17, 1800), (0, 0.3, 0.7, 0))
    return layered((0, slide), (0.16, 1.6 * struck(noise(0.1, 500, 3000), 0.014)))


@sound(SOFT, wet=0.15)
def chest() -> Wave:
    """Two strokes so close that they count as one chink."""
    return layered((0, 0.7 * metal(2350, 0.1)), (0.022, metal(3140, 0.15)))


@sound(SOFT)
def skull() -> Wave:
    bones = ((1250, 0.8), (930, 1), (1120, 0.7), (820, 1), (990, 0.6), (700, 0.8))
    return in_turn(0.034, (force * wood(hertz, 0.06) for hertz, force in bones))


@sound(SOFT)
def wall() -> Wave:
    return thump(135, 0.19)


@sound(SOFT, wet=0.15)
def passage() -> Wave:
    air = breath([520, 1050], 0.22, 260) + 0.3 * noise(0.22, 600, 2200)
    return shaped(air, (0, 0.8, 1, 0))


@sound(SOFT, wet=0.15)
def door_green() -> Wave:
    return shaped(grains(0.24, 900, 2600, 6500), (0, 1, 0.6, 0.15, 0.9, 0.5, 0))


@sound(SOFT, wet=0.15)
def door_red() -> Wave:
    flare = shaped(breath([240, 520, 330], 0.25, 330), (0, 1, 0.7, 0.35, 0))
    return flare + 0.28 * shaped(grains(0.25, 45, 1400, 3800), (0, 1, 1, 0.8, 0))


@sound(SOFT)
def door_blue() -> Wave:
    return in_turn(0.065, (droplet(hertz, 0.1) for hertz in (760, 1080, 900)))


@sound(PLAIN)
def gong() -> Wave:
    """The hunt begins at the stroke, so the ring is kept short."""
    return tam_tam(196, 0.9)


@sound(FAINT, wet=0.15)
def countdown() -> Wave:
    return wood(1500, 0.09)


@sound(FULL)
def right() -> Wave:
    strum = tune(harp, "C5 E5 G5 C6", 0.03, 0.5)
    return layered((0, strum), (0.09, 0.7 * small_bell(pitch("E6"), 0.5)))


@sound(PLAIN)
def wrong() -> Wave:
    return tune(marimba, "G#4 F4 D4", 0.14, 0.3, 0.4)


@sound(FULL)
def card_won() -> Wave:
    run = tune(harp, "G4 A4 C5 D5 E5 G5 A5", 0.045, 0.35)
    return layered((0, run), (0.33, together(harp(pitch("E5"), 0.6), small_bell(pitch("C6"), 0.6))))


def _keys(notes: str) -> Wave:
    """A jingle and a note for each key held, climbing."""
    strokes = ((2900, 0.5), (3700, 0.35), (3300, 0.3))
    jingle = in_turn(0.025, (force * metal(hertz, 0.11) for hertz, force in strokes))
    return together(
        in_turn(0.26, [jingle] * len(notes.split())), tune(small_bell, notes, 0.26, 0.45)
    )


@sound(PLAIN)
def key_green() -> Wave:
    return _keys("G5")


@sound(PLAIN)
def key_red() -> Wave:
    return _keys("G5 D6")


@sound(PLAIN)
def key_blue() -> Wave:
    return _keys("G5 D6 G6")


@sound(FULL, wet=0.4)
def victory() -> Wave:
    chord = together(*(horn(pitch(note), 1.1) for note in ("C4", "G4", "E5", "C5")))
    return layered(
        (0, tune(horn, "G4 G4 G4 C5", 0.12, 0.1, 0.34)),
        (0.72, tune(horn, "A4 B4 D5", 0.12, 0.11)),
        (1.08, 0.6 * shaped(chord, (1, 1, 0.7, 0.2))),
        (1.08, 0.5 * thump(98, 0.5)),
        (1.12, 0.35 * tune(small_bell, "C6 E6 G6 C7", 0.08, 0.8)),
    )
