"""Real processes and a real sound server, lost and brought back in mid-game."""

import signal
import time

import pytest

from tests.support.quick import hurry
from tests.support.room import FileRoom, Room, device

pytestmark = pytest.mark.room


@pytest.fixture(autouse=True)
def _quickly(home):
    hurry(home)


def playing(room):
    game = room.run("play", "labyrinth", "--players", "falcon,tiger")
    game.wait("listening")
    return game


def still_plays(room, game):
    assert room.tell(game, "my keys")["intent"] == "keys"
    game.wait("said", having="Nobody holds a key")
    assert "Traceback" not in game.output


def test_each_part_is_mended_in_mid_game_with_a_word(tmp_path):
    with Room(tmp_path) as room:
        game = playing(room)
        for lose, mend in ((room.lose, room.bring_back), (room.freeze, room.thaw)):
            lose()
            game.wait("fault", part="sound")
            mend()
            game.wait("recovered", part="sound")
            game.wait("said", having="The sound is back")
            still_plays(room, game)

        game.child("recogniser").kill()
        game.wait("fault", part="recogniser")
        game.wait("recovered", part="recogniser")
        still_plays(room, game)

        game.child("voice").send_signal(signal.SIGSTOP)
        game.type("rules")
        game.wait("fault", part="voice")
        game.wait("recovered", part="voice")
        game.type("stop talking")
        still_plays(room, game)

        game.process.send_signal(signal.SIGSTOP)  # The reader stalls, and input overflows.
        time.sleep(3)
        game.process.send_signal(signal.SIGCONT)
        still_plays(room, game)


def test_a_stall_does_not_leave_the_keeper_hearing_its_own_echo(tmp_path):
    with Room(tmp_path, echo=True) as room:
        game = playing(room)
        game.settle()
        game.child("device").send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        game.child("device").send_signal(signal.SIGCONT)
        time.sleep(2)
        game.skip()
        game.type("rules")
        game.wait("said", having="Five cards win")
        assert [e for e in game.events("heard") if e["source"] == "voice"] == []


@pytest.mark.parametrize(("rate", "channels"), [(44_100, (2,)), (48_000, (1,))])
def test_a_microphone_that_refuses_16_khz_or_mono(rate, channels, tmp_path):
    with FileRoom(tmp_path, [device(rates=(rate,), input=channels)]) as room:
        still_plays(room, playing(room))


def test_the_stream_stays_open_between_lines_and_replugging_keeps_the_device(tmp_path):
    headset, built_in = device("Headset"), device("Built-in")
    with FileRoom(tmp_path, [headset, built_in]) as room:
        game = playing(room)
        still_plays(room, game)
        assert len(room.opened()) == 1
        room.change(devices=[built_in])
        game.wait("fault", part="sound")
        room.change(devices=[built_in, headset])
        game.wait("recovered", part="sound")
        still_plays(room, game)
        assert set(room.opened()) == {room.opened()[0]}


@pytest.mark.parametrize(
    ("devices", "speaks"), [([device(input=())], True), ([], False)], ids=["no microphone", "none"]
)
def test_without_a_microphone_or_any_device_the_player_types(devices, speaks, tmp_path):
    with FileRoom(tmp_path, devices) as room:
        game = playing(room)
        game.type("draw")
        game.wait("card_drawn")
        game.wait("said", having="chest")
        assert ("microphone" if speaks else "loudspeaker") in game.output.splitlines()[0]
        assert not speaks or room.played().any()


def test_check_finds_that_nobody_answers_and_says_the_cure(tmp_path):
    with FileRoom(tmp_path, [device(input=())]) as room:
        check = room.run("check", events=False)
        assert check.process.wait(60) != 0
        assert "microphone" in check.output
        assert room.played().any()
