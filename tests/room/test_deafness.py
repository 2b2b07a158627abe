"""Microphones that are muted or oddly wired, and push to talk with and without a keyboard."""

import os
import subprocess
import sys

import numpy as np
import pytest

from tests.support.command import LANTERNLESS, ROOT
from tests.support.quick import hurry
from tests.support.room import FileRoom, device

pytestmark = pytest.mark.room


def remember_push_to_talk(home):
    with (home / "settings.toml").open("a") as settings:
        print("\npush_to_talk = true", file=settings)


@pytest.fixture(autouse=True)
def _quickly(home):
    hurry(home)


def test_a_silent_microphone_is_named_and_the_keeper_listens_on(tmp_path):
    with FileRoom(tmp_path) as room:
        game = room.run()
        game.wait("listening")
        game.wait("said", having="microphone", timeout=45)
        assert "unmute" in game.output.lower()
        assert room.tell(game, "repeat that")["intent"] == "repeat"


@pytest.mark.long
def test_check_fails_on_a_silent_microphone(tmp_path):
    with FileRoom(tmp_path) as room:
        check = room.run("check", events=False)
        assert check.process.wait(180) == 1
        assert "unmute" in check.output


def test_with_no_keyboard_push_to_talk_is_mentioned_and_the_keeper_listens_anyway(tmp_path, home):
    remember_push_to_talk(home)
    with FileRoom(tmp_path) as room:
        game = room.run()
        game.wait("listening")
        game.prints("no keyboard", timeout=10)
        assert room.tell(game, "repeat that")["intent"] == "repeat"


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="this needs a pseudo-terminal")
def test_at_a_keyboard_the_greeting_says_how_to_be_heard(tmp_path, home):
    remember_push_to_talk(home)
    ours, theirs = os.openpty()
    env = {**os.environ, **FileRoom(tmp_path).env}
    with subprocess.Popen(LANTERNLESS, stdin=theirs, stdout=theirs, env=env, cwd=ROOT) as game:
        os.close(theirs)
        with os.fdopen(ours, errors="replace") as terminal:
            first = terminal.readline()
            game.kill()
    assert "space bar" in first


_LISTEN = """
from voice.frontends.device import Device
device = Device()
print(max(abs(device.read().heard).max(initial=0) for _ in range(8)))
"""


@pytest.mark.parametrize(
    "quirks", [{"wiring": [0, 1]}, {"wiring": [1, -1], "input": (2,)}, {"latency": 0.09}], ids=str
)
def test_a_second_input_an_inverted_pair_and_a_slow_driver_are_all_heard(quirks, tmp_path):
    room = FileRoom(tmp_path, [device(**quirks)])
    (0.5 * np.sin(np.arange(480_000, dtype=np.float32) / 20)).tofile(tmp_path / "card" / "0.mic")
    env = {**os.environ, **room.env}
    loudest = subprocess.check_output([sys.executable, "-c", _LISTEN], env=env, cwd=ROOT)
    assert float(loudest) == pytest.approx(0.5, abs=0.02)
