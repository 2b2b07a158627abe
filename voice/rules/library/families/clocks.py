"""Clocks strike, and the caretaker wound three of them: count the strikes."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, shuffled, sounded, unalike

GAP = 0.15
FAULTS = {"eager": 1, "lazy": -1}


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    voices = content["clocks"]
    clocks = unalike(rng, content["timbres"], 2)
    clocks += rng.sample([clock for clock in voices if clock not in clocks], 2)
    squabble = writer.twist == "squabble"
    counts = rng.sample(range(2, 5 if squabble else 8), 2)
    counts += rng.sample([n for n in range(1, 8) if n not in counts], 2)
    struck = dict(zip(clocks, counts, strict=True))
    odd = rng.choice(clocks[:2])
    wound = shuffled(rng, [odd, *rng.sample([clock for clock in clocks if clock != odd], 2)])
    hours = [struck[clock] - (clock == odd) * FAULTS.get(writer.twist, 0) for clock in wound]

    pair, alone = (clocks[:2], clocks[2:]) if squabble else ([], shuffled(rng, clocks))
    runs = [sounded([voices[clock]] * struck[clock], GAP) for clock in alone]
    shelf = [writer.thing("shelf") + writer.things("strikes", clock=alone, run=runs)]
    if pair:
        mixed = [voices[clock] for clock in pair for _ in range(struck[clock])]
        taught = writer.things("voice", clock=pair, run=[sounded([voices[c]], GAP) for c in pair])
        run = sounded(shuffled(rng, mixed), 2 * GAP)
        shelf.append(writer.thing("others") + taught + writer.thing("together", run=run))
    a, b, c = (rng.choice(content["nicknames"][clock]) for clock in wound)
    clue = writer.thing("clue", a=a, b=b, c=c) + writer.thing("fault", odd=odd)
    steps = writer.steps(clock=wound, count=[struck[clock] for clock in wound])
    values = {"odd": odd, "first": wound[0], "nickname": a}
    return writer.puzzle(
        shelf, (clue,), hours, steps=steps, wound=wound, hour=hours[wound.index(odd)], **values
    )


FAMILY = Family("clocks", EASY, deal)
