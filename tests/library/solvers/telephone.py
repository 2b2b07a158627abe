"""Solves the telephone shelf, by ringing everybody."""

from tests.library.solvers.listening import codes, labelled, meant, named, whole


def solve(shelf, clue, knowledge, say):
    needs = knowledge["needed_for"]
    lines = {named(line.text, needs)[0]: n for n, line in labelled(shelf, "line").items()}
    passes = {}
    for trade in lines:
        (passes[trade],) = meant(whole(say(f"ring the {trade}")).partition("come:")[2], needs)
    (right,) = meant(whole(clue), needs)
    if "useless" in whole(clue):
        calls = [[trade for trade in lines if passes[trade] == right], [right], [passes[right]]]
    else:
        calls = [[right]]
        while len(calls) < 4:
            calls.append([passes[calls[-1][0]]])
    return codes([lines[trade] for trade in call] for call in calls)
