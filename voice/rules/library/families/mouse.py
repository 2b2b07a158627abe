"""Drawers with nibbled labels, and a housekeeper's wants: put back what the mouse ate."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    labels = writer.content["labels"]
    drawers = numbered(rng, rng.sample(list(labels), 5))
    wanted = rng.sample(list(drawers), 3)

    shelf = writer.thing("shelf") + writer.things("drawer", drawer=drawers.values(), label=drawers)
    words, needs = zip(*(labels[label] for label in wanted), strict=True)
    clue = writer.thing("clue") + writer.things("need", place=(1, 2, 3), need=needs)
    digits = [drawers[label] for label in wanted]
    steps = writer.steps(label=wanted, word=words, drawer=digits)
    return writer.puzzle([shelf], [clue], digits, steps=steps, word=words[0], label=wanted[0])


FAMILY = Family("mouse", EASY, deal)
