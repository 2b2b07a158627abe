"""What can be said at each moment of the labyrinth, beside what can always be said."""

from collections.abc import Sequence

from voice.dialogue.tables import CALL_SIGNS
from voice.language import GrammarContext
from voice.language.meaning import Names

__all__ = ["BETWEEN", "CALL_SIGNS", "OVER", "SHOUT", "TABLE", "lone_hunt", "one_card", "race"]
_SOME_ROOMS = ("Hall", "Kitchen", "Crypt", "Tower", "Garden", "Chapel", "Attic", "Pond", "Bakery")
_HUNT = ("labyrinth_hunt", "labyrinth_rooms", "labyrinth_doors", "labyrinth", "labyrinth_forget")
BETWEEN = GrammarContext.of("labyrinth_between", "labyrinth_tuning")
SHOUT = GrammarContext.of("labyrinth_shout")
TABLE = GrammarContext.of("labyrinth_table")
OVER = GrammarContext.of("labyrinth_over", "labyrinth_levels", "labyrinth_table")


def lone_hunt(player: str = CALL_SIGNS[0], rooms: Sequence[str] = _SOME_ROOMS) -> GrammarContext:
    """One person hunts, so a bare number can be a claim."""
    return GrammarContext.of("labyrinth_alone", *_HUNT, player=[player], room=rooms)


def race(players: Names = CALL_SIGNS, rooms: Sequence[str] = _SOME_ROOMS) -> GrammarContext:
    """Several people hunt, so a claim begins with a call sign."""
    return GrammarContext.of(*_HUNT, player=players, room=rooms)


def one_card(rooms: Sequence[str]) -> GrammarContext:
    """A card with no race around it."""
    return GrammarContext.of(
        "labyrinth_alone", *_HUNT[:3], "labyrinth_card", player=CALL_SIGNS[:1], room=rooms
    )
