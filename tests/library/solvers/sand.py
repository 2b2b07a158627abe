"""Solves the hourglass shelf: more children lengthen a job, shorten it, or change nothing."""

import re

from tests.library.solvers.listening import codes, meant, named, numbers, sentences, whole


def solve(shelf, clue, knowledge):
    ways = knowledge["ways"]
    children = knowledge["children"][named(whole(clue), knowledge["children"])[0]]
    glasses = [text for text in sentences(shelf) if "minute" in text]
    minutes = {meant(text, ways)[0]: numbers(text)[-1] for text in glasses}
    times = {
        "in_turn": minutes["in_turn"] * children,
        "shared": minutes["shared"] // children,
        "at_once": minutes["at_once"],
    }
    jobs = [text for text in sentences(clue) if re.match("(first|second|third), ", text)]
    return codes([times[way] for way in meant(job, ways)] for job in jobs)
