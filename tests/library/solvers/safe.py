"""Solves the strongbox shelf, by counting notches."""

from statistics import mean

from tests.library.solvers.listening import codes, lines, meant, named, sentences

WHEELS = ("first", "second", "third")


def solve(shelf, clue, knowledge, say):
    places = []
    for text in sentences(clue):
        for wheel in named(text, WHEELS):
            run = [name for line in lines(say(f"spin the {wheel} wheel")) for name in line.noises]
            if guards := meant(text, knowledge["makes"]):
                places.append([mean(n for n, name in enumerate(run, 1) if name in guards)])
            else:
                places.append([n + 1 for n in range(9) if run[n % 3 :: 3].count(run[n]) == 1])
    return codes(places)
