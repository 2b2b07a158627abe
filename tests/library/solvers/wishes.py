"""Solves the birthday shelf."""

from tests.library.solvers.listening import after, codes, labelled, named, whole


def solve(shelf, clue, knowledge):
    opposite = {a: b for pair in knowledge["opposites"] for a, b in (pair, pair[::-1])}
    kinds = {t: kind.split() for kind, ts in knowledge["qualities"].items() for t in ts}
    boxes = {n: kinds[named(box.text, kinds)[0]] for n, box in labelled(shelf, "present").items()}
    note = whole(clue)
    places = []
    for wish in after(clue, "wish"):
        first, last = named(wish, opposite)
        if "please" in wish or "delighted" not in note:
            first, last = first if "snowball" in note else opposite[first], opposite[last]
        places.append([n for n, qualities in boxes.items() if {first, last} <= set(qualities)])
    return codes(places)
