"""Solves the diary shelf, by trying every order of the scraps."""

from itertools import pairwise, permutations

from tests.library.solvers.listening import labelled, meant, named, sentences, whole


def solve(shelf, clue, knowledge):
    signs = knowledge["has"]
    days = {n: set(meant(scrap.text, signs)) for n, scrap in labelled(shelf, "scrap").items()}
    nights = [
        (thing, bool(named(text, knowledge["gains"])))
        for text in sentences(clue)
        for thing in named(text, signs)
    ]
    if "last night" in whole(clue):
        nights.reverse()
    return {
        "".join(map(str, row))
        for row in permutations(days)
        if all(
            days[before] ^ days[after] == {thing} and (thing in days[after]) == gained
            for (before, after), (thing, gained) in zip(pairwise(row), nights, strict=True)
        )
    }
