"""Solves the parrot shelf. It tries him on what it knows, and minds what each answer is about."""

from tests.library.solvers.listening import codes, meant, named, numbers, sentences, whole


def solve(shelf, clue, knowledge, say):
    signs = knowledge["signs"]
    asked, counts = named(sentences(clue)[-1], signs), {}
    assert {"himself", *asked} <= set(named(whole(shelf), ["himself", *signs]))
    for topic in ("himself", *(f"the {topic}" for topic in asked), "himself"):
        answer = sentences(say(f"ask about {topic}"))[-1]
        counts |= {about: numbers(answer)[0] for about in meant(answer, signs)}
    return codes([counts[topic] - (counts["wings"] - 2)] for topic in asked)
