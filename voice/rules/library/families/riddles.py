"""Lost property on pegs, and owners who will only talk in riddles: guess the things."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled, unalike


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    absent, *things = unalike(rng, content["kinds"], 6)
    pegs = numbered(rng, things)
    claimed = rng.sample(things, 3)
    callers = shuffled(rng, [*claimed, absent]) if writer.twist == "fraud" else claimed
    wanted = [thing for thing in callers if thing in pegs]
    if writer.twist == "unclaimed":
        wanted = [thing for thing in pegs if thing not in claimed]

    shelf = writer.thing("shelf") + writer.things("peg", peg=pegs.values(), thing=pegs)
    riddles = [rng.choice(content["things"][thing]["riddles"]) for thing in callers]
    calls = writer.things("caller", place=range(1, len(callers) + 1), riddle=riddles)
    clue = writer.thing("clue") + calls + writer.thing("question")
    digits = [pegs[thing] for thing in wanted]
    steps = writer.steps(thing=wanted, peg=digits)
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, lost=callers, first=callers[0])


FAMILY = Family("riddles", EASY, deal)
