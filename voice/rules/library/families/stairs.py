"""Footsteps climb and descend, and doors shut: follow the watchman's floor."""

from functools import cache
from itertools import accumulate, product
from random import Random

from voice.rules.library.family import TAXING, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, shuffled, sounded
from voice.script import Script

FLIGHTS = (-3, -2, -1, 1, 2, 3)


def _walked(flight: int) -> Script:
    steps = ["step_up" if flight > 0 else "step_down"] * abs(flight)
    return sounded(steps, 0.25) + sounded(["door_shut"], 1.2)


@cache
def _rounds(up: int, down: int) -> list[tuple[tuple[int, ...], list[int], list[int]]]:
    """Each fair round: its flights, its floors counted from the start, and the starts that fit."""
    rounds = []
    for flights in product(FLIGHTS, repeat=5):
        offsets = list(accumulate(abs(n) * (up if n > 0 else down) for n in flights))
        starts = [floor for floor in DIGITS if all(floor + n in DIGITS for n in offsets)]
        # Other starts must be possible, or the footsteps alone would give the floors away.
        if len(starts) > 2 and len(set(offsets)) > 3:
            rounds.append((flights, offsets, starts))
    return rounds


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    up, down = writer.content["floors"]
    flights, offsets, starts = rng.choice(_rounds(up, down))
    start = next(floor for floor in shuffled(rng, DIGITS) if floor in starts)
    floors = [start + offset for offset in offsets]

    shelf = (
        writer.thing("shelf"),
        writer.thing("begins") + writer.things("flight", run=map(_walked, flights[:3])),
        writer.thing("goes_on") + writer.things("flight", run=map(_walked, flights[3:])),
    )
    clue = writer.thing("clue", start=start, habit=writer.render("habit"))
    ways = [content["ways"][flight < 0] for flight in flights]
    steps = writer.steps(count=map(abs, flights), way=ways, floor=floors)
    return writer.puzzle(
        shelf, (clue,), floors, steps=steps, start=start, count=abs(flights[0]), way=ways[0]
    )


FAMILY = Family("stairs", TAXING, deal)
