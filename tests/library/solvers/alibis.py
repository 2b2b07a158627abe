"""Solves the suspects shelf: each alibi needs something, and each remark rules something out."""

from tests.library.solvers.listening import codes, labelled, meant, whole


def solve(shelf, clue, knowledge):
    cells = {n: meant(cell.text, knowledge["needs"]) for n, cell in labelled(shelf, "cell").items()}
    lacking = meant(whole(clue), knowledge["rules_out"])
    liars = [[n for n, needs in cells.items() if lack in needs] for lack in lacking]
    if "letting two" in whole(clue):
        return codes([n] for n in sorted(cells) if not any(n in caught for caught in liars))
    return codes(liars)
