"""A telephone, and tradespeople who each pass you on: ring round."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, numbered, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    trades = content["trades"]
    lines = numbered(rng, rng.sample(list(trades), 5))
    ring = shuffled(rng, lines)  # Each is waiting for the next.
    for trade, needed in zip(ring, [*ring[1:], ring[0]], strict=True):
        hello, trouble = trades[trade]["hello"], trades[needed]["excuse"]
        writer.move("ring", line=lines[trade], trade=trade, hello=hello, trouble=trouble)
    for line in DIGITS:
        if line not in lines.values():
            writer.move("no_answer", line=line)
    start = rng.choice(range(len(ring)))
    called = (ring * 2)[start : start + writer.content["calls"]]
    named = called[writer.content["named"]]

    shelf = writer.thing("shelf") + writer.things("line", line=lines.values(), trade=lines)
    clue = writer.thing("clue", trouble=trades[named]["trouble"]) + writer.thing("question")
    digits = [lines[trade] for trade in called]
    steps = writer.steps(trade=called, line=digits)
    return writer.puzzle([shelf], [clue], digits, steps=steps, named=named, any=next(iter(lines)))


FAMILY = Family("telephone", EASY, deal, done=True)
