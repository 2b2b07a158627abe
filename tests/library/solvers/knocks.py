"""Solves the plumbing shelf: the known signal shows which end of a signal to drop."""

from tests.library.solvers.listening import codes, lines, named, numbers, sentences


def solve(shelf, clue, knowledge):
    knock = {size: f"knock_{size}" for size in ("short", "long")}
    rows = [
        (tuple(knock[t] for t in named(text, knock)), numbers(text)) for text in sentences(clue)
    ]
    key = {pattern: digits[0] for pattern, digits in rows if pattern}
    (cell,) = next(numbers(text) for text in sentences(clue) if "cell" in text)
    opening, *signals = (line.noises for line in lines(shelf) if "signal" in line.text)
    return {
        code
        for kept in (slice(1, None), slice(None, -1))
        if key.get(opening[kept]) == cell
        for code in codes([key.get(signal[kept], 0)] for signal in signals)
    }
