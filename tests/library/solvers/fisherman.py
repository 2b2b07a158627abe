"""Solves the fisherman shelf, by hearing the tale three times and working back."""

from tests.library.solvers.listening import codes, named, numbers, sentences

UNITS = ("feet", "hours", "boats", "helpers")


def _figures(tale):
    return {unit: numbers(text)[0] for text in sentences(tale) for unit in named(text, UNITS)}


def solve(shelf, clue, knowledge, say):
    first, second, third = map(_figures, (shelf, say("tell it again"), say("tell it again")))
    assert all(third[unit] - second[unit] == second[unit] - first[unit] for unit in first)
    missed = 1 + ("twice" in next(text for text in sentences(clue) if "before you" in text))
    asked = named(sentences(clue)[-1], UNITS)
    return codes([first[unit] - missed * (second[unit] - first[unit])] for unit in asked)
