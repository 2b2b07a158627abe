"""Scraps of an explorer's diary, and what he lost and found: put his days in order."""

from itertools import product
from random import Random

from voice.rules.library.family import TAXING, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    kit = rng.sample(content["kit"], 2)
    # A day is whether he has each of two things.
    scraps = numbered(rng, shuffled(rng, product((False, True), repeat=2)))
    moods = [[kit[n]["with" if has else "without"] for n, has in enumerate(day)] for day in scraps]
    shelf = writer.thing("shelf") + writer.things(
        "scrap", scrap=scraps.values(), a=[m[0] for m in moods], b=[m[1] for m in moods]
    )

    days, events = [rng.choice(list(scraps))], []
    twice = rng.choice((0, 1))
    for changed in (twice, 1 - twice, twice):
        events.append(kit[changed]["lost" if days[-1][changed] else "found"])
        days.append(tuple(has != (n == changed) for n, has in enumerate(days[-1])))
    told = events[::-1] if writer.twist == "backwards" else events
    clue = writer.thing("clue")
    clue += writer.things("night", place=(1, 2, 3), when=writer.content["nights"], event=told)
    digits = [scraps[day] for day in days]
    steps = writer.steps(event=events, scrap=digits[1:])
    began = [kit[n]["has" if has else "lacks"] for n, has in enumerate(days[0])]
    clue += writer.thing("question")
    return writer.puzzle([shelf], [clue], digits, steps=steps, first=digits[0], began=began)


FAMILY = Family("diary", TAXING, deal)
