"""Parcels with half a label each, and the postman's scraps: mend the words."""

from itertools import permutations
from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    while True:
        labels = [tuple(label.split()) for label in rng.sample(list(content["labels"]), 5)]
        if not any(f"{a[0]} {b[1]}" in content["accidents"] for a, b in permutations(labels, 2)):
            break
    parcels = numbered(rng, labels)
    sent = rng.sample(labels, 3)
    kept = 1 if writer.twist == "fronts" else 0

    halves = [label[kept] for label in parcels]
    shelf = writer.thing("shelf") + writer.things("parcel", parcel=parcels.values(), half=halves)
    scraps = [
        content["labels"][" ".join(label)] if writer.twist == "contents" else label[1 - kept]
        for label in sent
    ]
    clue = writer.thing("clue") + writer.things("delivery", place=(1, 2, 3), scrap=scraps)
    mended, digits = ["".join(label) for label in sent], [parcels[label] for label in sent]
    steps = writer.steps(word=mended, parcel=digits)
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, scrap=scraps[0], word=mended[0])


FAMILY = Family("labels", EASY, deal)
