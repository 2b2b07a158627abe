"""Solves the poetry shelf."""

from tests.library.solvers.listening import NUMBERS, codes, named, sentences, whole


def solve(shelf, clue, knowledge):
    endings = {NUMBERS[digit]: tuple(ends) for digit, ends in knowledge["endings"].items()}
    pile = {
        binding: [n for n in endings if text.rstrip(".").endswith(endings[n])]
        for text in sentences(shelf)
        for binding in named(text, knowledge["bindings"])
    }
    chosen = named(whole(clue), pile)
    if "at the bottom" in whole(clue):
        chosen = [binding for binding in reversed(pile) if binding not in chosen]
    return codes(pile[binding] for binding in chosen)
