"""Romances, and a spy's list of them: listen for the digit inside each title."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    marks = rng.sample(content["bookmarks"], 5)
    agents = rng.sample(list(content["titles"]), 5)
    titles = [rng.choice(content["titles"][agent]) for agent in agents]
    borrowed = rng.sample(range(5), 4 if writer.twist == "decoy" else 3)
    decoy = rng.choice(borrowed[1:]) if writer.twist == "decoy" else None
    if decoy is not None:
        titles[decoy] = rng.choice(content["innocent"])
    hiding = [n for n in borrowed if n != decoy]
    listed = [marks[n] for n in borrowed]

    stand = shuffled(rng, range(5))
    shelf = writer.thing("shelf") + writer.things(
        "book", mark=[marks[n] for n in stand], title=[titles[n] for n in stand]
    )
    clue = writer.thing("clue") + writer.thing("loans", marks=content["then"].join(listed))
    digits = [int(agents[n]) for n in hiding]
    steps = writer.steps(title=[titles[n] for n in hiding], digit=digits)
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, title=titles[hiding[0]])


FAMILY = Family("hidden", USUAL, deal)
