"""Where a visit stands, and how each outcome changes that."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voice.rules.library import outcomes as o
from voice.rules.library.deal import Clue, Deal, Shelf


@dataclass(frozen=True)
class State:
    """A visit so far. `aside` holds the shelves set aside, in order, and whether each opened."""

    deal: Deal
    timed: bool
    drawn: int
    aside: Mapping[str, bool] = field(default_factory=dict)
    penalties: tuple[o.Penalty, ...] = ()
    hints: Mapping[str, int] = field(default_factory=dict)
    pairs: Mapping[str, str] = field(default_factory=dict)
    ruled_out: frozenset[tuple[str, str]] = frozenset()
    notes: Mapping[str, str] = field(default_factory=dict)
    road: tuple[str, ...] = ()
    held: o.Held = field(default_factory=lambda: o.Held(None, None))
    seconds: float = 0.0
    door_right: bool | None = None

    @property
    def open(self) -> list[Shelf]:
        return [shelf for shelf in self.deal.shelves[: self.drawn] if shelf.name not in self.aside]

    @property
    def stack(self) -> tuple[Shelf, ...]:
        return self.deal.shelves[self.drawn :]

    @property
    def clues(self) -> list[Clue]:
        """Those not yet spent."""
        spent = {self.deal.shelf(name).clue for name in self.aside}
        return [clue for clue in self.deal.clues if clue.name not in spent]

    @property
    def at_door(self) -> bool:
        return len(self.aside) == len(self.deal.shelves)

    @property
    def over(self) -> bool:
        return self.door_right is not None

    @property
    def opened(self) -> int:
        return sum(self.aside.values())

    @property
    def penalty_minutes(self) -> int:
        return sum(penalty.minutes for penalty in self.penalties)

    @property
    def minutes(self) -> float:
        """Time taken, penalties included."""
        return self.seconds / 60 + self.penalty_minutes

    @property
    def beat_the_mark(self) -> bool:
        return self.timed and self.over and self.minutes <= self.deal.mark


def begin(deal: Deal, timed: bool) -> State:
    return State(deal, timed, deal.open_at_start)


def apply(state: State, outcome: o.Outcome) -> State:
    match outcome:
        case o.ShelfDrawn():
            return replace(state, drawn=state.drawn + 1)
        case o.LockOpened(shelf) | o.LockFailed(shelf):
            return _set_aside(state, shelf, isinstance(outcome, o.LockOpened))
        case o.Penalty():
            return replace(state, penalties=(*state.penalties, outcome))
        case o.HintGiven(shelf, level):
            return replace(state, hints={**state.hints, shelf: level})
        case o.Escaped(door_right):
            return replace(state, door_right=door_right)
        case _:
            return _jot(state, outcome)


def _set_aside(state: State, shelf: str, opened: bool) -> State:
    spent = state.deal.shelf(shelf).clue
    return replace(
        state,
        aside={**state.aside, shelf: opened},
        pairs={s: clue for s, clue in state.pairs.items() if s != shelf and clue != spent},
        held=o.Held(None, None),
    )


def _jot(state: State, outcome: o.Jotting) -> State:
    match outcome:
        case o.Paired(shelf, clue):
            others = {s: c for s, c in state.pairs.items() if c != clue}
            ruled_out = state.ruled_out - {(shelf, clue)}
            return replace(state, pairs={**others, shelf: clue}, ruled_out=ruled_out)
        case o.RuledOut(shelf, clue):
            pairs = {s: c for s, c in state.pairs.items() if (s, c) != (shelf, clue)}
            return replace(state, pairs=pairs, ruled_out=state.ruled_out | {(shelf, clue)})
        case o.Noted(shelf, digits):
            return replace(state, notes={**state.notes, shelf: digits})
        case o.Walked(road):
            return replace(state, road=road)
        case o.Held():
            return replace(state, held=outcome)
        case o.ClockRead(seconds):
            return replace(state, seconds=seconds)
