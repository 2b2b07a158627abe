"""Jars that have lost their labels, and a cauldron: mix two, and tell them by what they make."""

from itertools import combinations
from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    jars = numbered(rng, rng.sample(content["jars"], 4))
    for a, b in combinations(jars, 2):
        made = content["brews"].get(f"{a} {b}") or content["brews"][f"{b} {a}"]
        writer.move("mix", m=jars[a], n=jars[b], made=made)
    wanted = rng.sample(list(jars), 3)

    numbers = list(jars.values())
    shelf = writer.thing("shelf", numbers=numbers) + writer.thing("stock", stuffs=sorted(jars))
    clue = writer.thing("clue") + writer.thing("question", a=wanted[0], b=wanted[1], c=wanted[2])
    digits = [jars[stuff] for stuff in wanted]
    steps = writer.steps(stuff=wanted, jar=digits)
    m, n, other, _ = numbers
    return writer.puzzle([shelf], [clue], digits, steps=steps, m=m, n=n, other=other)


FAMILY = Family("cauldron", USUAL, deal, done=True)
