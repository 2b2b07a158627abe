"""Three synthetic voices, from the first greeting to the end of a family's race."""

import time

import pytest

from tests.room.test_games import claim
from tests.support.quick import hurry
from tests.support.room import Room
from tests.support.speech import PLAYERS
from voice.dialogue.labyrinth.deal import deck
from voice.script.english import number
from voice.storage import DiskStore

pytestmark = [pytest.mark.room, pytest.mark.long]
MOTHER, FATHER, CHILD, LATE = PLAYERS[0], PLAYERS[1], PLAYERS[4], PLAYERS[3]


def test_a_family_with_a_shout_a_mishearing_and_a_latecomer(home, tmp_path):
    hurry(home, speed=450, first_visit="true")
    with Room(tmp_path) as room:
        game = room.run()

        def draw():
            """Draw, and give the count with no key and with the green one."""
            room.tell(game, "next card", FATHER, means="draw")
            place = game.wait("card_drawn")["card"]
            solutions = deck(DiskStore(home).tables().last.seed, "easy")[place].solutions
            return number(solutions[0]), number(solutions[1])

        game.wait("listening")
        room.tell(game, "three of us, one is a child, easy", means="three players one child easy")
        turns = len(game.events("heard"))
        game.settle()
        room.say("my name is Emma", MOTHER)
        game.wait("said", having="Hello, Emma")
        room.tell(game, "Emma, five", MOTHER, means="falcon five")
        room.tell(game, "tiger, two", FATHER, means="tiger two")
        room.tell(game, "dolphin, eight", CHILD, means="dolphin eight")
        rehearsed = len(game.events("heard"))
        for_child, _ = draw()
        turns += len(game.events("heard")) - rehearsed
        print(f"{turns} turns to the first card, rehearsals aside")
        assert turns <= 6

        game.settle()
        room.say(f"{for_child}! {for_child}!", CHILD)
        game.wait("said", having=f"Who said {for_child}")
        game.settle(2)
        room.tell(game, "it was dolphin", CHILD, means="dolphin")
        assert game.wait("card_won")["player"] == "dolphin"

        _, for_adult = draw()  # A wrong number, let stand, has the same effect as a misheard one.
        game.settle()
        claim(room, game, "tiger", "nine" if for_adult != "nine" else "three")
        assert not game.wait("claim")["right"]
        room.tell(game, f"you misheard me, I said {for_adult}", FATHER)
        room.tell(game, "yes", MOTHER)
        assert game.wait("card_won")["player"] == "tiger"

        room.tell(game, "can I join in?", LATE, means="can i join")
        room.tell(game, "penguin, four", LATE, means="penguin four")
        room.tell(game, "I'm an adult", LATE, means="no")
        _, for_adult = draw()
        game.settle()
        room.tell(game, f"Emma, {for_adult}", MOTHER, means=f"falcon {for_adult}")
        assert game.wait("card_won")["player"] == "falcon"
        for player in ("penguin", *["tiger"] * 4):
            _, for_adult = draw()
            time.sleep(1)
            claim(room, game, player, for_adult)
            assert game.wait("card_won")["player"] == player
        assert [event["player"] for event in game.events("game_won")] == ["tiger"]
        assert [event["player"] for event in game.events("reinstated")] == ["tiger"]
        assert {event["source"] for event in game.events("heard")} == {"voice"}
