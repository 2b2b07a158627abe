"""Solves the phantom shelf."""

from itertools import pairwise

from tests.library.solvers.listening import codes, lines, meant, numbers, whole


def solve(shelf, clue, knowledge):
    notes = whole(clue)
    feared = meant(notes, knowledge["fears"])
    true = [
        numbers(line.text)
        for before, line in pairwise(lines(shelf))
        if before.sounds and len(line.text.split()) == 1 and numbers(line.text)
        if (before.noises[-1] in feared) == ("blurts out the truth" in notes)
    ]
    return codes(true)
