"""Solves the phantom shelf: every slip of the answers that makes sense of them gives a code."""

import re

from tests.library.solvers.listening import after, codes, named, numbers, sentences, whole


def solve(shelf, clue, knowledge):
    questions = [text for text in sentences(shelf) if text.endswith("?")]
    answers = after(shelf, "he whispers")
    wanted = re.findall(r"how many (\w+)", whole(clue))

    def fits(question, answer):
        if question.startswith("how many"):
            return bool(numbers(answer))
        return all(named(answer, knowledge[topic]) for topic in named(question, knowledge))

    found = set()
    for slip in range(-2, 3):
        meant = {q: answers[n + slip] if 0 <= n + slip < 6 else "" for n, q in enumerate(questions)}
        if all(fits(question, answer) for question, answer in meant.items()):
            found |= codes(numbers(meant[f"how many {things} did you have?"]) for things in wanted)
    return found
