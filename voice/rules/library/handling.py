"""Handling a lock: which facts a name asks for, and which move some words make."""

from collections.abc import Iterable, Sequence

from voice.rules.library.deal import Fact
from voice.rules.library.family import Move, Parts
from voice.rules.library.names import all_wordings


def facts_of(parts: Parts) -> tuple[Fact, ...]:
    """The things that have a name."""
    return tuple(Fact(thing.names, thing.told) for part in parts for thing in part if thing.names)


def facts_called(facts: Iterable[Fact], name: str) -> list[Fact]:
    return [fact for fact in facts if name in all_wordings(fact.names)]


def position(moves: Sequence[Move], made: Sequence[int]) -> int:
    """Where a mechanism stands, after the moves at these places in its list."""
    reached = (moves[index].then for index in reversed(made))
    return next((then for then in reached if then is not None), 0)


def move_called(moves: Sequence[Move], made: Sequence[int], words: str) -> int | None:
    """The place in the list of the first move that these words make, as the mechanism stands."""
    now = position(moves, made)
    possible = (index for index, move in enumerate(moves) if move.when in (None, now))
    return next((index for index in possible if words in all_wordings(moves[index].names)), None)
