"""What play-testers said in their own words does the same as the Keeper's own wording."""

import pytest

from tests.library.visits import deal_with
from tests.support.session import SimulatedSession
from voice.dialogue.kiosk.null_store import NullStore
from voice.dialogue.settings import Settings
from voice.dialogue.start import Start

GREETING = (Start(), ())
HOME = (Start(), ("no",))
SET_UP = (Start(), ("no", "labyrinth"))
BETWEEN = (Start("labyrinth", seed=7), ())
HUNT = (Start("labyrinth", seed=7), ("draw",))
LIBRARY = (Start("library", seed=1), ())
_DEAL, _ = deal_with("legs")
_DRAWS = ("draw a shelf", "yes") * 2
SHELF = (Start("library", seed=_DEAL.seed), (*_DRAWS, "examine carvings"))

WORDINGS = [
    (GREETING, "sure, why not", "yes"),
    (GREETING, "go on then", "yes"),
    (GREETING, "maybe later", "no"),
    (HOME, "ok let's race", "labyrinth"),
    (HOME, "the maze one", "labyrinth"),
    (HOME, "use vosk", "use the small recogniser"),
    (SET_UP, "start a new game", "start"),
    (BETWEEN, "let's try something harder", "harder rivals"),
    (BETWEEN, "I have to go now", "quit"),
    (BETWEEN, "save it for later", "quit"),
    (BETWEEN, "that's enough for today", "quit"),
    (HUNT, "I make it four", "four"),
    (HUNT, "three I think", "three"),
    (HUNT, "that makes five", "five"),
    (HUNT, "maybe six", "six"),
    (HUNT, "nine of them", "nine"),
    (HUNT, "hmm, three I think", "three"),
    (HUNT, "five, no wait, seven", "seven"),
    (BETWEEN, "can we make it harder", "harder rivals"),
    (BETWEEN, "keep going", "draw"),
    (BETWEEN, "medium level", "change the level"),
    (BETWEEN, "thanks, bye", "quit"),
    (BETWEEN, "I have to go now, save and quit", "quit"),
    (HUNT, "wait what keys do I have", "my keys"),
    (LIBRARY, "what clues do I have", "list the clues"),
    (LIBRARY, "and the carvings?", "examine carvings"),
    (LIBRARY, "open the carvings with the suitcase, 135", "try suitcase on carvings with 135"),
    (LIBRARY, "which shelves are left?", "what's left"),
    (LIBRARY, "what can I open now?", "what's open"),
    (LIBRARY, "I need a break", "pause"),
    (LIBRARY, "what about the carvings", "examine carvings"),
    (LIBRARY, "check out carvings", "examine carvings"),
    (LIBRARY, "let me hear the suitcase", "examine suitcase"),
    (LIBRARY, "carvings, suitcase, 135", "try suitcase on carvings with 135"),
    (LIBRARY, "the one with the ship", "which clues mention ship"),
    (LIBRARY, "now the key", "follow the key"),
    (LIBRARY, "set the dials to 5274", "try the door with 5274"),
    (SHELF, "more", "next"),
    (SHELF, "where's the clue for this", "find the clue"),
    (SHELF, "what was on the shelf again?", "read the shelf"),
    (SHELF, "I think it's 135", "try 135"),
    (SHELF, "the carvings code is 135", "try 135"),
    (SHELF, "find clue", "find the clue"),
    (SHELF, "give me a nudge", "hint"),
]


def reply(place, line):
    start, lead = place
    table = SimulatedSession(start, piped=True, store=NullStore(Settings()))
    table.type(*lead)
    return table.type(line)


@pytest.mark.parametrize(("place", "theirs", "ours"), WORDINGS)
def test_a_players_own_wording_is_understood(place, theirs, ours):
    assert reply(place, theirs) == reply(place, ours) != reply(place, "wibble wobble")
