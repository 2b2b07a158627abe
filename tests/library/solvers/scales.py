"""Solves the weighing scales shelf."""

from itertools import product

from tests.library.solvers.listening import after, codes, meant, named, numbers, sentences

DIGITS = range(1, 10)


def _load(pan, weights):
    load = sum(weights[thing] for thing in named(pan, weights))
    load += sum(2 * weights[thing] for thing in weights if f"two {thing}s" in pan)
    if "ounce" in pan or "balloon" in pan:
        load += numbers(pan)[-1] * (-1 if "balloon" in pan else 1)
    return load


def solve(shelf, clue, knowledge):
    balances = [text.split("against") for text in after(shelf, "scales")]
    told = next(text for text in sentences(clue) if "as many ounces" in text)
    known = {named(told, knowledge["things"])[0]: int(meant(told, knowledge["counts"])[0])}
    asked = named(sentences(clue)[-1], knowledge["things"])
    found = set()
    for guess in product(DIGITS, repeat=len(asked)):
        weights = known | dict(zip(asked, guess, strict=True))
        if all(_load(left, weights) == _load(right, weights) for left, right in balances):
            found |= codes([ounces] for ounces in guess)
    return found
