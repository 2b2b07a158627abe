"""A fisherman's tale that grows with each telling: work back to the truth."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, joined, shuffled

TELLINGS = 3
MOST_MISSED = 2


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    measures = writer.content["measures"]
    growth = dict(zip(measures, [*rng.sample((1, 2, 3), 2), writer.content["last"]], strict=True))
    # Every figure is at least two in every telling, and a digit in those that were missed.
    first = {
        measure: rng.choice(range(2 + MOST_MISSED * step, 10 + step) if step > 0 else range(4, 8))
        for measure, step in growth.items()
    }
    shelf = writer.thing("shelf")
    for measure in measures:
        shelf += writer.thing(measure, count=first[measure])
    tales = [
        joined(writer.render(m, count=first[m] + told * growth[m]) for m in measures)
        for told in range(TELLINGS)
    ]
    for at in range(1, TELLINGS):
        writer.move("retell", at - 1, at, tale=tales[at])
        writer.move("before", at, tale=tales[at - 1])
    writer.move("before", 0, tale=tales[0])
    writer.move("hoarse")
    for place, tale in enumerate(tales, 1):
        writer.move("recall", place=place, tale=tale)

    missed = rng.choice(range(1, MOST_MISSED + 1))
    asked = shuffled(rng, measures)
    units = [content["units"][measure] for measure in asked]
    times = content["times"][missed - 1]
    clue = writer.thing("clue", missed=times) + writer.thing("question", units=units)
    digits = [first[measure] - missed * growth[measure] for measure in asked]
    steps = writer.steps(unit=units, heard=[first[m] for m in asked], count=digits)
    return writer.puzzle([shelf], [clue], digits, steps=steps, missed=times)


FAMILY = Family("fisherman", USUAL, deal, done=True)
