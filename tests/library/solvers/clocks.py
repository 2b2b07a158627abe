"""Solves the clockwork shelf."""

from collections import Counter

from tests.library.solvers.listening import (
    codes,
    lines,
    meant,
    named,
    sentences,
)


def solve(shelf, clue, knowledge):
    hours = Counter()
    taught = {}
    for line in lines(shelf):
        clocks = named(line.text, knowledge["nicknames"])
        if clocks and "sounds like" in line.text:
            taught[line.noises[0]] = clocks[0]
        else:
            hours.update(clocks[0] if clocks else taught[noise] for noise in line.noises)
    wound = []
    for text in sentences(clue):
        wound += meant(text, knowledge["nicknames"])
        for clock in named(text, knowledge["nicknames"]):
            hours[clock] += ("nothing at all" in text) - ("thirteen" in text)
    return codes([hours[clock]] for clock in wound)
