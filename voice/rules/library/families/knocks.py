"""Knocks in a pipe that adds one of its own, and a key: learn from the known signal."""

from itertools import product
from random import Random

from voice.rules.library.family import TAXING, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, sounded

KNOCKS = ("knock_short", "knock_long")
PATTERNS = [pattern for length in (1, 2) for pattern in product((0, 1), repeat=length)]


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    known = rng.choice([(0, 1), (1, 0)])  # Only two unlike knocks show which end has grown.
    others = rng.sample([pattern for pattern in PATTERNS if pattern != known], 3)
    sent = [known, *rng.sample(others, 3)]
    key = dict(zip(sorted(sent, key=PATTERNS.index), rng.sample(DIGITS, 4), strict=True))
    hello = rng.choice((0, 1))
    heard = [(hello, *p) if writer.twist == "hello" else (*p, p[-1]) for p in sent]

    opening, *runs = (sounded((KNOCKS[knock] for knock in pattern), 0.3) for pattern in heard)
    shelf = writer.thing("shelf"), writer.thing("opening", run=opening)
    signals = writer.things("signal", place=(1, 2, 3), run=runs)
    told = {pattern: [content["knocks"][knock] for knock in pattern] for pattern in key}
    entries = writer.things("entry", pattern=told.values(), digit=key.values())
    clue = [writer.thing("clue") + entries + writer.thing("warning", digit=key[known])]
    digits = [key[pattern] for pattern in sent[1:]]
    steps = writer.steps(pattern=[told[pattern] for pattern in sent[1:]], digit=digits)
    return writer.puzzle([shelf[0], shelf[1] + signals], clue, digits, steps=steps)


FAMILY = Family("knocks", TAXING, deal)
