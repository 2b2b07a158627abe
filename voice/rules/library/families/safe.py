"""Wheels to spin, and a burglar's slang: find the notch that matters by ear."""

from itertools import combinations
from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, joined, shuffled, sounded

GAP = 0.4  # Seconds after each notch: slow enough to count, and quick enough to hear again.
PLAIN = "notch"
_GUARDS = [(a, b) for a, b in combinations(DIGITS, 2) if b - a in (2, 4)]
_POSTS = [
    (a, b) for a, b in combinations(_GUARDS, 2) if len({*a, *b, sum(a) // 2, sum(b) // 2}) == 6
]

Wheel = dict[int, str]  # The sound of each notch.


def _guarded(rng: Random, noises: list[str]) -> tuple[Wheel, dict[str, int]]:
    """A wheel with a pair of each noise, and the notch halfway between each pair."""
    posts = dict(zip(noises, shuffled(rng, rng.choice(_POSTS)), strict=True))
    odd = {notch: noise for noise, pair in posts.items() for notch in pair}
    return {n: odd.get(n, PLAIN) for n in DIGITS}, {k: sum(pair) // 2 for k, pair in posts.items()}


def _dancing(rng: Random, noises: list[str], slip: int) -> Wheel:
    """A wheel that goes three times through three sounds, and goes wrong at one notch."""
    steps = [rng.choice(noises), *shuffled(rng, (PLAIN, rng.choice([PLAIN, *noises])))]
    wheel = {notch: steps[(notch - 1) % 3] for notch in DIGITS}
    wheel[slip] = rng.choice([step for step in steps if step != wheel[slip]])
    return wheel


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    slang, places = content["slang"], [1, 2, 3]
    if writer.twist == "guards":
        wheels, middles = zip(*(_guarded(rng, list(slang)) for _ in places), strict=True)
        telling = rng.sample([*slang, *slang], 3)
        digits = [middle[noise] for middle, noise in zip(middles, telling, strict=True)]
        signs = [slang[noise] for noise in telling]
        orders = writer.things("sign", place=places, sign=signs)
    else:
        slips = rng.sample(DIGITS, 3)
        wheels = tuple(_dancing(rng, content["steps"], slip) for slip in slips)
        places, signs = shuffled(rng, places), []
        digits = [slips[place - 1] for place in places]
        orders = writer.thing("question", a=places[0], b=places[1], c=places[2])
    for place, wheel in enumerate(wheels, 1):
        runs = {notch: sounded([noise], GAP) for notch, noise in wheel.items()}
        writer.move("spin", None, place, place=place, run=joined(runs.values()))
        counted = joined(writer.render("counted", notch=n, run=run) for n, run in runs.items())
        writer.move("ease", None, place, place=place, run=counted)
        writer.move("onward", place - 1, place, place=place, run=joined(runs.values()))

    steps = writer.steps(place=places, notch=digits)
    parts = [writer.thing("shelf")], [writer.thing("clue") + orders]
    return writer.puzzle(*parts, digits, steps=steps, signs=signs)


FAMILY = Family("safe", USUAL, deal, done=True)
