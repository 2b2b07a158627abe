"""A race from across a real room, whose loudspeaker rings beside the microphone."""

import time
from contextlib import suppress

import pytest
import soxr

from benchmarks.conditions import LOUDSPEAKER, RESPONSES, convolved, rooms
from benchmarks.real_rooms import at_power
from tests.support.output_recorder import RATE
from tests.support.quick import answer, hurry, seed_with_single_digits
from tests.support.room import Room
from tests.support.speech import PLAYERS, clips, recordings, synth
from voice.hearing.audio.recording import read_recording

# On a busy machine the room's echo stutters, as no real one does.
pytestmark = [pytest.mark.room, pytest.mark.long, pytest.mark.alone]


def recorded(text):
    found = [c for c in (*clips("digit"), *clips("yesno")) if c.held_out and c.text == text]
    return [read_recording(clip.path) for clip in found]


def synthetic(line):
    return [synth(line, voice) for voice in PLAYERS]


class FarPlayer:
    """Speaks through a room that was held out, some 6 dB under the echo."""

    def __init__(self, room, game):
        self._room, self._game = room, game

    def say(self, sound):
        """The `heard` event, if there is one."""
        rung = convolved(sound, rooms(recordings(), held_out=True)[0])
        self._game.skip()
        self._room.say(soxr.resample(at_power(rung, 10 ** (-30 / 10)), 16_000, RATE))
        with suppress(AssertionError):
            return self._game.wait("heard", timeout=8)

    def tell(self, sounds, means):
        """Try one voice after another, and answer any question."""
        for sound in sounds:
            if (heard := self.say(sound)) and heard["intent"]:
                if heard["verdict"] == "accept" and heard["text"] != means:
                    self._game.settle(0.1)
                    self.say(recorded("no")[0])  # The objection to a read-back.
                self.answer("yes" if heard["text"] == means else "no")
                if heard["text"] == means:
                    return
        raise AssertionError(f"Not understood: {means}\n{self._game.output[-2000:]}")

    def answer(self, word):
        """If the Keeper has asked anything."""
        for sound in recorded(word)[:8]:
            self._game.settle()
            if not self._game.events("said")[-1]["text"].endswith("?"):
                return
            self.say(sound)


def test_a_race_is_won_with_two_claims_made_over_the_keeper(home, tmp_path):
    """A claim before the gong needs a call sign, so those voices are synthetic."""
    hurry(home, speed=260)
    seed, over = seed_with_single_digits(), 0
    response = recordings() / RESPONSES / f"{LOUDSPEAKER}.flac"
    with Room(tmp_path, echo=True, response=response) as room:
        game = room.run(
            "play", "labyrinth", "--seed", seed, "--level", "easy", "--players", "falcon"
        )
        player = FarPlayer(room, game)
        game.wait("listening")
        while not game.events("game_won"):
            game.settle(2)
            drawn, won = len(game.events("card_drawn")), len(game.events("card_won"))
            for sound in synthetic("draw a card") * 2:
                heard = player.say(sound)
                if heard and heard["verdict"] == "confirm":
                    player.answer("yes" if heard["text"] == "draw" else "no")
                time.sleep(0.3)
                if len(game.events("card_drawn")) > drawn:
                    break
            assert len(game.events("card_drawn")) > drawn, game.output[-2000:]
            word, began = answer(game, seed, "falcon"), time.time()
            if over < 2:
                time.sleep(2)
                player.tell(synthetic(f"falcon, {word}"), f"falcon {word}")
                game.until(lambda won=won: len(game.events("card_won")) > won, "the card")
                stop = next(e for e in game.events("quiet") if e["t"] > began + 2)
                claimed = [e["player"] for e in game.events("claim") if e["t"] > began]
                over += stop["cut_off"] and claimed[:1] == ["falcon"]
            else:
                game.settle()
                player.tell(recorded(word), word)
            game.until(lambda won=won: len(game.events("card_won")) > won, "the card")
        assert over == 2
        assert [e["player"] for e in game.events("game_won")] == ["falcon"]
        assert all(e["right"] for e in game.events("claim") if e["player"] == "falcon")
