"""Fussy guests at tea: pass the dishes round, and find how they choose."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    chairs = numbered(rng, rng.sample(list(content["guests"]), 5))
    likes = {guest: shuffled(rng, content["guests"][guest][writer.twist]) for guest in chairs}
    guests = shuffled(rng, chairs)
    on_table = {likes[guest].pop(): guest for guest in guests[:3]}
    for dish, guest in on_table.items():
        writer.move("pass", dish=dish, guest=guest, manner=rng.choice(content["manners"]))
    for dishes in likes.values():
        for dish in dishes:
            writer.move("not_here", dish=dish)
    served = shuffled(rng, guests[2:])

    shelf = writer.thing("shelf") + writer.things("chair", chair=chairs.values(), guest=chairs)
    dishes = [likes[guest][-1] for guest in served]
    clue = writer.thing("clue") + writer.things("course", place=(1, 2, 3), dish=dishes)
    digits = [chairs[guest] for guest in served]
    steps = writer.steps(dish=dishes, guest=served, chair=digits)
    first, *_ = on_table
    return writer.puzzle(
        [shelf + writer.thing("table", dishes=list(on_table))],
        [clue + writer.thing("question")],
        digits,
        steps=steps,
        dishes=list(on_table),
        dish=first,
        guest=on_table[first],
    )


FAMILY = Family("tray", EASY, deal, done=True)
