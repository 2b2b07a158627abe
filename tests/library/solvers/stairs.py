"""Solves the staircase shelf, by trying every order of the stairs."""

import re
from itertools import pairwise, permutations

from tests.library.solvers.listening import labelled, numbers, sentences, whole


def solve(shelf, clue, knowledge):
    stairs = {n: re.search(r": a (\w+)", s.text)[1] for n, s in labelled(shelf, "stair").items()}
    start, end = re.findall(r" as a (\w+)", whole(clue))
    return {
        "".join(map(str, row))
        for row in permutations(stairs, numbers(sentences(clue)[-1])[0])
        for words in [[start, *map(stairs.get, row), end]]
        if all(len(set(enumerate(a)) - set(enumerate(b))) == 1 for a, b in pairwise(words))
    }
