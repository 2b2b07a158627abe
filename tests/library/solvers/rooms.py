"""Solves the hotel shelf."""

from tests.library.solvers.listening import after, codes, labelled, meant


def solve(shelf, clue, knowledge):
    signs = knowledge["signs"]
    rooms = {room: set(line.noises) for room, line in labelled(shelf, "room").items()}
    places = []
    for dream in after(clue, "dream"):
        present, _, missing = dream.partition("no sign of")
        heard, unheard = set(meant(present, signs)), set(meant(missing, signs))
        places.append(
            [n for n, noises in rooms.items() if heard <= noises and not unheard & noises]
        )
    return codes(places)
