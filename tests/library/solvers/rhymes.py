"""Solves the poetry shelf."""

from tests.library.solvers.listening import NUMBERS, codes, named, sentences, whole

PLACES = ("top", "middle", "bottom")


def solve(shelf, clue, knowledge):
    endings = {
        NUMBERS[digit]: tuple(spellings) for digit, spellings in knowledge["endings"].items()
    }
    piles = {}
    for text in sentences(shelf):
        if bindings := named(text, knowledge["bindings"]):
            pile = piles.setdefault(bindings[0], [])
        elif piles:
            pile.append([n for n in endings if text.rstrip(".").endswith(endings[n])])
    verse = whole(clue)
    places = [PLACES.index(place) for place in named(verse, PLACES)]
    if bindings := named(verse, knowledge["bindings"]):
        books = piles.get(bindings[0], [])
        return codes(books if places[0] < places[1] else books[::-1])
    return codes(pile[places[0]] for pile in piles.values())
