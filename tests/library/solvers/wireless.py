"""Solves the wireless shelf: a station is next to every stop where it is heard, and no other."""

from tests.library.solvers.listening import codes, meant, numbers, said, whole


def solve(shelf, clue, knowledge, say):
    signs = knowledge["signs"]
    stops = numbers(whole(shelf).partition("rest at")[2].partition(".")[0])
    heard = {stop: meant(whole(say(f"tune to {said(stop)}")), signs) for stop in stops}
    return codes(
        [n for n in range(1, 10) if all((abs(n - s) == 1) == (station in heard[s]) for s in stops)]
        for station in meant(whole(clue), signs)
    )
