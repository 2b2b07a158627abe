"""A jumble sale, and a vicar who swaps the first sounds of words: swap them back."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    shown, meant = writer.content["sides"]
    goods = rng.sample(content["goods"], 5)
    lots = numbered(rng, [good[shown][0] for good in goods])
    wanted = rng.sample(goods, 3)

    shelf = writer.thing("shelf") + writer.things("lot", lot=lots.values(), label=lots)
    phrases, needs = zip(*(good[meant] for good in wanted), strict=True)
    clue = writer.thing("clue") + writer.things("need", place=(1, 2, 3), need=needs)
    labels = [good[shown][0] for good in wanted]
    digits = [lots[label] for label in labels]
    steps = writer.steps(label=labels, phrase=phrases, lot=digits)
    return writer.puzzle([shelf], [clue], digits, steps=steps, phrase=phrases[0], label=labels[0])


FAMILY = Family("jumble", EASY, deal)
