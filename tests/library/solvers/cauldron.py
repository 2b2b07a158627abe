"""Solves the cauldron shelf: a jar holds whatever is in all of its brews."""

from itertools import combinations

from tests.library.solvers.listening import codes, named, numbers, said, sentences, whole


def solve(shelf, clue, knowledge, say):
    signs = knowledge["signs"]
    jars = numbers(whole(shelf).partition("numbered")[2].partition(".")[0])
    holds = {jar: set(signs) for jar in jars}
    for m, n in combinations(jars, 2):
        made = whole(say(f"mix {said(m)} and {said(n)}"))
        for jar in (m, n):
            holds[jar] &= {stuff for stuff in signs if named(made, signs[stuff])}
    return codes([j for j in jars if holds[j] == {s}] for s in named(sentences(clue)[-1], signs))
