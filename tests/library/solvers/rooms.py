"""Solves the hotel shelf: a guest complains of every noise but their own."""

import re

from tests.library.solvers.listening import codes, labelled, meant, sentences


def solve(shelf, clue, knowledge):
    told = [text for text in sentences(clue) if re.match("(first|second|third)\\b", text)]
    # One half tells what each guest does, and the other what each complains of.
    rooms = labelled(shelf, "from room") or labelled(shelf, "room")
    return codes(
        [n for n, room in rooms.items() if set(room.noises).isdisjoint(noises)]
        for noises in (meant(text, knowledge["signs"]) for text in told)
    )
