"""The expedition by voice, through the sound device and the recogniser."""

import pytest

from tests.support.quick import hurry
from tests.support.room import Room
from voice.dialogue.expedition.export import deal_json
from voice.script.english import number

pytestmark = [pytest.mark.room, pytest.mark.long]


def test_the_first_bell_is_found_by_voice_over_a_loudspeaker(home, tmp_path):
    hurry(home)
    with Room(tmp_path, echo=True) as room:
        game = room.run("play", "labyrinth", "--expedition", "--seed", 3)
        game.wait("listening")
        for card in (card for stage in deal_json(3)["stages"][:3] for card in stage["cards"]):
            room.tell(game, "next card", means="draw")
            game.wait("said", having="How many")
            word = number(int(card["answer"]))
            room.tell(game, word, means=word)
            game.wait("card_won")
        game.wait("said", having="bootlace")
        game.settle()
        assert all(claim["right"] for claim in game.events("claim"))
        assert len(game.events("stage_ended")) == 3
