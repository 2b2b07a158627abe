"""A counting lullaby, and the same misremembered: which changes alter the sense?"""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    first, second = rng.sample(content["couplets"], 2)
    verse = [*first, *second, rng.choice(content["endings"])]
    counts = rng.sample(range(2, 10), 5)
    spoiled = rng.sample(range(5), 3)
    true = [line.replace("*", word) for line, word, _ in verse]
    sung = [
        wrong if n in spoiled else content["alike"][word]
        for n, (_, word, wrong) in enumerate(verse)
    ]
    order = range(5)[::-1] if writer.twist == "upwards" else range(5)
    wanted = [n for n in order if (n in spoiled) != (writer.twist == "keeps")]

    shelf = (
        writer.thing("shelf")
        + writer.things("line", count=counts, line=true)
        + writer.thing("close")
    )
    song = writer.things("sung", line=[verse[n][0].replace("*", sung[n]) for n in order])
    clue = (writer.thing("clue") + writer.thing("question"), song)
    digits = [counts[n] for n in wanted]
    creatures = [true[n].split()[0] for n in wanted]
    was, now = [verse[n][1] for n in wanted], [sung[n] for n in wanted]
    steps = writer.steps(count=digits, creatures=creatures, was=was, now=now)
    values = {"creatures": creatures[0], "was": was[0], "now": now[0]}
    return writer.puzzle((shelf,), clue, digits, steps=steps, **values)


FAMILY = Family("verse", USUAL, deal)
