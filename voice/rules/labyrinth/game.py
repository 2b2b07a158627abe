"""The rules of the race: what each action leads to."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from voice.rules.engine import Game, IllegalAction
from voice.rules.labyrinth import state as to
from voice.rules.labyrinth.card import FEWEST, KEYS, MOST
from voice.rules.labyrinth.state import Outcome, Seat, Setup, State, Strength, apply

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
CARDS_TO_WIN = 5
HINTS = 2  # For each card. A third would give the number away.


@dataclass(frozen=True)
class Draw:
    pass


@dataclass(frozen=True)
class Claim:
    """A player's count. With no `number`, they claimed and then fell silent."""

    player: str
    number: int | None
    seconds: float | None = None


@dataclass(frozen=True)
class Pass:
    players: Sequence[str]


@dataclass(frozen=True)
class Hint:
    pass


@dataclass(frozen=True)
class Object:
    player: str


@dataclass(frozen=True)
class Appeal:
    """Taking back a claim that was judged wrong. It uses the player's one objection."""

    player: str


@dataclass(frozen=True)
class Join:
    """A latecomer's taking a seat. `child` matters only under family rules."""

    player: str
    child: bool = False


@dataclass(frozen=True)
class Leave:
    """A player's leaving. The rival `stand_in` takes a seat if only one player would be left."""

    player: str
    stand_in: str


@dataclass(frozen=True)
class Tune:
    strength: Strength
    head_start: bool


Action = Draw | Claim | Pass | Hint | Object | Appeal | Join | Leave | Tune


def opened(setup: Setup) -> State:
    """The state before the first card. A team of six still gets its one rival."""
    if not FEWEST_PLAYERS <= len(setup.seats) <= MOST_PLAYERS + setup.team:
        raise IllegalAction("seats")
    return to.begin(setup)


def check_claim(state: State, player: str, number: int | None = None) -> None:
    """Refuse a claim that could not be judged."""
    if not state.round.live:
        raise IllegalAction("no_card")
    if player not in state.still_in:
        raise IllegalAction("out")
    if player in state.round.passed:
        raise IllegalAction("passed")
    if number is not None and not FEWEST <= number <= MOST:
        raise IllegalAction("range")


def head_start(state: State, player: str) -> int:
    """The seconds after the gong for which this player must wait. They grow with a lead."""
    children = [state.score(seat.name) for seat in state.seats if seat.child]
    if not (state.head_start and children and state.seat(player).adult):
        return 0
    return 3 + 2 * max(0, state.score(player) - max(children))


def _decide(state: State, action: Action) -> list[Outcome]:
    if state.winner:
        raise IllegalAction("over")
    match action:
        case Draw():
            return _draw(state)
        case Join():
            return _join(state, action)
        case Leave():
            return _leave(state, action)
        case Tune(strength, waits):
            return [to.Tuned(strength, waits)]
    if not state.round.live:
        raise IllegalAction("no_card")
    match action:
        case Claim():
            return _claim(state, action)
        case Pass(players):
            return _then_settle(state, [to.Passed(p) for p in players if p in state.hunting])
        case Object() | Appeal():
            return _object(state, action)
    return [to.Hinted(min(state.round.hints + 1, HINTS))]


def _draw(state: State) -> list[Outcome]:
    """The next card. A spent deck is shuffled and dealt again."""
    if state.round.live:
        raise IllegalAction("in_play")
    order = list(range(len(state.setup.cards)))
    lap, turn = divmod(state.drawn, len(order))
    if lap:
        Random(f"{state.setup.seed} lap {lap}").shuffle(order)
    return [to.Drawn(order[turn], state.drawer)]


def _claim(state: State, claim: Claim) -> list[Outcome]:
    check_claim(state, claim.player, claim.number)
    right = claim.number == state.card.solutions[state.keys[claim.player]]
    claimed = to.Claimed(claim.player, claim.number, right, claim.seconds)
    if right:
        return [claimed, *_win(state, claim.player, "answer")]
    return _then_settle(state, [claimed])


def _object(state: State, action: Object | Appeal) -> list[Outcome]:
    if action.player in state.round.objected:
        raise IllegalAction("objected")
    back_in = [to.Reinstated(action.player)] if isinstance(action, Appeal) else []
    return [to.Objected(action.player), *back_in]


def _join(state: State, join: Join) -> list[Outcome]:
    """A seat between cards. At a full table, the rival with the fewest cards gives up theirs."""
    if state.round.live:
        raise IllegalAction("in_play")
    if join.player in state.people or len(state.people) == MOST_PLAYERS:
        raise IllegalAction("seats")
    child = state.family and join.child
    joined = to.Joined(Seat(join.player, adult=state.family and not child, child=child))
    if len(state.seats) < MOST_PLAYERS + state.setup.team:
        return [joined]
    return [to.Left(min(reversed(state.rivals), key=state.score)), joined]


def _leave(state: State, leave: Leave) -> list[Outcome]:
    if leave.player not in state.people or len(state.people) == 1:
        raise IllegalAction("last_player")
    outcomes: list[Outcome] = [to.Left(leave.player)]
    if len(state.seats) == FEWEST_PLAYERS:
        outcomes.append(to.Joined(Seat(leave.stand_in, rival=True)))
    return _then_settle(state, outcomes) if state.round.live else outcomes


def _then_settle(state: State, outcomes: list[Outcome]) -> list[Outcome]:
    """These outcomes, and the end of the card if they leave one side in, or nobody hunting."""
    state = LABYRINTH.replay(state, outcomes)
    left = state.still_in
    if left and set(left) <= set(state.side(left[0])):
        return [*outcomes, *_win(state, left[0], "exclusion")]
    return outcomes if state.hunting else [*outcomes, to.Discarded()]


def _win(state: State, player: str, by: Literal["answer", "exclusion"]) -> list[Outcome]:
    outcomes: list[Outcome] = [to.CardWon(player, by)]
    cards = state.score(player) + 1
    if cards == CARDS_TO_WIN:
        outcomes.append(to.GameWon(player))
    elif cards > 1 and not state.family:
        present = [seat.name for seat in state.seats if seat.name in state.side(player)]
        outcomes += [to.KeyWon(member, KEYS[cards - 2]) for member in present]
    return outcomes


LABYRINTH: Game[State, Action, Outcome] = Game(_decide, apply)
