"""Hourglasses run out, and each once timed something: match short to short and long to long."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled
from voice.script import Pause, Sound

SECONDS = (1.0, 1.6, 2.6, 4.2)


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    things = [rng.choice(rank) for rank in writer.content["ranks"]]
    glasses = numbered(rng, shuffled(rng, range(4)))
    order = shuffled(rng, range(4))

    runs = [
        (Sound("sand", seconds=seconds, written=content["written"].format(seconds)), Pause(0.4))
        for seconds in (SECONDS[rank] for rank in glasses)
    ]
    shelf = writer.thing("shelf") + writer.things("glass", glass=glasses.values(), run=runs)
    clue = writer.thing("clue", things=[things[rank] for rank in order]) + writer.thing("question")
    steps = writer.steps(thing=things, glass=[glasses[rank] for rank in range(4)])
    digits = [glasses[rank] for rank in order]
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, least=things[0], most=things[-1])


FAMILY = Family("sand", USUAL, deal)
