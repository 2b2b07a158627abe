"""With its models there, the game reaches for no network and writes only to its own folders."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.command import PATIENCE, ROOT
from tests.support.room import FileRoom
from voice.hearing.engines.registry import WHISPER
from voice.models import ensure, models_folder
from voice.speaking import is_installed

QUIETENERS = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY")


def test_telemetry_is_off_before_any_library_loads():
    env = {name: value for name, value in os.environ.items() if name not in QUIETENERS}
    probe = f"import os, voice; print(*map(os.environ.get, {QUIETENERS}))"
    said = subprocess.check_output([sys.executable, "-c", probe], env=env, cwd=ROOT, text=True)
    assert said.split() == ["1", "1"]


@pytest.mark.parametrize("voice", ["system", pytest.param("piper", marks=pytest.mark.long)])
def test_a_game_by_voice_leaves_no_trace(voice, tmp_path, monkeypatch):
    """strace sees what native libraries do, in every process."""
    if not shutil.which("strace") or not is_installed(voice):
        pytest.skip(f"this needs strace and the {voice} voice")
    ensure(WHISPER)
    monkeypatch.setenv("LANTERNLESS_MODELS", str(models_folder()))
    for name in [*QUIETENERS, *(name for name in os.environ if name.startswith("XDG_"))]:
        monkeypatch.delenv(name, raising=False)
    user, scratch, log = tmp_path / "user", tmp_path / "scratch", tmp_path / "calls"
    user.mkdir()
    scratch.mkdir()
    strace = ("strace", "-f", "--seccomp-bpf", "-e", "trace=%network", "-o", str(log))
    with FileRoom(tmp_path) as room:
        words = ("play", "labyrinth", "--players", "falcon,tiger", "--voice", voice)
        game = room.run(*words, env={"HOME": str(user), "TMPDIR": str(scratch)}, prefix=strace)
        game.wait("listening")
        game.type("stop talking")
        room.tell(game, "draw", means="draw")
        game.wait("card_drawn")
        game.type("quit")
        assert game.process.wait(PATIENCE) == 0
    calls = log.read_text()
    assert "socketpair(" in calls
    assert not re.findall(r".*(?:sa_family=AF_INET|nscd|resolve).*", calls)
    assert [path for folder in (user, scratch) for path in folder.rglob("*")] == []
