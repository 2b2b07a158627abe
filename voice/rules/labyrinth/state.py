"""A game as it stands, and the outcomes that change it. Saves hold `Setup` and the outcomes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from msgspec import Struct

from voice.rules.labyrinth.card import Card, Key

Strength = Literal["gentle", "keen", "fierce"]
STRENGTHS: tuple[Strength, ...] = ("gentle", "keen", "fierce")


class Seat(Struct, frozen=True, omit_defaults=True):
    """A player or a computer rival. `adult` is set only in the family variant."""

    name: str
    rival: bool = False
    adult: bool = False
    child: bool = False


class Setup(Struct, frozen=True, omit_defaults=True):
    """The opening of a game. The oldest player has the first seat."""

    seed: int
    level: str
    seats: tuple[Seat, ...]
    cards: tuple[Card, ...]
    strength: Strength
    team: bool = False
    head_start: bool = False


class Drawn(Struct, frozen=True, tag="drawn"):
    card: int
    player: str


class Claimed(Struct, frozen=True, tag="claimed", omit_defaults=True):
    """A judged claim. `number` is None if none came in time. `seconds` run from the gong."""

    player: str
    number: int | None
    right: bool
    seconds: float | None = None


class CardWon(Struct, frozen=True, tag="card_won"):
    player: str
    by: Literal["answer", "exclusion"]


class KeyWon(Struct, frozen=True, tag="key_won"):
    player: str
    key: Key


class GameWon(Struct, frozen=True, tag="game_won"):
    player: str


class Passed(Struct, frozen=True, tag="passed"):
    player: str


class Discarded(Struct, frozen=True, tag="discarded"):
    """Everyone passed."""


class Hinted(Struct, frozen=True, tag="hinted"):
    level: int


class Objected(Struct, frozen=True, tag="objected"):
    player: str


class Reinstated(Struct, frozen=True, tag="reinstated"):
    """The table agreed that a wrong claim was misheard, so the player is back in."""

    player: str


class Left(Struct, frozen=True, tag="left"):
    player: str


class Joined(Struct, frozen=True, tag="joined"):
    seat: Seat


class Tuned(Struct, frozen=True, tag="tuned"):
    strength: Strength
    head_start: bool


Outcome = (
    Drawn
    | Claimed
    | CardWon
    | KeyWon
    | GameWon
    | Passed
    | Discarded
    | Hinted
    | Objected
    | Reinstated
    | Left
    | Joined
    | Tuned
)


@dataclass(frozen=True)
class Round:
    """The card in play, or the last one. `keys` are those held when it was drawn."""

    place: int
    keys: Mapping[str, int]
    live: bool = True
    out: frozenset[str] = frozenset()
    passed: frozenset[str] = frozenset()
    objected: frozenset[str] = frozenset()
    wrong: tuple[Claimed, ...] = ()
    hints: int = 0
    winner: str | None = None


@dataclass(frozen=True)
class State:
    setup: Setup
    seats: tuple[Seat, ...]
    drawer: str
    strength: Strength
    head_start: bool
    keys: Mapping[str, int]
    won: Mapping[str, int] = field(default_factory=dict)
    round: Round = field(default_factory=lambda: Round(0, {}, live=False))
    late: tuple[str, ...] = ()  # The people who joined after the deal.
    drawn: int = 0
    wrong: tuple[str, ...] = ()  # Who made each wrong claim that stands.
    quickest: float | None = None
    winner: str | None = None

    @property
    def card(self) -> Card:
        return self.setup.cards[self.round.place]

    @property
    def family(self) -> bool:
        return any(seat.adult for seat in self.setup.seats)

    @property
    def people(self) -> list[str]:
        return [seat.name for seat in self.seats if not seat.rival]

    @property
    def everyone(self) -> list[str]:
        """The people who have played at any time."""
        first = [seat.name for seat in self.setup.seats if not seat.rival]
        return list(dict.fromkeys((*first, *self.late)))

    @property
    def rivals(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.rival]

    @property
    def still_in(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.name not in self.round.out]

    @property
    def hunting(self) -> list[str]:
        """Those still in who have not passed."""
        return [name for name in self.still_in if name not in self.round.passed]

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.seats if seat.name == name)

    def side(self, name: str) -> list[str]:
        """Those who share this player's cards and keys. A team keeps a leaver's cards."""
        team = self.everyone
        return team if self.setup.team and name in team else [name]

    def score(self, name: str) -> int:
        return sum(self.won.get(member, 0) for member in self.side(name))


def begin(setup: Setup) -> State:
    keys = {seat.name: int(seat.adult) for seat in setup.seats}
    return State(setup, setup.seats, setup.seats[0].name, setup.strength, setup.head_start, keys)


def apply(state: State, outcome: Outcome) -> State:
    match outcome:
        case Drawn(card):
            return replace(state, round=Round(card, state.keys), drawn=state.drawn + 1)
        case Claimed(right=True, seconds=float(seconds)):
            best = seconds if state.quickest is None else min(seconds, state.quickest)
            return replace(state, quickest=best)
        case Claimed(player, right=False):
            state = replace(state, wrong=(*state.wrong, player))
        case Reinstated(player) if player in state.wrong:
            at = len(state.wrong) - 1 - state.wrong[::-1].index(player)
            state = replace(state, wrong=state.wrong[:at] + state.wrong[at + 1 :])
        case CardWon(player):
            won = {**state.won, player: state.won.get(player, 0) + 1}
            over = replace(state.round, live=False, winner=player)
            return replace(state, won=won, drawer=player, round=over)
        case KeyWon(player):
            return replace(state, keys={**state.keys, player: state.keys[player] + 1})
        case GameWon(player):
            return replace(state, winner=player)
        case Left(player):
            seats = tuple(seat for seat in state.seats if seat.name != player)
            drawer = seats[0].name if state.drawer == player else state.drawer
            return replace(state, seats=seats, drawer=drawer)
        case Joined(seat):
            return _seated(state, seat)
        case Tuned(strength, head_start):
            return replace(state, strength=strength, head_start=head_start)
    return replace(state, round=_noted(state.round, outcome))


def _seated(state: State, seat: Seat) -> State:
    """People sit before rivals. One who comes back has their keys, and a team shares its own."""
    keys = state.keys.get(seat.name, 0)
    if not seat.rival and state.family:
        keys = int(seat.adult)
    elif not seat.rival and state.setup.team:
        keys = state.keys[state.people[0]]
    seats = tuple(sorted((*state.seats, seat), key=lambda other: other.rival))
    late = state.late if seat.rival else (*state.late, seat.name)
    return replace(state, seats=seats, late=late, keys={**state.keys, seat.name: keys})


def _noted(card: Round, outcome: Outcome) -> Round:
    match outcome:
        case Claimed(player, right=False):
            return replace(card, out=card.out | {player}, wrong=(*card.wrong, outcome))
        case Reinstated(player):
            return replace(card, out=card.out - {player})
        case Passed(player):
            return replace(card, passed=card.passed | {player})
        case Objected(player):
            return replace(card, objected=card.objected | {player})
        case Hinted(level):
            return replace(card, hints=level)
        case Discarded():
            return replace(card, live=False)
    return card
