"""Four poems, and a poet who can't say a number plainly: the titles rhyme with digits."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    bindings = rng.sample(content["bindings"], 4)
    a, b, c = named = rng.sample(bindings, 3)
    digits = dict(zip(bindings, rng.sample(list(content["titles"]), 4), strict=True))
    titles = {binding: rng.choice(content["titles"][digits[binding]]) for binding in bindings}
    spurned = next(binding for binding in bindings if binding not in named)
    chosen = named if writer.twist == "named" else [x for x in bindings[::-1] if x != spurned]

    shelf = writer.thing("shelf") + writer.things("book", binding=titles, title=titles.values())
    clue = writer.thing("clue") + writer.thing("question", a=a, b=b, c=c, spurned=spurned)
    code = [int(digits[binding]) for binding in chosen]
    steps = writer.steps(title=[titles[binding] for binding in chosen], digit=code)
    return writer.puzzle([shelf], [clue], code, steps=steps, title=titles[chosen[0]], books=chosen)


FAMILY = Family("rhymes", USUAL, deal)
