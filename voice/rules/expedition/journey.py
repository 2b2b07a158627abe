"""An expedition as it stands, and the entries that change it.

Saves hold `Departure` and the entries, so their tags and fields are fixed.
"""

from dataclasses import dataclass, replace

from msgspec import Struct

from voice.rules.expedition.card import ExpeditionCard
from voice.rules.expedition.fitting import FIRST_SIZE
from voice.rules.expedition.route import PARTS, STAGES, Stage


class Departure(Struct, frozen=True):
    """The opening of a save. `day` is a date's ordinal."""

    seed: int
    team: bool = False
    day: int = 0


class CardDealt(Struct, frozen=True, tag="dealt"):
    card: ExpeditionCard


class Missed(Struct, frozen=True, tag="missed"):
    answer: str


class MissTakenBack(Struct, frozen=True, tag="taken_back"):
    """The last wrong answer was a mishearing."""


class Helped(Struct, frozen=True, tag="helped"):
    """The player has had so many hints. With none, they heard part of the card again."""

    hints: int


class CardEnded(Struct, frozen=True, tag="ended"):
    won: bool


class Resized(Struct, frozen=True, tag="resized"):
    size: float


class StageEnded(Struct, frozen=True, tag="stage_ended"):
    """With `detour`, the player lost too many cards here and was shown a way round."""

    detour: bool


class DayBegun(Struct, frozen=True, tag="day_begun"):
    day: int


class PartyChanged(Struct, frozen=True, tag="party_changed"):
    team: bool


JourneyEntry = (
    CardDealt
    | Missed
    | MissTakenBack
    | Helped
    | CardEnded
    | Resized
    | StageEnded
    | DayBegun
    | PartyChanged
)


@dataclass(frozen=True)
class CardInHand:
    """The card in play, or the last one."""

    card: ExpeditionCard
    live: bool = True
    misses: tuple[str, ...] = ()
    hints: int = 0
    helped: bool = False


@dataclass(frozen=True)
class Journey:
    """`place` counts the stages behind the player, and `won` and `lost` the cards of this one.

    `right` counts the cards won at the first try, `run` those in a row, and `largest` is the
    most rooms that any of them had.
    """

    seed: int
    team: bool
    day: int
    days: int = 1
    size: float = FIRST_SIZE
    place: int = 0
    won: int = 0
    lost: int = 0
    hand: CardInHand | None = None
    dealt: int = 0
    ended: int = 0
    right: int = 0
    run: int = 0
    largest: int = 0

    @property
    def over(self) -> bool:
        return self.place >= len(STAGES)

    @property
    def stage(self) -> Stage:
        return STAGES[min(self.place, len(STAGES) - 1)]

    @property
    def bells(self) -> int:
        return self.place // PARTS

    @property
    def live(self) -> bool:
        return self.hand is not None and self.hand.live

    @property
    def teaching(self) -> bool:
        """Whether the card in play, or else the next, is a teaching card."""
        return self.stage.teaches and not self.won


def set_out(departure: Departure) -> Journey:
    return Journey(departure.seed, departure.team, departure.day)


def apply_entry(journey: Journey, entry: JourneyEntry) -> Journey:
    match entry:
        case CardDealt(card):
            return replace(journey, hand=CardInHand(card), dealt=journey.dealt + 1)
        case Resized(size):
            return replace(journey, size=size)
        case StageEnded():
            return replace(journey, place=journey.place + 1, won=0, lost=0)
        case DayBegun(day):
            return replace(journey, day=day, days=journey.days + 1)
        case PartyChanged(team):
            return replace(journey, team=team)
    hand = journey.hand
    if hand is None or not hand.live:
        raise ValueError("The entry needs a card in play.")
    match entry:
        case Missed(answer):
            hand = replace(hand, misses=(*hand.misses, answer))
        case MissTakenBack():
            hand = replace(hand, misses=hand.misses[:-1])
        case Helped(hints):
            hand = replace(hand, hints=hints, helped=True)
        case CardEnded(won):
            return _scored(journey, hand, won)
    return replace(journey, hand=hand)


def _scored(journey: Journey, hand: CardInHand, won: bool) -> Journey:
    first_try = won and not hand.misses
    return replace(
        journey,
        hand=replace(hand, live=False),
        won=journey.won + won,
        lost=journey.lost + (not won),
        ended=journey.ended + 1,
        right=journey.right + first_try,
        run=journey.run + 1 if first_try else 0,
        largest=max(journey.largest, len(hand.card.rooms) if first_try else 0),
    )
