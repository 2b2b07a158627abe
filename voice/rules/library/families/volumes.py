"""Four dictionaries in a heap, and three shelving rules: one order fits."""

from collections.abc import Callable
from itertools import permutations
from random import Random

from voice.rules.library.family import TAXING, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled

# Whether a rule holds, given the places of the three volumes that it may speak of.
RULES: dict[str, Callable[[int, int, int], bool]] = {
    "follows": lambda a, b, c: a == b + 1,
    "earlier": lambda a, b, c: a < b,
    "apart": lambda a, b, c: abs(a - b) > 1,
    "outside": lambda a, b, c: a in (0, 3),
    "inside": lambda a, b, c: a in (1, 2),
    "between": lambda a, b, c: b < a < c or c < a < b,
}
ORDERS = list(permutations(range(4)))


def _rules(rng: Random, kinds: list[str]) -> list[tuple[int, ...]]:
    """For each kind of rule, the places that it speaks of, such that no other order fits."""
    true = [[p for p in permutations(range(4), 3) if RULES[kind](*p)] for kind in kinds]
    while True:
        rules = [rng.choice(places) for places in true]
        fits = ORDERS
        for kind, places in zip(kinds, rules, strict=True):
            fits = [order for order in fits if RULES[kind](*(order[n] for n in places))]
        if len(fits) == 1:
            return list(rules)


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    volumes = numbered(rng, rng.sample(content["subjects"], 4))
    order = shuffled(rng, volumes)
    kinds = writer.content["kinds"]
    rules = [[order[n] for n in places] for places in _rules(rng, kinds)]

    shelf = writer.thing("shelf") + writer.things(
        "volume", volume=volumes.values(), subject=volumes
    )
    clue = writer.thing("clue")
    for place, (kind, (a, b, c)) in enumerate(zip(kinds, rules, strict=True), 1):
        clue += writer.thing(f"rules.{kind}", place=place, a=a, b=b, c=c)
    clue += writer.thing("question")
    digits = [volumes[subject] for subject in order]
    steps = writer.steps(subject=order, volume=digits)
    values = {"a": rules[0][0], "b": rules[0][1], "first": order[0]}
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, **values)


FAMILY = Family("volumes", TAXING, deal)
