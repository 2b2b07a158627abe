"""An interview with a ghost whose answers are out of step: give each to its own question."""

from random import Random

from voice.rules.library.family import EASY, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, shuffled
from voice.script.markup import Value


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    counts = rng.sample(DIGITS, 3)
    owned = rng.sample(content["owned"], 3)
    # The first thing is answered with no number at all, so taking him at his word gives no code.
    wanted = shuffled(rng, (0, rng.choice((1, 2))))
    joke = rng.choice(content["jokes"])

    counting = [content["how_many"].format(owned=things) for things in owned]
    asked = [*joke["asked"], *counting, writer.content["idle"]]
    answers: list[Value] = [writer.content["spare"], *joke["answers"], *counts]
    if writer.twist == "early":
        asked, answers = asked[::-1], answers[::-1]
    first = writer.things("exchange", place=(1, 2, 3), asked=asked[:3], answer=answers[:3])
    rest = writer.things("exchange", place=(4, 5, 6), asked=asked[3:], answer=answers[3:])
    a, b = (owned[n] for n in wanted)
    clue = writer.thing("clue") + writer.thing("question", a=a, b=b)
    digits = [counts[n] for n in wanted]
    steps = writer.steps(owned=(a, b), count=digits)
    shelf = (writer.thing("shelf"), first, rest)
    return writer.puzzle(shelf, (clue,), digits, steps=steps, joke=joke["answers"][0])


FAMILY = Family("whispers", EASY, deal)
