"""A wireless that rests only between stations: find each from its neighbours."""

from random import Random

from voice.rules.library.family import TAXING, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    stops, known = writer.content["stops"], content["stations"]
    numbers = sorted({stop + side for stop in stops for side in (-1, 1)})
    on_air = rng.sample(list(known), len(numbers))
    stations = dict(zip(shuffled(rng, numbers), on_air, strict=True))
    wanted = rng.sample(list(stations), 3)

    heads = {n: shuffled(rng, known[station]["heads"]) for n, station in stations.items()}
    tails = {n: shuffled(rng, known[station]["tails"]) for n, station in stations.items()}
    for stop in DIGITS:
        if stop in stops:
            one, other = shuffled(rng, (stop - 1, stop + 1))
            writer.move("tune", stop=stop, head=heads[one].pop(), tail=tails[other].pop())
        else:
            writer.move("slip", stop=stop, stops=stops)

    shelf = writer.thing("shelf") + writer.thing("dial", stops=stops)
    likes = [known[stations[n]]["liked"] for n in wanted]
    clue = writer.thing("clue") + writer.things("like", place=(1, 2, 3), like=likes)
    steps = writer.steps(station=[known[stations[n]]["name"] for n in wanted], number=wanted)
    shared = known[stations[stops[0] + 1]]["name"]
    clue += writer.thing("question")
    return writer.puzzle(
        [shelf], [clue], wanted, steps=steps, a=stops[0], b=stops[1], shared=shared
    )


FAMILY = Family("wireless", TAXING, deal, done=True)
