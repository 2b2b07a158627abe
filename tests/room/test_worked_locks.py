"""A short visit by voice, in which two locks are worked, and things are asked for alone."""

import pytest

from tests.support.quick import hurry
from tests.support.room import Room
from voice.rules.library.dealer import deal_library, outline
from voice.rules.library.names import wordings
from voice.script import read_content, spoken
from voice.script.english import digits

pytestmark = [pytest.mark.room, pytest.mark.long]
WORKED = {"scales", "wireless"}


def test_a_short_visit_with_two_worked_locks_is_played_to_the_door(home, tmp_path):
    hurry(home)
    seed = next(s for s in range(1000) if {f.name for f in outline(s, True)[1]} >= WORKED)
    deal = deal_library(seed, True, read_content)
    with Room(tmp_path) as room:
        game = room.run("play", "library", "--seed", seed, "--short")
        game.wait("listening")

        def say(words, means=None, brings=()):
            room.tell(game, words, means=means)
            if brings:
                game.wait("said", having=spoken(brings).split(". ")[-1])

        def enter(words, code):
            say(f"{words} {digits(code)}", f"{words} {digits(code)}".replace(",", ""))
            say("yes", "yes")

        say("pair them for me", "pair them for me")
        for shelf in deal.shelves:
            if shelf.family not in WORKED:
                enter(f"try {shelf.clue} on {shelf.name} with", shelf.code)
            else:
                say(f"examine the {shelf.name}", f"examine {shelf.name}")
                for move in shelf.moves[1:4:2]:
                    words = wordings(move.names[0])[0]
                    say(words, words, brings=move.told[-1:])
                name = wordings(shelf.facts[-1].names[0])[0]
                say(f"read the {name}", f"read {name}", brings=shelf.facts[-1].told[-1:])
                enter("try", shelf.code)
            assert game.wait("lock_opened")["shelf"] == shelf.name
            game.wait("said", having="Bookplate")  # Or a slow voice's silence is taken for quiet.
        person = deal.story.people[0].name
        say(f"follow {person}", f"follow {person.lower()}")
        game.wait("said", having="road")
        enter("try the door with", deal.door.code)
        assert game.wait("escaped")["door_right"]
        assert game.events("penalty") == []
