"""Shares out the chests, so that a maze has the answer and the surprises of its plan."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from voice.rules.labyrinth.card import KEYS, MOST, NEVER, Step, keys_needed
from voice.rules.labyrinth.maze import Plan, PlanFailed

FULL_ROOM = 3  # Chests. Small sums keep the game about listening, and not arithmetic.


def with_chests(steps: Sequence[Step], plan: Plan, rng: Random) -> list[Step]:
    needed = keys_needed(steps)
    early = keys_needed([step for step in steps if not step.late])
    chests = dict.fromkeys(needed, 0)

    def share(total: int, keys: int) -> None:
        rooms = [room for room in needed if needed[room] == keys]
        for _ in range(total):
            roomy = [room for room in rooms if chests[room] < FULL_ROOM]
            if not roomy:
                raise PlanFailed
            chests[rng.choice(roomy)] += 1

    regained = [room for room in needed if needed[room] == 0 and early[room] > 0]
    if regained:
        chests[rng.choice(regained)] = 1
    share(plan.answer - bool(regained), 0)
    doors = [door for door in plan.doors if door != plan.decoy]
    spare = MOST - plan.answer - len(doors)
    for door in doors:
        more = min(spare, rng.choice((0, 0, 1, 1, 2)))
        share(1 + more, KEYS.index(door) + 1)
        spare -= more
    for room in needed:
        if needed[room] == NEVER:
            chests[room] = rng.choice((1, 1, 2, 2, 3))
    return [step if step.late else replace(step, chests=chests[step.room]) for step in steps]
