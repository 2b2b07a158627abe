"""Solves the lullaby shelf."""

from tests.library.solvers.listening import NUMBERS, codes, sentences, whole, words_of


def solve(shelf, clue, knowledge):
    alike = [set(pair) for pair in knowledge["alike"].items()]
    true = {line[1]: line for line in map(words_of, sentences(shelf)) if line[0] in NUMBERS}
    wants_sense_kept = "still mean the same" in whole(clue)
    return codes(
        [NUMBERS[line[0]]]
        for sung in map(words_of, sentences(clue))
        if sung[0] == "the" and (line := true.get(sung[1]))
        if (set(sung[1:]) ^ set(line[1:]) in alike) == wants_sense_kept
    )
