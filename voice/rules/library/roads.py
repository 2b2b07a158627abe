"""The rules by which a road of signs gives a digit of the door. Each story has its own.

A rule is handed its table of `content/library/door.toml`, and the number of signs on each road.
No sign comes twice in an evening.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from voice.rules.library.family import Content
from voice.rules.library.writer import shuffled
from voice.script.markup import Value


@dataclass(frozen=True)
class Road:
    """Signs in the order walked, and their digit. `values` fill the verse, the hints and `why`."""

    signs: list[str]
    digit: int
    values: dict[str, Value]


def lone_number(rng: Random, content: Content, sizes: Sequence[int]) -> list[Road]:
    """Signs stand for numbers, and pair off but for one."""
    number_of = {sign: int(n) for n, signs in content["signs"].items() for sign in signs}

    def fair(road: list[str]) -> bool:
        return len({number_of[sign] for sign in road}) == len(road) // 2 + 1 and not any(
            number_of[a] != number_of[b] and a in kind and b in kind
            for a, b in combinations(road, 2)
            for kind in content["kinds"]
        )

    while True:
        left = {number: shuffled(rng, signs) for number, signs in content["signs"].items()}
        paired = shuffled(rng, left)
        roads = []
        for size, alone in zip(sizes, rng.sample(list(left), len(sizes)), strict=True):
            pairs = [paired.pop() for _ in range(size // 2)]
            roads.append([left[number].pop() for number in (alone, *sorted(pairs * 2))])
        if all(map(fair, roads)):
            return [
                Road(shuffled(rng, r), number_of[r[0]], {"alone": r[0], "a": r[1], "b": r[2]})
                for r in roads
            ]


def first_letters(rng: Random, content: Content, sizes: Sequence[int]) -> list[Road]:
    """The signs' first letters spell a digit."""
    left = {letter: shuffled(rng, signs) for letter, signs in content["signs"].items()}
    roads = []
    for size in sizes:
        word = rng.choice([word for word in content["digits"] if len(word) == size])
        signs = [left[letter].pop() for letter in word]
        values: dict[str, Value] = {"a": signs[0], "b": signs[1], "letters": list(word.upper())}
        roads.append(Road(signs, content["digits"][word], values))
    return roads


def turned_pages(rng: Random, content: Content, sizes: Sequence[int]) -> list[Road]:
    """Each sign of the day turns a page on, and each of the night turns one back."""
    day, night = (shuffled(rng, content["signs"][time]) for time in ("day", "night"))
    page = rng.choice(content["first_pages"])
    while True:
        # Both readers come on every road. A digit that came three times would sound like a slip.
        forwards = [rng.choice(range(1, size)) for size in sizes]
        if max(Counter(2 * n - size for n, size in zip(forwards, sizes, strict=True)).values()) < 3:
            break
    roads = []
    for size, forward in zip(sizes, forwards, strict=True):
        on, back = [day.pop() for _ in range(forward)], [night.pop() for _ in range(size - forward)]
        while not _stays_in_book(page, signs := shuffled(rng, on + back), on):
            pass
        values: dict[str, Value] = {"page": page, "a": on[0], "b": back[0], "on": on, "back": back}
        roads.append(Road(signs, page + len(on) - len(back), values))
    return roads


def _stays_in_book(page: int, signs: list[str], on: list[str]) -> bool:
    return all(1 <= (page := page + (1 if sign in on else -1)) <= 9 for sign in signs)


RULES: dict[str, Callable[[Random, Content, Sequence[int]], list[Road]]] = {
    rule.__name__: rule for rule in (lone_number, first_letters, turned_pages)
}
