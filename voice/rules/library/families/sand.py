"""Hourglasses made for one child, and a nanny with more: some jobs take longer, and some don't."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    before = {way: rng.choice(times) for way, times in writer.content["minutes"].items()}
    order, glasses = shuffled(rng, before), shuffled(rng, before)
    name, job, now = {}, {}, {}
    for way, jobs in content["jobs"].items():
        name[way], job[way], now[way] = rng.choice(jobs)
    after = {
        "turns": before["turns"] * writer.content["children"],
        "shared": before["shared"] // writer.content["children"],
        "together": before["together"],
    }

    shelf = writer.thing("shelf")
    for place, way in enumerate(glasses, 1):
        shelf += writer.thing(
            "glass", place=place, name=name[way], job=job[way], minutes=before[way]
        )
    clue = writer.thing("clue") + writer.things("job", place=(1, 2, 3), now=[now[w] for w in order])
    clue += writer.thing("question")
    digits = [after[way] for way in order]
    reasons = [content["reasons"][way] for way in order]
    steps = writer.steps(job=[job[way] for way in order], minutes=digits, reason=reasons)
    return writer.puzzle([shelf], [clue], digits, steps=steps, now=now["together"])


FAMILY = Family("sand", USUAL, deal)
