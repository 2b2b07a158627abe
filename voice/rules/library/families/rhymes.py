"""Books in three bindings, and a poet's choice of them: the titles rhyme with digits."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    bindings = rng.sample(list(content["bindings"]), 3)
    spare = rng.choice(list(content["titles"]))
    books = shuffled(
        rng,
        (
            (title, int(digit))
            for digit, titles in content["titles"].items()
            for title in rng.sample(titles, 1 + (digit == spare))
        ),
    )
    piles = [books[:3], books[3:6], books[6:9]]
    pick = rng.choice(range(3))
    chosen = {
        "down": piles[pick],
        "up": piles[pick][::-1],
        "across": [pile[pick] for pile in piles],
    }[writer.twist]

    parts = [
        writer.thing("pile", binding=binding) + writer.things("book", title=[t for t, _ in pile])
        for binding, pile in zip(bindings, piles, strict=True)
    ]
    shelf = (writer.thing("shelf") + parts[0], *parts[1:])
    values = {"binding": bindings[pick], "place": content["places"][pick]}
    clue = writer.thing("clue", choice=writer.render("choice", **values))
    endings = [title.split()[-1].lower() for title, _ in chosen]
    digits = [digit for _, digit in chosen]
    steps = writer.steps(word=endings, digit=digits)
    return writer.puzzle(shelf, (clue,), digits, steps=steps, word=endings[0], **values)


FAMILY = Family("rhymes", USUAL, deal)
