"""Solves the birthday shelf: two presents, said one after the other, make each wish."""

from itertools import permutations, product

from tests.library.solvers.listening import after, labelled, meant, words_of


def solve(shelf, clue, knowledge):
    presents = {n: words_of(line.text)[-1] for n, line in labelled(shelf, "present").items()}
    pairs = [
        [
            f"{a}{b}"
            for a, b in permutations(presents, 2)
            if presents[a] + presents[b] in meant(wish, knowledge["signs"])
        ]
        for wish in after(clue, "wish")
    ]
    return {"".join(row) for row in product(*pairs)}
