"""Carved creatures, some riding others, and a tradesman's old bill: he charges by the leg."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    legs = content["legs"]
    lot = writer.content["legs_a_shilling"]
    while True:
        creatures = rng.sample(list(legs), 7)
        groups = [creatures[:2], creatures[2:4], *([one] for one in creatures[4:])]
        totals = [sum(legs[creature] for creature in group) for group in groups]
        if all(2 <= total <= 8 * lot for total in totals) and len(set(totals)) > 2:
            break
    materials = rng.sample(content["materials"], 5)
    carvings = [content["riding"].join(group) for group in groups]
    stand = shuffled(rng, range(5))
    orders = shuffled(rng, [0, *rng.sample(range(1, 5), 2)])

    shelf = writer.thing("shelf") + writer.things(
        "carving", material=[materials[n] for n in stand], carving=[carvings[n] for n in stand]
    )
    clue = writer.thing("clue") + writer.thing("bill")
    clue += writer.things("order", day=content["days"], material=[materials[n] for n in orders])
    clue += writer.thing("question")
    steps = writer.steps(carving=[carvings[n] for n in orders], legs=[totals[n] for n in orders])
    made = [totals[n] // lot + writer.content["fee"] for n in orders]
    return writer.puzzle([shelf], [clue], made, steps=steps, made=made)


FAMILY = Family("legs", EASY, deal)
