"""Solves the parcels shelf: every way to make a word of each scrap, with no parcel used twice."""

from tests.library.solvers.listening import after, codes, labelled, words_of


def solve(shelf, clue, knowledge):
    halves = {n: words_of(line.text)[-1] for n, line in labelled(shelf, "parcel").items()}
    scraps = [text.rstrip(".") for text in after(clue, "delivery")]
    fits = (
        [n for n, half in halves.items() if {half + scrap, scrap + half} & set(knowledge["words"])]
        for scrap in scraps
    )
    return {code for code in codes(fits) if len(set(code)) == len(code)}
