"""Treats round a tray like hours on a clock, and a hostess who turns it: turn the dial."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    likes = content["likes"]
    guests = rng.sample(list(likes), 4)
    turn = rng.choice(writer.content["turns"])
    hours = [rng.choice(DIGITS)]
    hours += rng.sample([hour for hour in DIGITS if hour not in hours], 3)
    now = dict(zip(guests, hours, strict=True))
    before = {guest: (hour - turn - 1) % 12 + 1 for guest, hour in now.items()}
    served = rng.sample(guests[1:], 3)

    laid = sorted(guests, key=before.__getitem__)
    shelf = writer.thing("shelf") + writer.things(
        "treat", hour=[before[guest] for guest in laid], treat=[likes[guest] for guest in laid]
    )
    spun = writer.render("spun", treat=likes[guests[0]], hour=hours[0])
    clue = writer.thing("clue", spun=spun, a=served[0], b=served[1], c=served[2])
    treats, digits = [likes[guest] for guest in served], [now[guest] for guest in served]
    steps = writer.steps(treat=treats, was=[before[guest] for guest in served], now=digits)
    values = {"guest": served[0], "treat": treats[0], "way": content["ways"][turn < 0]}
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, hours=abs(turn), **values)


FAMILY = Family("tray", USUAL, deal)
