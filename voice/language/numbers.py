"""Numbers and codes as people say them. A path is labelled with the figures that it stands for."""

from collections.abc import Callable

from voice.language.graph import Node
from voice.language.words import DIGITS, ORDINALS, TEENS, TENS, cardinal

START_AGAIN = "!"  # Among the figures, it marks a correction: those before it are dropped.
_CORRECTIONS = ("no", "sorry", "i mean", "no sorry", "no wait", "make that")


class _DigitPaths:
    """Adds paths whose labels all go to one slot."""

    def __init__(self, slot: str) -> None:
        self._slot = slot

    def add(self, start: Node, words: str, end: Node, figures: str = "") -> None:
        start.link(words.split(), end, (self._slot, figures))

    def units(self, start: Node, end: Node, before: str = "") -> None:
        for value in range(1, 10):
            self.add(start, DIGITS[value], end, f"{before}{value}")

    def pair(self, start: Node, end: Node) -> None:
        """Ten to ninety-nine. "Seventy two" is 72 sooner than 70 and 2."""
        for value, word in enumerate(TEENS, 10):
            self.add(start, word, end, str(value))
        after_tens = Node()
        for value, word in enumerate(TENS, 2):
            self.add(start, word, after_tens, str(value))
        self.units(after_tens, end)
        self.add(after_tens, "", end, "0")

    def last_two(self, start: Node, end: Node) -> None:
        """What follows "hundred"."""
        rest = Node()
        self.add(start, "and", rest)
        self.add(start, "", rest)
        self.pair(rest, end)
        self.units(rest, end, "0")
        self.add(start, "", end, "00")


def number(start: Node, slot: str) -> Node:
    """Zero to ninety-nine: wider than any right answer, so that none is bent into one."""
    figures, end = _DigitPaths(slot), Node()
    figures.add(start, "zero", end, "0")
    figures.units(start, end)
    figures.pair(start, end)
    return end


def digit(start: Node, slot: str) -> Node:
    figures, end = _DigitPaths(slot), Node()
    figures.add(start, "zero", end, "0")
    figures.units(start, end)
    return end


def ordinal(start: Node, slot: str) -> Node:
    figures, end = _DigitPaths(slot), Node()
    for value, word in enumerate(ORDINALS, 1):
        figures.add(start, word, end, str(value))
    return end


def code(start: Node, slot: str) -> Node:
    """Any run of digits, in any grouping, perhaps corrected half-way."""
    figures = _DigitPaths(slot)
    opening, group, grouped, end = start.link(), Node(), Node(), Node()
    _in_full(figures, opening, end)
    figures.add(opening, "", group)
    figures.units(group, grouped)
    figures.pair(group, grouped)
    figures.add(group, "zero", grouped, "0")
    figures.add(grouped, "oh", grouped, "0")
    for word, times in (("double", 2), ("triple", 3), ("treble", 3)):
        repeated = group.link([word])
        for value, name in enumerate(DIGITS):
            figures.add(repeated, name, grouped, str(value) * times)
        figures.add(repeated, "oh", grouped, "0" * times)
    figures.add(grouped, "", group)
    figures.add(grouped, "", end)
    for words in _CORRECTIONS:
        figures.add(end, words, opening, START_AGAIN)
    return end.link()


def _in_full(figures: _DigitPaths, start: Node, end: Node) -> None:
    """Three thousand, six hundred and forty-five; hundred and one; two thousand four ten."""
    lead, hundreds, thousands, middle = Node(), Node(), Node(), Node()
    figures.units(start, lead)
    figures.pair(start, lead)
    figures.add(start, "a", lead, "1")
    figures.add(start, "", lead, "1")
    figures.add(lead, "hundred", hundreds)
    figures.add(lead, "thousand", thousands)
    figures.units(thousands, middle)
    figures.add(middle, "hundred", hundreds)
    figures.add(thousands, "", hundreds, "0")
    figures.last_two(hundreds, end)
    figures.pair(middle, end)
    figures.units(middle.link(["oh"]), end, "0")


def _digit_by_digit(figures: str) -> str:
    return " ".join(DIGITS[int(figure)] for figure in figures)


# Each built-in slot: how it is added to a graph, and how its value is put in plain words.
SLOTS: dict[str, tuple[Callable[[Node, str], Node], Callable[[str], str]]] = {
    "number": (number, lambda figures: " ".join(cardinal(int(figures)))),
    "digit": (digit, _digit_by_digit),
    "ordinal": (ordinal, lambda figures: ORDINALS[int(figures) - 1]),
    "code": (code, _digit_by_digit),
}
