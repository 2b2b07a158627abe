"""Two pairs of scales in balance, and the weight of one thing: work out the others."""

from functools import cache
from itertools import product
from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, shuffled

GAPS = (-5, -4, -3, -2, -1, 1, 2, 3, 4, 5)


def _weights(known: int, gaps: list[int], twist: str) -> tuple[float, float]:
    near = (known + gaps[0]) / (2 if twist == "twins" else 1)
    return near, near + gaps[1] + (known if twist == "together" else 0)


@cache
def _balances(twist: str) -> list[tuple[list[int], list[int]]]:
    """Pairs of gaps, with the weights that fit. Either alone must leave the other in doubt."""
    pairs = [list(gaps) for gaps in product(GAPS, repeat=2)]
    fitting = {
        n: [gaps for gaps in pairs if all(w in DIGITS for w in _weights(n, gaps, twist))]
        for n in DIGITS
    }
    fair = [n for n in DIGITS if len(fitting[n]) > 3]
    balances = [(gaps, [n for n in fair if gaps in fitting[n]]) for gaps in pairs]
    return [(gaps, weights) for gaps, weights in balances if len(weights) > 1]


def _levelled(writer: Writer, pans: list[str], gap: int) -> list[str]:
    """Make up the left pan's lead: weights go to the lighter pan, balloons to the heavier."""
    side = (gap > 0) != (writer.twist == "balloons")
    pans[side] = writer.phrase("levelled", pan=pans[side], gap=abs(gap))
    return pans


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    things = rng.sample(content["things"], 3)
    gaps, fits = rng.choice(_balances(writer.twist))
    ounces = next(n for n in shuffled(rng, DIGITS) if n in fits)
    weights = dict(zip(things[1:], map(int, _weights(ounces, gaps, writer.twist)), strict=True))
    asked = shuffled(rng, weights)

    names = dict(zip(("known", "near", "far"), things, strict=True))
    pans = [pan.format(**names) for pan in writer.content["pans"]]
    left, right = zip(
        _levelled(writer, pans[:2], gaps[0]), _levelled(writer, pans[2:], gaps[1]), strict=True
    )
    shelf = writer.thing("shelf") + writer.things("balance", place=(1, 2), left=left, right=right)
    count = rng.choice(content["counts"][str(ounces)])
    clue = writer.thing(
        "clue", count=count, aside=writer.render("aside"), a=asked[0], b=asked[1], **names
    )
    steps = writer.steps(thing=things, ounces=[ounces, *weights.values()])
    return writer.puzzle(
        (shelf,), (clue,), [weights[thing] for thing in asked], steps=steps, ounces=ounces, **names
    )


FAMILY = Family("scales", USUAL, deal)
