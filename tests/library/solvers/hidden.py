"""Solves the romances shelf."""

from tests.library.solvers.listening import NUMBERS, codes, named, sentences, whole


def solve(shelf, clue, knowledge):
    inside = {
        mark: [
            NUMBERS[digit]
            for digit, spellings in knowledge["spellings"].items()
            if any(spelling in text.partition(":")[2] for spelling in spellings)
        ]
        for text in sentences(shelf)
        for mark in named(text, knowledge["bookmarks"])
    }
    orders = whole(clue)
    found = [inside[mark] for mark in named(orders, inside)]
    if "decoy" in orders:
        found = [digits for digits in found if digits]
    return codes(found)
