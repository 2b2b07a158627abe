"""Deals the bookplates, the tales along their roads, and the door that counts them."""

from itertools import product
from random import Random

from voice.rules.library.deal import Door, Plate
from voice.rules.library.family import Content
from voice.script import compose


def deal_roads(
    rng: Random, content: Content, plates: int, roads: int, lengths: range
) -> tuple[list[Plate], Door]:
    """The plates and the door. The plates come shuffled, so the stack gives no road away."""
    counts = rng.choice([row for row in product(lengths, repeat=roads) if sum(row) == plates])
    emblems = rng.sample(content["emblems"], plates)
    first, *others = content["tales"]
    tales = [first, *rng.sample(others, roads - 1)]
    rng.shuffle(tales)
    dealt: list[Plate] = []
    starts = []
    for count, tale in zip(counts, tales, strict=True):
        road = [emblems.pop() for _ in range(count)]
        starts.append(road[0])
        lines = [line for rank, line in tale["lines"] if rank <= count]
        for start, end, line in zip(road, [*road[1:], None], lines, strict=True):
            told = compose(content["plate"], start=start, end=end or content["dark"])
            dealt.append(Plate(start, end, told, compose(line)))
    rng.shuffle(dealt)
    return dealt, _door(content, starts, counts)


def _door(content: Content, starts: list[str], counts: tuple[int, ...]) -> Door:
    dials = [content["dial"].format(emblem=start) for start in starts]
    reading = compose(content["reading"], count=len(starts), emblems=dials)
    hints = tuple(compose(hint, first=starts[0]) for hint in content["hints"])
    why = [
        item
        for start, count in zip(starts, counts, strict=True)
        for item in compose(content["road"], start=start, count=count)
    ]
    return Door(tuple(starts), reading, "".join(map(str, counts)), hints, tuple(why))
