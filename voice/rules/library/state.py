"""Where a visit stands, and how each outcome changes that."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voice.rules.library import outcomes as o
from voice.rules.library.deal import Clue, Deal, Fact, Plate, Shelf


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
    hints_heard: int = 0  # Not those that were skipped, nor any twice.
    gentle: bool = False
    pairs_for_player: bool = False
    moves_made: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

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
    def shelf_in_hand(self) -> Shelf | None:
        return self.deal.shelf(self.held.shelf) if self.held.shelf else None

    @property
    def facts_in_hand(self) -> tuple[Fact, ...]:
        """All that can be asked for alone just now."""
        if self.at_door:
            return self.deal.door.facts
        on_shelf = self.shelf_in_hand.facts if self.shelf_in_hand else ()
        return on_shelf + (self.deal.clue(self.held.clue).facts if self.held.clue else ())

    @property
    def plates(self) -> list[Plate]:
        """In the order found."""
        return [self.deal.shelf(name).plate for name in self.aside]

    @property
    def people_met(self) -> list[str]:
        """In alphabetical order, which gives nothing away."""
        return sorted({plate.person for plate in self.plates if plate.person})

    def sharing(self, shelf: Shelf) -> list[Clue]:
        """The unspent clues that share the shelf's motif."""
        return [clue for clue in self.clues if self.deal.shelf_of(clue.name).motif == shelf.motif]

    def candidates(self, shelf: Shelf) -> list[Clue]:
        """Those of them not ruled out. A player who has ruled out all is offered all again."""
        sharing = self.sharing(shelf)
        return [c for c in sharing if (shelf.name, c.name) not in self.ruled_out] or sharing

    def has_clue(self, shelf: Shelf) -> bool:
        """Whether the player holds the shelf's own clue, or has paired the two."""
        in_hand = self.held == o.Held(shelf.name, shelf.clue)
        return in_hand or self.pairs.get(shelf.name) == shelf.clue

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


def begin(deal: Deal, timed: bool, gentle: bool = False) -> State:
    return State(deal, timed, deal.open_at_start, gentle=gentle)


def apply(state: State, outcome: o.Outcome) -> State:
    match outcome:
        case o.ShelfDrawn():
            return replace(state, drawn=state.drawn + 1)
        case o.LockOpened(shelf) | o.LockFailed(shelf):
            return _set_aside(state, shelf, isinstance(outcome, o.LockOpened))
        case o.Penalty():
            return replace(state, penalties=(*state.penalties, outcome))
        case o.HintGiven(shelf, level):
            heard = state.hints_heard + (level > state.hints.get(shelf, 0))
            return replace(state, hints={**state.hints, shelf: level}, hints_heard=heard)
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
        case o.Handled(shelf, move):
            made = (*state.moves_made.get(shelf, ()), move)
            return replace(state, moves_made={**state.moves_made, shelf: made})
        case o.MadeGentle():
            return replace(state, gentle=True)
        case o.PairingSet(automatic):
            return replace(state, pairs_for_player=automatic)
        case o.ClockRead(seconds):
            return replace(state, seconds=seconds)
