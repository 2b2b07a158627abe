"""Solves the tea party shelf."""

from tests.library.solvers.listening import codes, named, numbers, sentences


def _turn(text, laid):
    if "until" in text:
        return numbers(text)[0] - laid[named(text, laid)[0]]
    return (6 if "half" in text else 3) * (-1 if "against the clock" in text else 1)


def solve(shelf, clue, knowledge):
    likes = knowledge["likes"]
    laid = {
        treat: numbers(text)[0]
        for text in sentences(shelf)
        for treat in named(text, likes.values())
    }
    turn = sum(_turn(text, laid) for text in sentences(clue) if "turn" in text)
    guests = [guest for text in sentences(clue) for guest in named(text, likes)]
    return codes([(laid[likes[guest]] + turn) % 12] for guest in guests)
