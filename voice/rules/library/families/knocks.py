"""Knocks in a pipe, and a key that disguises them as short and long things: decode."""

from itertools import product
from random import Random

from voice.rules.library.family import TAXING, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, sounded

KNOCKS = ("knock_short", "knock_long")


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    disguise = rng.choice(content["disguises"])
    every = [p for length in writer.content["lengths"] for p in product((0, 1), repeat=length)]
    patterns = sorted(rng.sample(every, 5), key=lambda pattern: (len(pattern), pattern))
    key = dict(zip(patterns, rng.sample(DIGITS, 5), strict=True))
    sent = rng.sample(patterns, 3)
    heard = [
        {"hello": (rng.choice((0, 1)), *p), "echo": (*p, p[-1])}.get(writer.twist, p) for p in sent
    ]

    runs = [sounded((KNOCKS[knock] for knock in pattern), 0.3) for pattern in heard]
    shelf = writer.thing("shelf") + writer.things("signal", place=(1, 2, 3), run=runs)
    told = {p: ", ".join(disguise[knock] for knock in p) for p in patterns}
    entries = writer.things("entry", pattern=told.values(), digit=key.values())
    clue = (writer.thing("clue") + writer.thing("warning"), entries)
    digits = [key[pattern] for pattern in sent]
    steps = writer.steps(pattern=[told[p] for p in sent], digit=digits)
    return writer.puzzle((shelf,), clue, digits, steps=steps, short=disguise[0], long=disguise[1])


FAMILY = Family("knocks", TAXING, deal)
