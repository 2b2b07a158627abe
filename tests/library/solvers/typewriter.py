"""Solves the typewriter shelf: it tries the keys until their names make each word's sound."""

from itertools import permutations

from tests.library.solvers.listening import labelled, named, whole, words_of


def solve(shelf, clue, knowledge):
    keys = {n: knowledge["letters"][words_of(k.text)[2]] for n, k in labelled(shelf, "key").items()}
    rows = [row for length in (2, 3) for row in permutations(keys, length)]
    first, second = (
        ["".join(map(str, row)) for row in rows if "".join(map(keys.get, row)) == sound]
        for sound in map(knowledge["sounds"].get, named(whole(clue), knowledge["sounds"]))
    )
    return {a + b for a in first for b in second}
