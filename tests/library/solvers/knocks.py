"""Solves the plumbing shelf."""

from tests.library.solvers.listening import codes, lines, named, numbers, sentences, whole


def solve(shelf, clue, knowledge):
    knock = {
        thing: f"knock_{length}" for length in ("short", "long") for thing in knowledge[length]
    }
    key = [(tuple(knock[t] for t in named(text, knock)), numbers(text)) for text in sentences(clue)]
    signals = [line.noises for line in lines(shelf) if "signal" in line.text and line.sounds]
    if "only hello" in whole(clue):
        signals = [signal[1:] for signal in signals]
    if "repeats the last" in whole(clue):
        signals = [signal[:-1] for signal in signals]
    return codes([digit[0] for pattern, digit in key if pattern == signal] for signal in signals)
