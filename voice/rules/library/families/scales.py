"""Scales that weigh a thing's name: find the rule by experiment."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, joined, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    beats = {
        word: int(count)
        for table in ("samples", "orders")
        for count, words in content[table].items()
        for word in words
    }
    ounces = {word: count * writer.content["ounces"] or len(word) for word, count in beats.items()}
    ordered = rng.sample([word for words in content["orders"].values() for word in words], 3)
    clue = writer.thing("clue") + writer.things("order", place=(1, 2, 3), word=ordered)
    lightest, *_, heaviest = by_weight = [
        rng.choice(words) for words in content["samples"].values()
    ]
    samples = shuffled(rng, by_weight)

    shelf = writer.thing("shelf") + writer.thing("stock", words=samples)
    for word in samples:
        writer.move("weigh", word=word, ounces=ounces[word])
    for words in content["orders"].values():
        for word in words:
            writer.move("not_here", word=word)
    each = joined(writer.render("weigh", word=word, ounces=ounces[word]) for word in samples)
    writer.move("weigh_all", each=each)
    digits = [ounces[word] for word in ordered]
    steps = writer.steps(word=ordered, ounces=digits)
    return writer.puzzle([shelf], [clue], digits, steps=steps, light=lightest, heavy=heaviest)


FAMILY = Family("scales", USUAL, deal, done=True)
