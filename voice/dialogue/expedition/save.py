"""What the expedition keeps: its save, and the ideas and journeys in the records."""

from collections.abc import Sequence

from voice.dialogue.store import Result, SaveShape, Store
from voice.rules.expedition.game import EXPEDITION
from voice.rules.expedition.ideas import FEWEST_ROOMS, IDEAS, MOST_ROOMS
from voice.rules.expedition.journey import Departure, Journey, JourneyEntry, set_out
from voice.rules.expedition.wild import WILD_IDEAS

GAME = "expedition"
FINISHED = "finished"  # The level of a whole journey's record. Other levels name an idea.


def _restore(departure: Departure, entries: Sequence[JourneyEntry]) -> Journey:
    """Raises if the save holds a card that can't be played."""
    journey = EXPEDITION.replay(set_out(departure), entries)
    card = journey.hand.card if journey.hand else None
    playable = card is None or (card.rooms and card.hints and set(card.kind) <= set(IDEAS))
    if not (playable and FEWEST_ROOMS <= journey.size <= MOST_ROOMS):
        raise ValueError("The save does not fit the expedition.")
    return journey


SHAPE = SaveShape(GAME, Departure, JourneyEntry, _restore)


def ideas_met(store: Store) -> set[str]:
    """The ideas that any expedition has taught, finished or not."""
    return {result.level for result in store.results(GAME)} & set(IDEAS)


def wild_ideas(store: Store) -> set[str]:
    return ideas_met(store) & set(WILD_IDEAS)


def finished_journeys(store: Store) -> list[Result]:
    return [result for result in store.results(GAME) if result.level == FINISHED]
