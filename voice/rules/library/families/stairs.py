"""A word on each stair, and a wizard who changed on the way up: change one sound at a time."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, permutations
from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled


@cache
def _near(one: str, other: str) -> bool:
    return sum(a != b for a, b in zip(one, other, strict=True)) == 1


def _ladder(rng: Random, words: Sequence[str], length: int) -> list[str]:
    """Words that each differ by a letter from the last, with no short cut."""
    ladder: list[str] = []
    while len(ladder) < length:
        fresh = [
            word
            for word in words
            if not ladder or (_near(word, ladder[-1]) and word not in ladder)
            if not any(_near(word, earlier) for earlier in ladder[:-1])
        ]
        ladder = [*ladder, rng.choice(fresh)] if fresh else []
    return ladder


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    words, count = content["words"], writer.content["count"]
    while True:
        ladder = _ladder(rng, list(words), count + 2)
        spare = rng.sample([word for word in words if word not in ladder], 5 - count)
        rows = permutations([*ladder[1:-1], *spare], count)
        ways = sum(
            all(_near(*step) for step in pairwise([ladder[0], *row, ladder[-1]])) for row in rows
        )
        if ways == 1:
            break
    stairs = numbered(rng, shuffled(rng, [*ladder[1:-1], *spare]))
    start, *trodden, end = ladder[:: rng.choice((1, -1))]

    shelf = writer.thing("shelf") + writer.things(
        "stair", stair=stairs.values(), word=stairs, gloss=map(words.get, stairs)
    )
    clue = writer.thing("clue", start=start, end=end, first=words[start], last=words[end])
    digits = [stairs[word] for word in trodden]
    steps = writer.steps(word=trodden, stair=digits)
    clue += writer.thing("question")
    return writer.puzzle(
        [shelf], [clue], digits, steps=steps, start=start, end=end, next=trodden[0]
    )


FAMILY = Family("stairs", USUAL, deal)
