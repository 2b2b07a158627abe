"""Solves the parcels shelf."""

from tests.library.solvers.listening import after, codes, labelled, whole, words_of


def solve(shelf, clue, knowledge):
    halves = {n: words_of(line.text)[-1] for n, line in labelled(shelf, "parcel").items()}
    scraps = [text.rstrip(".") for text in after(clue, "delivery")]
    if "what was inside" in whole(clue):
        contents = {told: label.split()[0] for label, told in knowledge["labels"].items()}
        return codes([n for n in halves if halves[n] == contents[scrap]] for scrap in scraps)
    known = {*knowledge["labels"], *knowledge["accidents"]}
    return codes(
        [n for n, half in halves.items() if {f"{half} {scrap}", f"{scrap} {half}"} & known]
        for scrap in scraps
    )
