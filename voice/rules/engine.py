"""The engine of both games: a state and an action in, a new state and outcomes out.

A game decides what an action leads to, and applies outcomes to a state. A save holds outcomes,
not actions, and resuming only applies them. So a changed rule never alters a saved game.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Generic, TypeVar

State = TypeVar("State")
Action = TypeVar("Action")
Outcome = TypeVar("Outcome")


class IllegalAction(Exception):
    """An action that the rules don't allow now. It has cost nothing. `reason` is a key."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Game(Generic[State, Action, Outcome]):
    """A set of rules. `decide` raises `IllegalAction`; `apply` judges nothing."""

    decide: Callable[[State, Action], Sequence[Outcome]]
    apply: Callable[[State, Outcome], State]

    def step(self, state: State, action: Action) -> tuple[State, tuple[Outcome, ...]]:
        outcomes = tuple(self.decide(state, action))
        return self.replay(state, outcomes), outcomes

    def replay(self, state: State, outcomes: Iterable[Outcome]) -> State:
        return reduce(self.apply, outcomes, state)
