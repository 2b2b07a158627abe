"""A ghost whispers a digit after each noise, and one noise makes it honest: keep only some."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, shuffled, sounded, unalike


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    noises = unalike(rng, content["kinds"], 3)
    before = [noise for _ in range(3) for noise in shuffled(rng, noises)]
    whispers = shuffled(rng, DIGITS)
    honest, *others = shuffled(rng, noises)
    said = [digit for noise, digit in zip(before, whispers, strict=True) if noise == honest]

    names = content["names"]
    runs = [sounded([noise], 0.1) for noise in before]
    taught = writer.things(
        "noise", name=[names[n] for n in noises], run=[sounded([n], 0.2) for n in noises]
    )
    shelf = (
        writer.thing("shelf") + taught,
        writer.thing("begins")
        + writer.things("whisper", place=DIGITS[:5], run=runs[:5], digit=whispers[:5]),
        writer.thing("goes_on")
        + writer.things("whisper", place=DIGITS[5:], run=runs[5:], digit=whispers[5:]),
    )
    feared = others if writer.twist == "fibs" else [honest]
    fears = [rng.choice(content["fears"][noise]) for noise in feared]
    clue = writer.thing("clue", fears=fears)
    return writer.puzzle(shelf, (clue,), said, honest=names[honest], said=said, fears=fears)


FAMILY = Family("whispers", EASY, deal)
