"""Four presents, and the wishes of a child who means the opposite: turn each wish round."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled


def _opposites(content: Content) -> dict[str, str]:
    return {a: b for pair in content["opposites"] for a, b in (pair, pair[::-1])}


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    opposite = _opposites(content)
    presents = {kind: rng.choice(things) for kind, things in rng.choice(content["sets"]).items()}
    boxes = numbered(rng, shuffled(rng, presents))
    wanted = rng.sample(list(presents), 3)
    polite = shuffled(rng, [True, True, False]) if writer.twist == "please" else [False] * 3

    shelf = writer.thing("shelf") + writer.things(
        "present", present=boxes.values(), thing=[presents[kind] for kind in boxes]
    )
    wishes = []
    for kind, please in zip(wanted, polite, strict=True):
        turned = writer.content["turns"] if please or writer.twist != "please" else []
        wishes.append([opposite[q] if n in turned else q for n, q in enumerate(kind.split())])
    clue = writer.thing("clue")
    for place, (wish, please) in enumerate(zip(wishes, polite, strict=True), 1):
        clue += writer.thing("polite_wish" if please else "wish", place=place, wish=wish)
    digits, real = [boxes[kind] for kind in wanted], [kind.split() for kind in wanted]
    steps = writer.steps(real=real, thing=[presents[k] for k in wanted], present=digits)
    return writer.puzzle((shelf,), (clue,), digits, steps=steps, wish=wishes[0], real=real[0])


FAMILY = Family("wishes", USUAL, deal)
