"""Solves the mouse shelf."""

from tests.library.solvers.listening import codes, named, numbers, sentences

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
ROWS = ("top", "middle", "bottom")


def solve(shelf, clue, knowledge):
    jars = {}
    for text in sentences(clue):
        if rows := named(text, ROWS):
            jars |= {(ROWS.index(rows[0]), n): jar for n, jar in enumerate(numbers(text))}
        elif "sleeps" in text:
            row, column = next(place for place, jar in jars.items() if [jar] == numbers(text))
    nibbled = []
    for text in sentences(shelf):
        for move in named(text, MOVES):
            row, column = row + MOVES[move][0], column + MOVES[move][1]
        if "stops" in text:
            nibbled.append([jars.get((row, column), 0)])
    return codes(nibbled)
