"""Solves the tea party shelf: every rule that fits who takes what gives a code."""

import re

from tests.library.solvers.listening import codes, labelled, named, sentences, whole, words_of


def solve(shelf, clue, knowledge, say):
    def rhymes(guest, dish):
        return any(
            guest.endswith(tuple(e)) and dish.endswith(tuple(e)) for e in knowledge["rhymes"]
        )

    def begins(guest, dish):
        return guest[0] == dish[0]

    chairs = {words_of(line.text)[-1]: n for n, line in labelled(shelf, "chair").items()}
    table = re.split(", | and ", whole(shelf).partition("on the table: ")[2].partition(".")[0])
    taken = {dish: named(whole(say(f"pass the {dish}")), chairs)[0] for dish in table}
    coming = [m[1] for t in sentences(clue) if (m := re.match(r"\w+, the (.*)\.", t))]
    return {
        code
        for rule in (rhymes, begins)
        if all(rule(guest, dish) for dish, guest in taken.items())
        for code in codes([n for guest, n in chairs.items() if rule(guest, d)] for d in coming)
    }
