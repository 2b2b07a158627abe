"""Hotel rooms with two noises each, and a sleepwalker's dreams: know the room by its sounds."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled, sounded, unalike


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    known = content["noises"]
    ring = unalike(rng, content["kinds"], 4)
    # Room n has noises n and n + 1 of a ring. So one noise never settles it, and any two facts do.
    rooms = numbered(rng, shuffled(rng, range(4)))
    visited = rng.sample(range(4), 3)
    heard = [[ring[n], ring[(n + 1) % 4]] for n in range(4)]

    taught = sorted(ring)
    shelf = (
        writer.thing("shelf")
        + writer.things(
            "noise",
            name=[known[n]["name"] for n in taught],
            run=[sounded([n], 0.2) for n in taught],
        ),
        writer.things("room", room=rooms.values(), run=[sounded(heard[n], 0.3) for n in rooms]),
    )
    a, b = ([known[ring[(n + step) % 4]] for n in visited] for step in writer.content["steps"])
    who = [rng.choice(noise["who"]) for noise in a]
    other = [rng.choice(noise[writer.content["second"]]) for noise in b]
    clue = writer.thing("clue") + writer.things("dream", place=(1, 2, 3), who=who, other=other)
    digits = [rooms[n] for n in visited]
    names = [[known[noise]["name"] for noise in heard[n]] for n in visited]
    steps = writer.steps(noises=names, room=digits)
    return writer.puzzle(
        shelf, (clue,), digits, steps=steps, who=who[0], noise=a[0]["name"], noises=names[0]
    )


FAMILY = Family("rooms", USUAL, deal)
