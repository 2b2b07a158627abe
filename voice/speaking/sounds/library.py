"""The library's signals: shelves, locks, penalties, the clock and the door."""

from itertools import accumulate

from voice.speaking.samples import Wave
from voice.speaking.sounds.instruments import (
    church_bell,
    flute,
    glass,
    harp,
    hinge,
    marimba,
    metal,
    small_bell,
    thump,
    tune,
    wood,
)
from voice.speaking.sounds.recipes import FAINT, FULL, PLAIN, SOFT, sound
from voice.speaking.sounds.shapes import (
    breath,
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


@sound(PLAIN)
def shelf_drawn() -> Wave:
    rolling = noise(0.55, 220, 700) + 0.6 * grains(0.55, 120, 500, 1600)
    return layered((0, 0.45 * shaped(rolling, (0, 0.7, 1, 0.9, 0.7, 0))), (0.5, wood(310, 0.22)))


@sound(FULL)
def lock_opened() -> Wave:
    pins = in_turn(0.06, (0.6 * wood(hertz, 0.05) for hertz in (1500, 1750, 2050)))
    bolt = together(wood(520, 0.14), 0.7 * metal(1650, 0.2))
    return layered((0, pins), (0.21, bolt), (0.32, 0.6 * tune(harp, "D5 F#5 A5 D6", 0.06, 0.6)))


@sound(PLAIN)
def lock_failed() -> Wave:
    jam = together(metal(610, 0.09), metal(655, 0.09), thump(170, 0.12))
    return layered((0, 0.7 * jam), (0.13, jam), (0.3, 1.3 * tune(marimba, "F4 B3", 0.16, 0.4)))


@sound(SOFT, wet=0.5)
def hint() -> Wave:
    return shaped(tune(glass, "E6 A6 B6 E7 C#7", 0.055, 0.35), (0.5, 1, 1, 1))


@sound(FAINT, wet=0.1)
def note() -> Wave:
    lead = breath([2300, 3400, 2100, 3600], 0.3, 1500) + 0.4 * grains(0.3, 500, 1500, 4500)
    return shaped(lead, (0, 1, 0, 0.7, 0, 0.9, 1, 0))


@sound(SOFT)
def footstep() -> Wave:
    toe = together(0.5 * wood(520, 0.09), 0.25 * struck(noise(0.14, 900, 3000), 0.035, 0.008))
    return layered((0, thump(175, 0.12)), (0.075, toe))


@sound(PLAIN, wet=0.35)
def penalty_5() -> Wave:
    return church_bell(pitch("D4"), 1.2)


@sound(PLAIN, wet=0.35)
def penalty_10() -> Wave:
    return tune(church_bell, "D4 A3", 0.6, 1.0, 1.3)


@sound(SOFT, wet=0.4)
def clock_quarter() -> Wave:
    return tune(small_bell, "G#5 F#5 E5 B4", 0.3, 0.7, 0.9)


def _escapement(beats: int, step: float, hertz: float, bell: str) -> Wave:
    """Tick and tock, then a bell. All three rise as the time runs out."""
    ticks = in_turn(step, (wood(hertz * (1, 0.78)[beat % 2], 0.1) for beat in range(beats)))
    return layered((0, ticks), (beats * step, 0.35 * small_bell(pitch(bell), 0.4)))


@sound(SOFT)
def clock_10() -> Wave:
    return _escapement(2, 0.5, 700, "B4")


@sound(SOFT)
def clock_5() -> Wave:
    return _escapement(4, 0.23, 950, "F#5")


@sound(PLAIN)
def clock_1() -> Wave:
    return _escapement(8, 0.1, 1300, "C#6")


@sound(PLAIN)
def clock_overtime() -> Wave:
    starts = accumulate(0.07 * 1.35**beat for beat in range(6))
    ticks = ((start - 0.07, wood(1200 * 0.85**beat, 0.12)) for beat, start in enumerate(starts))
    spring = struck(glide([440, 330, 262], 0.6, (1, 0.5, 0.3), vibrato=0.02), 0.2)
    return layered(*ticks, (1.15, 0.4 * spring))


@sound(FULL, wet=0.45)
def door() -> Wave:
    """Bolts, a long hinge, and the morning air."""
    bolt = together(thump(120, 0.35), 0.6 * metal(480, 0.3))
    morning = together(*(flute(pitch(name), 1.5) for name in ("D4", "A4", "F#5")))
    return layered(
        (0, in_turn(0.26, [0.8 * bolt, bolt])),
        (0.5, 0.4 * hinge([22, 40, 75, 55], 380, 1.2)),
        (1.2, 0.12 * shaped(noise(1.8, 400, 1800), (0, 1, 0.6, 0))),
        (1.5, 0.3 * shaped(morning, (0, 1, 1, 0.6))),
        (1.6, 0.4 * tune(harp, "D5 E5 F#5 A5 B5 D6", 0.09, 0.8)),
    )
