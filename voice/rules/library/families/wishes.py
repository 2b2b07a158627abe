"""Five presents, and two wishes that seem to be missing: each is a word made of two presents."""

from itertools import combinations
from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    things, wishes = content["things"], content["wishes"]
    halves = {whole: wish[:2] for whole, wish in wishes.items()}
    pairs = [
        (a, b)
        for a, b in combinations(wishes, 2)
        if len({*halves[a]} & {*halves[b]}) == writer.content["shared"]
    ]
    pair = rng.choice(pairs)
    needed = list(dict.fromkeys(half for whole in pair for half in halves[whole]))
    # A spare present makes no further wish, so a loose description can fit nothing else.
    partners = {half for both in halves.values() if {*both} & {*needed} for half in both}
    spare = rng.sample([thing for thing in things if thing not in partners], 5 - len(needed))
    presents = numbered(rng, shuffled(rng, needed + spare))
    wanted = shuffled(rng, pair)

    shelf = writer.thing("shelf") + writer.things(
        "present", present=presents.values(), thing=[things[thing] for thing in presents]
    )
    clue = writer.thing("clue") + writer.things(
        "wish", place=(1, 2), wish=[wishes[whole][2] for whole in wanted]
    )
    clue += writer.thing("question")
    digits = [presents[half] for whole in wanted for half in halves[whole]]
    steps = writer.steps(whole=wanted, halves=[[things[h] for h in halves[w]] for w in wanted])
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, whole=wanted[0])


FAMILY = Family("wishes", USUAL, deal)
