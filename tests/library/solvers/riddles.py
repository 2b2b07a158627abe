"""Solves the lost property shelf."""

from tests.library.solvers.listening import after, codes, labelled, named, whole


def solve(shelf, clue, knowledge):
    known = knowledge["signs"]
    pegs = {peg: named(line.text, known)[0] for peg, line in labelled(shelf, "peg").items()}
    claims = [
        [peg for peg, thing in pegs.items() if named(riddle, known[thing])]
        for riddle in after(clue, "caller")
    ]
    if "fraud" in whole(clue):
        claims = [claim for claim in claims if claim]
    if "nobody claimed" in whole(clue):
        return {"".join(str(n) for n in sorted(pegs) if str(n) not in c) for c in codes(claims)}
    return codes(claims)
