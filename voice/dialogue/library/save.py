"""A visit's save: the deal itself, then every outcome."""

from collections.abc import Sequence

from msgspec import Struct

from voice.dialogue.store import SaveShape
from voice.rules.library.deal import Deal
from voice.rules.library.game import LIBRARY
from voice.rules.library.outcomes import Outcome
from voice.rules.library.state import State, begin


class Opening(Struct, frozen=True):
    deal: Deal
    timed: bool
    gentle: bool = False


def _restore(opening: Opening, outcomes: Sequence[Outcome]) -> State:
    """Raises if the save names a shelf or a clue that its deal lacks."""
    deal = opening.deal
    state = LIBRARY.replay(begin(deal, opening.timed, opening.gentle), outcomes)
    shelves = {shelf.name for shelf in deal.shelves}
    clues = {clue.name for clue in deal.clues}
    sound = (
        clues == {shelf.clue for shelf in deal.shelves}
        and 0 < state.drawn <= len(shelves)
        and {*state.pairs, state.held.shelf} <= {*shelves, None}
        and {*state.pairs.values(), state.held.clue} <= {*clues, None}
        and set(state.road) <= {shelf.plate.start for shelf in deal.shelves}
        and all(shelf.reading and shelf.hints for shelf in deal.shelves)
        and all(
            0 <= move < len(deal.shelf(name).moves)
            for name, made in state.moves_made.items()
            for move in made
        )
        and all(deal.road(person.road) for person in (deal.story.people if deal.story else ()))
        and all(clue.reading for clue in deal.clues)
        and all(set(page) <= set("0123456789_") for page in state.notes.values())
    )
    if not sound:
        raise ValueError("The save does not fit its own deal.")
    return state


SHAPE = SaveShape("library", Opening, Outcome, _restore)
