"""Solves the carvings shelf."""

from tests.library.solvers.listening import codes, named, numbers, sentences, whole


def solve(shelf, clue, knowledge):
    legs = {name: int(count) for count, names in knowledge["legs"].items() for name in names}
    feet = {
        material: sum(legs[creature] for creature in named(text, legs))
        for text in sentences(shelf)
        for material in named(text, knowledge["materials"])
    }
    bill = next(text for text in sentences(clue) if "duck" in text)
    duck, horse = numbers(bill)
    a_pair = horse - duck
    ordered = named(whole(clue), feet)
    return codes([duck + a_pair * (feet[material] - 2) // 2] for material in ordered)
