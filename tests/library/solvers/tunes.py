"""Solves the music boxes shelf."""

from tests.library.solvers.listening import codes, labelled, lines, whole


def solve(shelf, clue, knowledge):
    boxes = labelled(shelf, "box")
    tunes = [line.noises for line in lines(clue) if line.sounds]
    if whole(clue).find("goodbye") < whole(clue).find("hello"):
        tunes = [tuple(reversed(tune)) for tune in tunes]
    if "by a bat" in whole(clue):
        swap = {"note_low": "note_high", "note_high": "note_low"}
        tunes = [tuple(swap.get(note, note) for note in tune) for tune in tunes]
    return codes([n for n, box in boxes.items() if box.noises == tune] for tune in tunes)
