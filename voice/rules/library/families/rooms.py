"""Three noisy hotel guests, who all complain: each leaves out the noise that is their own."""

from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import Writer, numbered, shuffled, sounded, unalike


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    known = content["noises"]
    noises = unalike(rng, content["kinds"], 3)
    rooms = numbered(rng, shuffled(rng, noises))
    guests = shuffled(rng, noises)
    others = {own: [noise for noise in noises if noise != own] for own in noises}

    heard = [others[own] if writer.twist == "recordings" else [own] for own in rooms]
    taught = writer.things(
        "noise", name=[known[n]["name"] for n in noises], run=[sounded([n], 0.2) for n in noises]
    )
    doors = writer.things("room", room=rooms.values(), run=[sounded(run, 0.3) for run in heard])
    shelf = (writer.thing("shelf") + taught, writer.thing("rooms") + doors)
    who = [rng.choice(known[own]["who"]) for own in guests]
    clue = writer.thing("clue") + writer.things(
        "guest",
        place=(1, 2, 3),
        who=who,
        grumble=shuffled(rng, content["grumbles"]),
        others=[[known[noise]["blamed"] for noise in others[own]] for own in guests],
    )
    clue += writer.thing("question")
    digits, made = [rooms[own] for own in guests], [known[own]["name"] for own in guests]
    steps = writer.steps(place=(1, 2, 3), noise=made, room=digits)
    return writer.puzzle(shelf, (clue,), digits, steps=steps, noise=made[0])


FAMILY = Family("rooms", USUAL, deal)
