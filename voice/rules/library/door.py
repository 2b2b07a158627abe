"""Deals the story, the bookplates that carry it, and the door that they open.

Each person has a road of signs, a plate to a sign, and one dial. The door only describes its
people, so the story tells whose dial is which. `roads.py` has how a road gives a digit.
"""

from collections.abc import Sequence
from random import Random

from voice.rules.library.deal import Door, Fact, Person, Plate, Story
from voice.rules.library.family import Content
from voice.rules.library.names import filled
from voice.rules.library.roads import RULES, Road
from voice.rules.library.writer import joined, shuffled
from voice.script import compose

SPINE = 3  # So many lines of a tale are always told, if it has the plates for them.


def deal_door(
    rng: Random, content: Content, story: Content, lengths: Sequence[int], short: bool
) -> tuple[list[Plate], Door, Story]:
    """The plates in the order of the stack, their door and their story.

    `lengths` are the plates on each road. A road has an odd number of signs, so one with an even
    number of plates ends at a sign, and any other in the dark.
    """
    leads, others = story["people"][: story["leads"]], story["people"][story["leads"] :]
    people = [*leads, *rng.sample(others, len(lengths) - len(leads))]
    rule = content["rules"][story["rule"]]
    roads = RULES[story["rule"]](rng, rule, [length | 1 for length in lengths])
    timed = []
    for person, length, road in zip(people, lengths, roads, strict=True):
        ends = [*road.signs[1:], None]
        for at, line in enumerate(_tale(rng, person, length)):
            start, end = road.signs[at], ends[at]
            told = compose(content["plate"], start=start, end=end or content["dark"])
            plate = Plate(start, end, told, compose(line), person["name"])
            timed.append(((at + rng.random()) / length, plate))
    # The tales are woven together, each in its true order, so that all come to a head late.
    plates = [plate for _, plate in sorted(timed, key=lambda pair: pair[0])]
    dials = list(zip(people, roads, strict=True))
    cast = [Person(p["name"], tuple(p["aliases"]), road.signs[0]) for p, road in dials]
    door = _door(rng, {**content, **rule, "verse": story["verse"]}, shuffled(rng, dials))
    return plates, door, framed(story, short, cast)


def framed(story: Content, short: bool, people: Sequence[Person] = ()) -> Story:
    """A story's opening and ending. A short visit doesn't learn what the Keeper is."""
    ending = story["short" if short else "full"]
    keeper = () if short else compose(story["keeper"])
    return Story(story["name"], compose(story["opening"]), compose(ending), keeper, tuple(people))


def _tale(rng: Random, person: Content, count: int) -> list[str]:
    """The lines of lowest rank, in their true order. Past the spine, ranks come in twos."""
    ranks = [*range(1, SPINE + 1), *rng.choice([(4, 5), (6, 7)])][:count]
    return [line for rank, line in person["lines"] if rank in ranks]


def _door(rng: Random, content: Content, dials: Sequence[tuple[Content, Road]]) -> Door:
    names, roads = [person["name"] for person, _ in dials], [road for _, road in dials]
    marks = [
        Fact(
            filled(content["called"]["dial"], {"place": place}),
            compose(content["dial"], place=place, who=rng.choice(person["known_as"])),
        )
        for place, (person, _) in enumerate(dials, 1)
    ]
    verse = Fact(tuple(content["called"]["verse"]), compose(content["verse"], **roads[0].values))
    reading = compose(content["reading"], count=len(dials)) + joined(mark.told for mark in marks)
    reading += compose(content["under"]) + verse.told
    values = {"first": names[0], "names": names, **roads[0].values}
    hints = (
        compose(content["whose"], **values),
        compose(content["nudge"], **values),
        compose(content["method"], **values) + compose(content["order"], **values),
    )
    why = joined(
        compose(content["why"], person=name, digit=road.digit, **road.values)
        for name, road in zip(names, roads, strict=True)
    )
    code = "".join(str(road.digit) for road in roads)
    return Door(tuple(road.signs[0] for road in roads), reading, code, hints, why, (*marks, verse))
