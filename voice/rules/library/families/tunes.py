"""Music boxes, and three of their tunes heard backwards or upside down: turn them round."""

from random import Random

from voice.rules.library.family import TAXING, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled, sounded
from voice.script import Script

Tune = tuple[str, ...]
NOTES = ("low", "middle", "high")


def _turned(tune: Tune, twist: str) -> Tune:
    return tune[::-1] if twist == "backwards" else tuple(NOTES[2 - NOTES.index(n)] for n in tune)


def _played(tune: Tune) -> Script:
    return sounded((f"note_{note}" for note in tune), 0.1)


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    tunes: list[Tune] = []
    # No turned tune belongs to another box, so a player who forgets to turn them is not misled.
    for tune in shuffled(rng, (tuple(notes.split()) for notes in content["tunes"])):
        if _turned(tune, writer.twist) not in tunes:
            tunes.append(tune)
    boxes = numbered(rng, tunes[:4])
    chosen = rng.sample(list(boxes), 3)
    heard = [_turned(tune, writer.twist) for tune in chosen]

    played = writer.things("box", box=boxes.values(), run=map(_played, boxes))
    clue = writer.thing("clue") + writer.things("tune", place=(1, 2, 3), run=map(_played, heard))
    clue += writer.thing("question")
    digits = [boxes[tune] for tune in chosen]
    *told, real = (", ".join(content["notes"][n] for n in tune) for tune in (*heard, chosen[0]))
    steps = writer.steps(heard=told, box=digits)
    values = {"heard": told[0], "real": real}
    return writer.puzzle((writer.thing("shelf"), played), (clue,), digits, steps=steps, **values)


FAMILY = Family("tunes", TAXING, deal)
