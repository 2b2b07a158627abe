"""Parcels with half a label each, and scraps that fit too many: mend all the words at once."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    chain = rng.choice(content["chains"])
    kept = writer.content["kept"]
    words = [tuple(word.split()) for word in chain["words"]]
    parcels = numbered(rng, shuffled(rng, [*(word[kept] for word in words), chain["spare"][kept]]))
    sent = shuffled(rng, words)

    shelf = writer.thing("shelf") + writer.things("parcel", parcel=parcels.values(), half=parcels)
    scraps = [word[1 - kept] for word in sent]
    clue = writer.thing("clue") + writer.things("delivery", place=(1, 2, 3), scrap=scraps)
    digits = [parcels[word[kept]] for word in sent]
    steps = writer.steps(word=["".join(word) for word in sent], parcel=digits)
    sure = words[-kept]  # The end of the chain whose scrap fits only one label.
    return writer.puzzle(
        [shelf], [clue], digits, steps=steps, scrap=sure[1 - kept], word="".join(sure)
    )


FAMILY = Family("labels", EASY, deal)
