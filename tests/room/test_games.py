"""Whole games by voice, through the sound device, the recogniser and pyttsx3."""

import shutil
import subprocess
import time

import numpy as np
import psutil
import pytest

from tests.support.output_recorder import RATE
from tests.support.quick import answer, hurry, seed_with_single_digits
from tests.support.room import VIRTUAL_ROOM, FileRoom, Room, sound_of
from tests.support.speech import PLAYERS, clips
from voice.dialogue.labyrinth.grammar_contexts import CALL_SIGNS
from voice.dialogue.library.export import deal_json
from voice.script import Sound
from voice.script.english import digits
from voice.speaking import RenderSettings, render_sound

pytestmark = pytest.mark.room
LONG = pytest.mark.long


def win_alone(room, spoken, prefix=()):
    """`spoken` gives the ways to say a number."""
    seed = seed_with_single_digits()
    words = ("play", "labyrinth", "--seed", seed, "--level", "easy", "--players", "falcon")
    game = room.run(*words, prefix=prefix)
    game.wait("listening")
    while not game.events("game_won"):
        room.tell(game, "draw a card", means="draw")
        game.wait("card_drawn")
        game.wait("quiet", cut_off=False)
        word = answer(game, seed, "falcon")
        room.tell(game, spoken(word), means=word)
        game.wait("card_won")
    game.wait("said", having="rematch")
    assert [e["player"] for e in game.events("game_won")] == ["falcon"]
    assert all(e["right"] for e in game.events("claim") if e["player"] == "falcon")
    assert [e["key"] for e in game.events("key_won")][-3:] == ["green", "red", "blue"]
    assert {e["source"] for e in game.events("heard")} == {"voice"}
    return game


