"""A counting lullaby, and the same without words: know each animal by the rhythm of its name."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, sounded


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    rhythms = rng.sample(list(content["rhythms"]), 5)
    animals = [rng.choice(content["rhythms"][rhythm]) for rhythm in rhythms]
    counts = rng.sample(range(2, 10), 5)
    hummed = rng.sample(range(5), 3)
    beats, gap = writer.content["beats"], writer.content["gap"]

    doings = rng.choice(content["verses"])
    shelf = writer.thing("shelf") + writer.things(
        "line", count=counts, animals=animals, doing=doings
    )
    runs = [sounded((beats[beat] for beat in rhythms[n]), gap) for n in hummed]
    clue = writer.thing("clue") + writer.things("hum", place=(1, 2, 3), run=runs)
    digits = [counts[n] for n in hummed]
    steps = writer.steps(animals=[animals[n] for n in hummed], run=runs)
    clue += writer.thing("question")
    return writer.puzzle(
        [shelf], [clue], digits, steps=steps, first=animals[hummed[0]], run=runs[0]
    )


FAMILY = Family("verse", USUAL, deal)
