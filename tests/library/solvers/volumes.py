"""Solves the dictionaries shelf."""

from itertools import permutations

from tests.library.solvers.listening import after, codes, labelled, named


def _obeys(row, rule, subjects):
    place, *others = (row.index(subject) for subject in subjects)
    if "straight after" in rule:
        return place - others[0] == 1
    if "somewhere before" in rule:
        return others[0] > place
    if "never touch" in rule:
        return others[0] not in (place - 1, place + 1)
    if "somewhere between" in rule:
        return min(others) < place < max(others)
    return (place in (0, len(row) - 1)) != ("neither" in rule)


def solve(shelf, clue, knowledge):
    heap = labelled(shelf, "volume")
    volumes = {named(line.text, knowledge["subjects"])[0]: n for n, line in heap.items()}
    rules = [(rule, named(rule, volumes)) for rule in after(clue, "rule")]
    rows = [row for row in permutations(volumes) if all(_obeys(row, *rule) for rule in rules)]
    return {code for row in rows for code in codes([volumes[subject]] for subject in row)}
