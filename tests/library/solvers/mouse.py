"""Solves the mouse shelf: a label is what is left of the thing's name."""

from tests.library.solvers.listening import codes, labelled, named, sentences, words_of


def solve(shelf, clue, knowledge):
    things = knowledge["things"]
    labels = {n: words_of(line.text)[-1] for n, line in labelled(shelf, "drawer").items()}
    wanted = [things[sign] for text in sentences(clue) for sign in named(text, things)]
    return codes(
        [n for n, label in labels.items() if word.startswith(label) or word.endswith(label)]
        for word in wanted
    )
