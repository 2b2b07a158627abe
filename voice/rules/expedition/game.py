"""The rules of the expedition: what each move leads to."""

from dataclasses import dataclass
from random import Random

from voice.rules.engine import Game, IllegalAction
from voice.rules.expedition import fitting
from voice.rules.expedition import journey as to
from voice.rules.expedition.card import ExpeditionCard
from voice.rules.expedition.dealer import deal_card
from voice.rules.expedition.ideas import IDEAS
from voice.rules.expedition.journey import CardInHand, Journey, JourneyEntry, apply_entry
from voice.rules.expedition.route import STAGES

TRIES = 2
LOSSES_BEFORE_A_DETOUR = 3


@dataclass(frozen=True)
class NextCard:
    pass


@dataclass(frozen=True)
class GiveAnswer:
    answer: str


@dataclass(frozen=True)
class GiveUp:
    pass


@dataclass(frozen=True)
class TakeBack:
    pass


@dataclass(frozen=True)
class TakeHelp:
    """A hint, or else another hearing of the card or of one room."""

    hint: bool


@dataclass(frozen=True)
class Resize:
    harder: bool


# A new day and a change of party need no judging, so they are their own entries.
JourneyMove = (
    NextCard | GiveAnswer | GiveUp | TakeBack | TakeHelp | Resize | to.DayBegun | to.PartyChanged
)


def _decide(journey: Journey, move: JourneyMove) -> list[JourneyEntry]:
    if journey.over:
        raise IllegalAction("over")
    match move:
        case NextCard():
            if journey.live:
                raise IllegalAction("in_play")
            return [to.CardDealt(_next_card(journey))]
        case Resize(harder):
            return [to.Resized(fitting.asked_for(journey.size, harder))]
        case to.DayBegun(day):
            return [move] if day > journey.day else []
        case to.PartyChanged():
            return [move]
    if journey.hand is None or not journey.live:
        raise IllegalAction("no_card")
    return _on_the_card(journey, journey.hand, move)


def _on_the_card(journey: Journey, hand: CardInHand, move: JourneyMove) -> list[JourneyEntry]:
    match move:
        case GiveAnswer(answer) if answer == hand.card.answer:
            return _end_card(journey, hand, won=True)
        case GiveAnswer(answer) if answer in hand.misses:
            raise IllegalAction("tried")
        case GiveAnswer(answer):
            last = len(hand.misses) + 1 >= TRIES
            return [to.Missed(answer), *(_end_card(journey, hand, won=False) if last else ())]
        case TakeBack():
            if not hand.misses:
                raise IllegalAction("no_miss")
            return [to.MissTakenBack()]
        case TakeHelp(hint):
            helped = to.Helped(min(hand.hints + hint, len(hand.card.hints)))
            return [] if hand.helped and helped.hints == hand.hints else [helped]
    return _end_card(journey, hand, won=False)


def _next_card(journey: Journey) -> ExpeditionCard:
    stage = journey.stage
    kind = stage.kinds[min(journey.won, len(stage.kinds) - 1)]
    gentle = stage.teaches or (stage.idea not in kind and stage is not STAGES[-1])
    rooms = (
        IDEAS[stage.idea].tiny
        if journey.teaching
        else fitting.rooms_for(kind, journey.size, gentle)
    )
    rng = Random(f"expedition {journey.seed} {journey.dealt}")
    return deal_card(
        kind, rooms, rng, stage.teaches, journey.hand.card.rooms if journey.hand else ()
    )


def _end_card(journey: Journey, hand: CardInHand, won: bool) -> list[JourneyEntry]:
    entries: list[JourneyEntry] = [to.CardEnded(won)]
    if (size := _fitted(journey, hand, won)) != journey.size:
        entries.append(to.Resized(size))
    if won and journey.won + 1 >= len(journey.stage.kinds):
        entries.append(to.StageEnded(detour=False))
    elif not won and journey.lost + 1 >= LOSSES_BEFORE_A_DETOUR:
        entries.append(to.StageEnded(detour=True))
    return entries


def _fitted(journey: Journey, hand: CardInHand, won: bool) -> float:
    """A teaching card, or one that was won with help, says nothing of what the player holds."""
    if journey.teaching:
        return journey.size
    if hand.misses or not won:
        return fitting.shrunk(journey.size, missed_last=not journey.run)
    if hand.helped:
        return journey.size
    return fitting.grown(journey.size, journey.place, journey.run, journey.right < journey.ended)


EXPEDITION: Game[Journey, JourneyMove, JourneyEntry] = Game(_decide, apply_entry)