def likeness(tape, name):
    """From 0 to 1: the best match of a sound's first half second with any stretch of the tape."""
    sound = render_sound(Sound(name), RenderSettings()).mean(axis=1)[: RATE // 2]
    size = 1 << (len(tape) + len(sound)).bit_length()
    match = np.fft.irfft(np.fft.rfft(tape, size) * np.fft.rfft(sound, size).conj())
    at = int(match[: len(tape) - len(sound)].argmax())
    return match[at] / np.linalg.norm(sound) / np.linalg.norm(tape[at : at + len(sound)])


def without_network():
    cut = ("unshare", "--map-current-user", "--net")
    works = shutil.which("unshare") and not subprocess.run([*cut, "true"], check=False).returncode
    return cut if works else ()


@pytest.mark.parametrize("echo", [True, pytest.param(False, marks=LONG)])
def test_a_race_is_won_with_recorded_numbers_and_no_network(echo, home, tmp_path):
    """Where the system allows it, the game runs in a network namespace that has no interface."""
    hurry(home)
    recorded = {clip.text: clip.path for clip in reversed(clips("digit")) if clip.held_out}
    with Room(tmp_path, echo=echo) as room:
        tape = room.record()
        game = win_alone(room, recorded.__getitem__, without_network())
        game.settle()
        assert not [c for p in game.processes() for c in p.net_connections("inet")]
        assert not [
            c
            for p in game.processes()
            for c in p.net_connections("unix")
            if c.status == psutil.CONN_LISTEN
        ]
        said = game.events("said")
        assert np.mean([len(tape.loud(e["t"] - 0.1, e["t"] + 0.6)) > 10 for e in said]) > 0.95
        assert np.abs(tape.between()).max() < 0.99
        won = game.events("game_won")[0]["t"]
        assert likeness(tape.between(won), "victory") > 0.7
        assert likeness(tape.between(won - 20, won), "victory") < 0.7


@pytest.mark.parametrize("", [pytest.param(marks=[LONG] * VIRTUAL_ROOM.exists(), id="files")])
def test_a_synthetic_player_wins_the_same_race_from_files(home, tmp_path):
    hurry(home)
    with FileRoom(tmp_path) as room:
        win_alone(room, str).settle()
        assert likeness(room.played()[-30 * RATE :], "victory") > 0.7
        assert len(room.opened()) == 1


@LONG
def test_a_short_visit_is_played_to_the_door(home, tmp_path):
    hurry(home)
    deal = deal_json(3, short=True)
    first, second, *rest = deal["shelves"]

    def attempt(shelf, clue, code):
        words = f"try {clue} on {shelf['name']} with {digits(code)}"
        return words, words.replace(",", "")

    with Room(tmp_path) as room:
        game = room.run("play", "library", "--seed", 3, "--short")
        game.wait("listening")
        room.tell(game, f"hint for the {first['name']}")
        game.wait("hint")
        moves = [
            attempt(first, second["clue"], first["code"]),
            attempt(first, first["clue"], "9" * len(first["code"])),
            ("draw a shelf", "draw a shelf"),
            *(attempt(shelf, shelf["clue"], shelf["code"]) for shelf in (second, *rest)),
            (f"try the door with {digits(deal['door']['code'])}", None),
        ]
        for words, means in moves:
            room.tell(game, words, means=means)
            room.tell(game, "yes")
            game.wait("penalty", "lock_opened", "lock_failed", "escaped")
        assert [e["reason"] for e in game.events("penalty")] == ["wrong_clue", "extra_shelf"]
        assert [len(game.events(kind)) for kind in ("lock_failed", "lock_opened")] == [1, 5]
        assert [(e["door_right"], e["penalty_minutes"]) for e in game.events("escaped")] == [
            (True, 15)
        ]


def claim(room, game, player, words):
    """Say it at once. Then do as a player would: answer a question, or object to a mishearing."""
    voice, meant = PLAYERS[CALL_SIGNS.index(player)], f"{player} {words}"
    for _ in range(5):
        game.skip()
        room.say(meant.replace(" ", ", "), voice)
        heard = game.wait("heard")
        if heard["verdict"] == "reject" and not game.events("said")[-1]["text"].endswith("?"):
            continue
        reply = game.wait("said")["text"]
        asked = reply.endswith("?") or reply.startswith(("A tie", "Two at once"))
        if heard["text"] == meant and not asked:
            return
        game.settle(0.1)
        right = game.events("said")[-1]["text"].lower() == f"{player}, did you say {words}?"
        if right:
            room.tell(game, "yes", voice)
            return
        if heard["verdict"] == "accept" and heard["intent"] == "claim":
            room.tell(game, "objection", voice)
            game.settle(0.1)
    raise AssertionError(game.output[-2000:])


@LONG
def test_six_voices_play_a_whole_race_and_nobody_is_put_out_by_the_machine(home, tmp_path):
    hurry(home, speed=300)
    with Room(tmp_path) as room:
        players = ",".join(CALL_SIGNS)
        game = room.run("play", "labyrinth", "--seed", 5, "--level", "easy", "--players", players)
        game.wait("listening")
        for turn, player in enumerate([*CALL_SIGNS[::-1], *["falcon"] * 4]):
            room.tell(game, "next card", PLAYERS[turn % 4], means="draw")
            game.wait("card_drawn")
            if turn % 2:
                time.sleep(4)
            else:
                game.wait("quiet", cut_off=False)
            if turn == 0:
                for talk, voice in (("I make it about seven", 0), ("Tiger, pass the biscuits", 1)):
                    game.skip()
                    room.say(talk, PLAYERS[voice])
                    assert game.wait("heard")["verdict"] == "reject"
            if turn == 2:
                one, other = sound_of("falcon, nine"), sound_of("tiger, nine", PLAYERS[1])
                size = max(len(one), len(other))
                room.say(sum(np.pad(each, (0, size - len(each))) for each in (one, other)))
                game.wait("said", having="Who was first")
                game.settle(0.2)
            if turn == 4:
                claim(room, game, "dolphin", "twelve")
                game.settle(0.1)
                room.say("Objection", PLAYERS[2])
                game.wait("said", having="Taken back")
                game.settle(0.1)
            claim(room, game, player, answer(game, 5, player))
            assert game.wait("card_won")["player"] == player
        assert all(event["right"] for event in game.events("claim"))
        assert game.events("game_won")[0]["player"] == "falcon"


@LONG
def test_a_first_visit_with_no_option_and_no_key(tmp_path):
    counts = {"empty": 0, "one": 1, "two": 2, "three": 3}
    with Room(tmp_path) as room:
        game = room.run()
        game.wait("listening")
        room.tell(game, "yes")
        for _ in range(3):
            room.tell(game, "faster", means="faster")
        for card in range(4):
            game.until(lambda card=card: len(game.events("card_drawn")) > card, "a card")
            game.settle(2.5)
            told = game.output.rpartition("[card turns]")[2].partition("[gong]")[0].split(". ")
            blocked = ("red door",) if card == 3 else ("red door", "skull")
            rooms = [s for s in told if ": " in s and not any(word in s for word in blocked)]
            total = sum(counts[room.split(": ")[1].split()[0]] for room in rooms)
            room.tell(game, f"{total} chests")
            assert game.wait("claim")["right"]
        room.tell(game, "yes")
        room.tell(game, "draw a card")
        game.wait("card_won", timeout=120)
        room.tell(game, "quit the game", means="quit")
        room.tell(game, "yes")
        assert game.process.wait(20) == 0

        again = room.run()
        again.wait("listening")
        room.tell(again, "resume")
        again.wait("said", having="one card")
        room.tell(again, "settings")
        again.settle()
        assert "one hundred and seventy-five" not in again.output
