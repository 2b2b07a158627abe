"""The built wheel, away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.package.games import win_both_games
from tests.support.command import ROOT

UV = (sys.executable, "-m", "uv")
pytestmark = pytest.mark.long


def run(*command, folder, stdin="", **more):
    env = {**{k: v for k, v in os.environ.items() if k != "PYTHONPATH"}, **more}
    done = subprocess.run(command, cwd=folder, input=stdin, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_uv_tool_gives_a_command_that_plays_and_serves_from_another_folder(source, tmp_path):
    if source == "wheel":
        run(*UV, "build", "--wheel", "--out-dir", tmp_path, folder=ROOT)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    options = ("--python", sys.executable, "--constraints", (ROOT / "constraints.txt").as_uri())
    run(*UV, "tool", "install", *options, package, folder=tmp_path, **places)
    command = shutil.which("lanternless", path=tmp_path / "bin")

    win_both_games(lambda *words, stdin="": run(command, *words, folder=tmp_path, stdin=stdin))

    cut = ("unshare", "--map-root-user", "--net")
    can_cut = shutil.which("unshare") and not subprocess.run([*cut, "true"], check=False).returncode
    fetch = (sys.executable, ROOT / "tests" / "package" / "fetch_page.py", command)
    served = run(*((*cut, *fetch, "cut off") if can_cut else fetch), folder=tmp_path)
    static = ROOT / "voice" / "frontends" / "web" / "static"
    assert sorted(served.split()) == sorted(file.name for file in static.iterdir())
