"""A mouse's trail, and the pantry that it crosses: walk the grid of jars."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer

Place = tuple[int, int]


def _route(start: Place, end: Place) -> list[str]:
    down, right = end[0] - start[0], end[1] - start[1]
    return ["up"] * -down + ["down"] * down + ["left"] * -right + ["right"] * right


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    layout = writer.content["layout"]
    jars = {(row, column): int(layout[row][column]) for row in range(3) for column in range(3)}
    path = [rng.choice(list(jars))]
    for _ in range(3):
        path.append(rng.choice([p for p in jars if p not in path and len(_route(path[-1], p)) < 3]))
    hops = [_route(*path[n : n + 2]) for n in range(3)]
    routes = [content["then"].join(content["moves"][hop] for hop in route) for route in hops]
    bed, *digits = (jars[place] for place in path)

    shelf = writer.thing("shelf") + writer.things("leg", route=routes, meal=content["meals"])
    rows = writer.things("row", row=content["rows"], jars=layout)
    clue = writer.thing("clue") + rows + writer.thing("bed", bed=bed)
    steps = writer.steps(route=routes, jar=digits)
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, route=routes[0], bed=bed)


FAMILY = Family("mouse", USUAL, deal)
