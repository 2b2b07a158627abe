"""Five suspects' alibis, and a detective's stray remarks: find the stories that can't be true."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    cells = numbered(rng, rng.sample(content["suspects"], 5))
    stories = dict(zip(cells, rng.sample(content["stories"], 5), strict=True))
    liars = rng.sample(list(cells), 3)
    wanted = liars if writer.twist == "guilty" else [who for who in cells if who not in liars]

    alibis = [story["alibi"] for story in stories.values()]
    shelf = writer.thing("shelf") + writer.things(
        "cell", cell=cells.values(), who=cells, alibi=alibis
    )
    remarks = [stories[who]["remark"] for who in liars]
    clue = writer.thing("clue") + writer.things("remark", place=(1, 2, 3), remark=remarks)
    steps = writer.steps(who=liars, flaw=[stories[who]["flaw"] for who in liars])
    clue += writer.thing("question")
    digits = [cells[who] for who in wanted]
    return writer.puzzle([shelf], [clue], digits, steps=steps, remark=remarks[0], who=liars[0])


FAMILY = Family("alibis", USUAL, deal)
