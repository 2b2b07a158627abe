"""Solves the hourglass shelf."""

from tests.library.solvers.listening import codes, labelled, named, whole


def solve(shelf, clue, knowledge):
    glasses = labelled(shelf, "glass")
    briefest_first = sorted(glasses, key=lambda glass: glasses[glass].sounds[0].seconds)
    ranks = {thing: rank for rank, things in knowledge["ranks"].items() for thing in things}
    timed = named(whole(clue), ranks)
    in_order = sorted(timed, key=ranks.__getitem__)
    return codes([briefest_first[in_order.index(thing)]] for thing in timed)
