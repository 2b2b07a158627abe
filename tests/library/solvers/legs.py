"""Solves the carvings shelf."""

from tests.library.solvers.listening import codes, named, sentences, whole


def solve(shelf, clue, knowledge):
    legs = {name: int(count) for count, names in knowledge["legs"].items() for name in names}
    feet = {
        material: sum(legs[creature] for creature in named(text, legs))
        for text in sentences(shelf)
        for material in named(text, knowledge["materials"])
    }
    lot = 2 if "how many pairs" in whole(clue) else 1
    return codes(
        [feet[material] // lot + ("spare" in text) - ("already" in text)]
        for text in sentences(clue)
        for material in named(text, feet)
    )
