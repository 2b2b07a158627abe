"""Solves the dictionaries shelf: a word is wanted where both its meanings come together."""

from tests.library.solvers.listening import codes, labelled, named, sentences, words_of


def solve(shelf, clue, knowledge):
    volumes = {words_of(line.text)[2]: n for n, line in labelled(shelf, "book").items()}
    return codes(
        [
            volumes.get(word[0], 0)
            for word, meanings in knowledge["meanings"].items()
            if all(named(text, signs) for signs in meanings)
        ]
        for text in sentences(clue)
        if ":" in text
    )
