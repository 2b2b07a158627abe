"""Hourglasses run out, and each once timed something: work out which would take longest."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled
from voice.script import Pause, Sound

SECONDS = (1.0, 2.2, 4.6)  # Each is more than twice the last, so nobody needs to count.


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    things = [rng.choice(rank) for rank in writer.content["ranks"]]
    glasses = numbered(rng, shuffled(rng, range(3)))
    order = shuffled(rng, range(3))

    runs = [
        (Sound("sand", seconds=seconds, written=content["written"].format(seconds)), Pause(0.4))
        for seconds in (SECONDS[rank] for rank in glasses)
    ]
    shelf = writer.thing("shelf") + writer.things("glass", glass=glasses.values(), run=runs)
    clue = writer.thing("clue") + writer.things(
        "timed", place=(1, 2, 3), what=[things[n] for n in order]
    )
    steps = writer.steps(thing=things, glass=[glasses[rank] for rank in range(3)])
    digits = [glasses[rank] for rank in order]
    clue += writer.thing("question")
    return writer.puzzle([shelf], [clue], digits, steps=steps, least=things[0], most=things[-1])


FAMILY = Family("sand", USUAL, deal)
