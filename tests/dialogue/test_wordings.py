"""What play-testers said in their own words does the same as the Keeper's own wording."""

import pytest

from tests.support.table import Table
from voice.dialogue.kiosk.forgetful import ForgetfulStore
from voice.dialogue.settings import Settings
from voice.dialogue.start import Start

GREETING = (Start(), ())
HOME = (Start(), ("no",))
SET_UP = (Start(), ("no", "labyrinth"))
BETWEEN = (Start("labyrinth", seed=7), ())
HUNT = (Start("labyrinth", seed=7), ("draw",))
LIBRARY = (Start("library", seed=1), ())
SHELF = (Start("library", seed=1), ("examine carvings",))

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
    (HUNT, "wait what keys do I have", "my keys"),
    (LIBRARY, "what clues do I have", "list the clues"),
    (LIBRARY, "and the carvings?", "examine carvings"),
    (LIBRARY, "open the carvings with the suitcase, 135", "try suitcase on carvings with 135"),
    (SHELF, "find clue", "find the clue"),
    (SHELF, "give me a nudge", "hint"),
]


def reply(place, line):
    start, lead = place
    table = Table(start, piped=True, store=ForgetfulStore(Settings()))
    table.type(*lead)
    return table.type(line)


@pytest.mark.parametrize(("place", "theirs", "ours"), WORDINGS)
def test_a_players_own_wording_is_understood(place, theirs, ours):
    assert reply(place, theirs) == reply(place, ours) != reply(place, "wibble wobble")
