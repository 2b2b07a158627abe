"""Lost property on pegs, and three odd callers: a comb has teeth, and a needle has an eye."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    hung, calling = writer.content["hung"], writer.content["calling"]
    parts = rng.sample([part for part in content["parts"] if part[calling]], 4)
    pegs = numbered(rng, range(4))
    wanted = rng.sample(range(4), 3)
    told = [{side: rng.choice(words) for side, words in part.items() if words} for part in parts]

    shelf = writer.thing("shelf") + writer.things(
        "peg", peg=pegs.values(), thing=[part[hung] for part in told]
    )
    who = [told[n][calling] for n in wanted]
    clue = writer.thing("clue") + writer.things("caller", place=(1, 2, 3), who=who)
    clue += writer.thing("question")
    digits = [pegs[n] for n in wanted]
    owner, part = ([told[n][side] for n in wanted] for side in ("owners", "part"))
    steps = writer.steps(who=who, owner=owner, part=part, peg=digits)
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, who=who[0])


FAMILY = Family("riddles", EASY, deal)
