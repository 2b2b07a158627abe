"""The built wheel, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.command import ROOT

UV = (sys.executable, "-m", "uv")
pytestmark = pytest.mark.long


def run(*command, folder, stdin="", **more):
    env = {**{k: v for k, v in os.environ.items() if k != "PYTHONPATH"}, **more}
    done = subprocess.run(command, cwd=folder, input=stdin, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_uv_tool_gives_a_command_that_plays_both_games_from_another_folder(source, tmp_path):
    if source == "wheel":
        run(*UV, "build", "--wheel", "--out-dir", tmp_path, folder=ROOT)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    run(*UV, "tool", "install", "--python", sys.executable, package, folder=tmp_path, **places)
    command = shutil.which("lanternless", path=tmp_path / "bin")

    def play(game, lines):
        deal = json.loads(run(command, "deal", game, "--seed", "1", "--json", folder=tmp_path))
        typed = "\n".join(lines(deal))
        return run(command, "play", game, "--seed", "1", "--text", folder=tmp_path, stdin=typed)

    def race(deal):
        for card, keys in zip(deal["cards"], (0, 0, 1, 2, 3), strict=False):
            yield f"draw\nfalcon {card['solutions'][keys]}"

    def escape(deal):
        for shelf in deal["shelves"]:
            yield f"try {shelf['clue']} on {shelf['name']} with {shelf['code']}\nyes"
        yield f"try the door with {deal['door']['code']}\nyes"

    assert "You win the labyrinth" in play("labyrinth", race)
    assert "great door swings" in play("library", escape)
