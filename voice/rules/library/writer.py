"""The generators' tools: a writer that makes things from a family's content, and random draws."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from voice.rules.library.family import Content, Move, Parts, Puzzle, Thing
from voice.rules.library.names import filled
from voice.script import Pause, Phrasebook, Script, Sound, read_content
from voice.script.markup import Value

T = TypeVar("T")
DIGITS = range(1, 10)
MOST_ITEMS = 5  # In one part of a reading. More would save a "next", and overfill the memory.


class Writer:
    """A family's content with one twist dealt. Entries under `[twists.NAME]` replace the others.

    `thing` and `things` both give lists, so a part of a reading is a sum of them.
    """

    def __init__(self, rng: Random, content: Content) -> None:
        self.twist: str = rng.choice(list(content["twists"]))
        self.content: Content = {"tip": "", "how": "", **content, **content["twists"][self.twist]}
        self._book = Phrasebook(self.content, rng)
        self._called = {**read_content("library/things")["called"], **content.get("called", {})}
        self._moves: list[Move] = []

    def render(self, key: str, /, **values: Value) -> Script:
        return self._book.render(key, **values)

    def thing(self, kind: str, /, **facts: Value) -> list[Thing]:
        names = filled(self._called.get(kind, ()), facts)
        return [Thing(kind, facts, self.render(kind, **facts), names)]

    def things(self, kind: str, /, **columns: Iterable[Value]) -> list[Thing]:
        """A thing for each row of the columns."""
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        if len(rows) > MOST_ITEMS:
            raise ValueError(f"{kind!r} lists {len(rows)} items. Split it into parts of five.")
        return [thing for facts in rows for thing in self.thing(kind, **facts)]

    def move(
        self, kind: str, when: int | None = None, then: int | None = None, /, **facts: Value
    ) -> None:
        """Add a move, told by the entry `kind` and made by the words under `[said]`.

        Where the same words could make two moves, the one added first is made.
        """
        names = filled(self.content["said"][kind], facts)
        self._moves.append(Move(names, self.render(kind, **facts), when, then))

    def steps(self, **columns: Iterable[Value]) -> Script:
        """The working, for `why`: the entry `step` once for each row of the columns."""
        return joined(thing.told for thing in self.things("step", **columns))

    def puzzle(
        self, shelf: Parts, clue: Parts, digits: Iterable[int], /, **values: Value
    ) -> Puzzle:
        """The finished lock. Its hints, `why` and `how` may use any of the values."""
        code = "".join(map(str, digits))
        method = self.render("method", **values) + self.render("tip", **values)
        hints = (self.render("nudge", **values), method)
        why, how = self.render("why", **values), self.render("how", **values)
        return Puzzle(self.twist, shelf, clue, code, hints, why, tuple(self._moves), how)


def joined(scripts: Iterable[Script]) -> Script:
    return tuple(item for script in scripts for item in script)


def shuffled(rng: Random, things: Iterable[T]) -> list[T]:
    pool = list(things)
    return rng.sample(pool, len(pool))


def unalike(rng: Random, kinds: Sequence[Iterable[T]], count: int) -> list[T]:
    """Ts of different kinds, so that none can be taken for another."""
    return [rng.choice(list(kind)) for kind in rng.sample(kinds, count)]


def numbered(rng: Random, things: Sequence[T]) -> dict[T, int]:
    """Give each thing its own digit, rising, so that a list is easy to follow."""
    return dict(zip(things, sorted(rng.sample(DIGITS, len(things))), strict=True))


def sounded(names: Iterable[str], gap: float) -> Script:
    """A run of sounds, with `gap` seconds of silence after each."""
    return joined((Sound(name), Pause(gap)) for name in names)
