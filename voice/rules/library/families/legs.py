"""Carved creatures, some riding others, and a cobbler's orders: count the legs."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, shuffled

EXTRA = {"spare": 1, "owned": -1}


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    legs = content["legs"]
    lot = 2 if writer.twist == "pairs" else 1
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
    odd = rng.choice(orders)

    shelf = writer.thing("shelf") + writer.things(
        "carving", material=[materials[n] for n in stand], carving=[carvings[n] for n in stand]
    )
    clue = writer.thing("clue")
    for day, n in zip(content["days"], orders, strict=True):
        clue += writer.thing("odd_order" if n == odd else "order", day=day, material=materials[n])
    clue += writer.thing("question")
    steps = writer.steps(carving=[carvings[n] for n in orders], legs=[totals[n] for n in orders])
    made = [totals[n] // lot + (n == odd) * EXTRA.get(writer.twist, 0) for n in orders]
    values = {"first": materials[orders[0]], "odd": materials[odd]}
    return writer.puzzle(
        (shelf,), (clue,), made, steps=steps, made=made, boots=made[orders.index(odd)], **values
    )


FAMILY = Family("legs", EASY, deal)
