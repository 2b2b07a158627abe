"""Solves the lost property shelf: a caller and a peg bring the same part of the body to mind."""

from tests.library.solvers.listening import after, codes, labelled, named


def solve(shelf, clue, knowledge):
    def parts(text):
        return {part for part, signs in knowledge["signs"].items() if named(text, [part, *signs])}

    pegs = {peg: parts(line.text) for peg, line in labelled(shelf, "peg").items()}
    return codes([n for n in pegs if pegs[n] & parts(who)] for who in after(clue, "caller"))
