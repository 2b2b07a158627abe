"""A parrot who answers questions, but never quite right: find out how."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer

WINGS = 2


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    topics = rng.sample(list(content["topics"]), 4)
    counts = dict(zip(topics, rng.sample(range(3, 10), 4), strict=True))
    asked = rng.sample(topics, 3)
    # With two extra, four wings might as well be two doubled.
    extra = rng.choice((1, 3)) if writer.twist == "boasts" else 0
    answers = [
        writer.render("answer", count=count + extra, remark=content["topics"][topic])
        for topic, count in counts.items()
    ]

    # A slow parrot's position is the answer that he has yet to give.
    owed = [
        writer.render("first_answer"),
        *answers,
        writer.render("own_answer", count=WINGS + extra),
    ]
    for place, topic in enumerate([*topics, ""], 1):
        kind = "ask" if topic else "ask_self"
        if writer.twist == "boasts":
            writer.move(kind, topic=topic, answer=owed[place])
        for at, answer in enumerate(owed if writer.twist == "slow" else ()):
            writer.move(kind, at, place, topic=topic, answer=answer)

    shelf = writer.thing("shelf") + writer.thing("subjects", topics=topics)
    clue = writer.thing("clue") + writer.thing("question", a=asked[0], b=asked[1], c=asked[2])
    digits = [counts[topic] for topic in asked]
    steps = writer.steps(count=digits, topic=asked)
    return writer.puzzle([shelf], [clue], digits, steps=steps, topic=asked[0], extra=extra)


FAMILY = Family("parrot", USUAL, deal, done=True)
