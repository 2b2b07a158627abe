"""Solves the lullaby shelf, by the rhythm of each name."""

from tests.library.solvers.listening import codes, lines, named, numbers, sentences


def solve(shelf, clue, knowledge):
    rhythms = {
        name.replace("-", "").lower(): tuple(
            "long" if syllable.isupper() else "short" for syllable in name.split("-")
        )
        for name in knowledge["names"]
    }
    sung = [(rhythms[a], numbers(t)[0]) for t in sentences(shelf) for a in named(t, rhythms)]
    hums = [tuple(n.split("_")[1] for n in line.noises) for line in lines(clue) if line.sounds]
    return codes([count for rhythm, count in sung if rhythm == hum] for hum in hums)
