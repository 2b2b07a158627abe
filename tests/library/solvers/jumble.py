"""Solves the jumble sale shelf, by swapping the first sounds of each label."""

from tests.library.solvers.listening import codes, labelled, named, whole


def solve(shelf, clue, knowledge):
    phrases = knowledge["phrases"]
    sounds = {written: sound.split() for written, (sound, _) in phrases.items()}
    signs = {sign: sounds[written] for written, (_, sign) in phrases.items()}
    swapped = {}
    for lot, line in labelled(shelf, "lot").items():
        first, rest, second, last = sounds[named(line.text, sounds)[0]]
        swapped[lot] = [second, rest, first, last]
    wanted = [signs[sign] for sign in named(whole(clue), signs)]
    return codes([lot for lot in swapped if swapped[lot] == sound] for sound in wanted)
