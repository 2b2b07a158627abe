"""Solves the weighing scales shelf: every simple rule that fits the weighings gives a code."""

import re

from tests.library.solvers.listening import codes, numbers, sentences, whole, words_of


def solve(shelf, clue, knowledge, say):
    def syllables(word):
        return knowledge["syllables"].get(word) or len(re.findall("[aeiouy]+", word.rstrip("e")))

    stock = set(words_of(whole(shelf).partition("to weigh:")[2].partition(".")[0])) - {"and"}
    ounces = {word: numbers(whole(say(f"weigh the {word}")))[0] for word in sorted(stock)}
    orders = [words_of(t)[-1] for t in sentences(clue) if re.match("(first|second|third), ", t)]
    return {
        code
        for measure in (len, syllables)
        for times in (1, 2, 3)
        if all(measure(word) * times == weight for word, weight in ounces.items())
        for code in codes([measure(word) * times] for word in orders)
    }
