"""The real scripts/play, on a toy project whose packages come from a folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bootstrap import Stuck, environment
from tests.package import toy_backend

SCRIPTS = Path(__file__).parents[2] / "scripts"
PROJECT = """
[build-system]
requires = []
build-backend = "toy_backend"
backend-path = ["."]

[project]
name = "lanternless"
version = "1"
dependencies = {dependencies}
scripts = {{lanternless = "voice:main"}}
"""
ECHO = """
import json, os, sys
from wick import LIT
def main():
    print(json.dumps([sys.argv[1:], sys.stdin.read(), os.getcwd()]))
    return 7
"""


class Checkout:
    def __init__(self, folder):
        self.outside, self.root, self.wheels = folder, folder / "José's clone", folder / "wheels"
        shutil.copytree(SCRIPTS, self.root / "scripts")
        # The machine's own libraries are no part of these tests.
        with (self.root / "scripts" / "bootstrap" / "libraries.py").open("a") as libraries:
            libraries.write("FOR_PLAY = ()\n")
        shutil.copy(toy_backend.__file__, self.root)
        (self.root / "voice").mkdir()
        (self.root / "voice" / "__init__.py").write_text(ECHO)
        self.wheels.mkdir()
        for name in ("wick", "oil"):
            toy_backend.make_wheel(self.wheels, name, {f"{name}.py": "LIT = True\n"})
        toy_backend.make_wheel(self.wheels, "wick", {"wick.py": "LIT = 'untested'\n"}, version=2)
        self.require("wick")
        self.lock("wick==1")

    def lock(self, *pins):
        (self.root / "constraints.txt").write_text("\n".join(pins))

    def require(self, *names):
        (self.root / "pyproject.toml").write_text(PROJECT.format(dependencies=json.dumps(names)))

    def find(self, pattern):
        return list((self.root / ".venv").rglob(pattern))

    def start(self, online=True):
        pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.wheels.as_uri() if online else ""}
        return subprocess.Popen(
            [sys.executable, self.root / "scripts" / "play", "say", "two words; $HOME", "--help"],
            cwd=self.outside,
            env=os.environ | pip | {"PYTHONPATH": ""},
            text=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        )

    def play(self, online=True, started=None):
        """Check that the program got everything and only it wrote output. Give what was said."""
        process = started or self.start(online)
        output, said = process.communicate("draw\nquit\n", timeout=300)
        assert process.returncode == 7, said
        arguments = ["say", "two words; $HOME", "--help"]
        assert json.loads(output) == [arguments, "draw\nquit\n", str(self.outside)]
        return said


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Set up by two copies at once, over what a killed first try left."""
    made = Checkout(tmp_path_factory.mktemp("toy").resolve())
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", made.root / ".venv"], check=True)
    said = "".join(made.play(started=process) for process in [made.start(), made.start()])
    assert said.count("Setting up Lanternless") == 1
    return made


def test_the_locked_version_is_installed_and_not_the_newest(checkout):
    assert [path.name for path in checkout.find("wick-*")] == ["wick-1.dist-info"]


def test_a_folder_with_an_accent_is_found_whatever_the_locale(checkout):
    """This locale does to Python 3.11 what a Windows code page does."""
    narrow = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": ""}
    python = checkout.find("python.exe" if sys.platform == "win32" else "bin/python")[0]
    command = [python, "-c", "from voice import LIT"]
    subprocess.run(command, cwd=checkout.outside, env=os.environ | narrow, check=True)


def test_a_second_start_is_silent_and_installs_nothing(checkout):
    checkout.play()
    (checkout.root / ".venv" / "setup.log").unlink()
    assert checkout.play(online=False) == ""
    assert checkout.find("setup.log") == []


def test_an_environment_made_by_hand_is_accepted_offline(checkout):
    (checkout.root / ".venv" / "setup.json").unlink()
    (mine := checkout.root / ".venv" / "mine").touch()
    assert checkout.play(online=False) == ""
    assert mine.exists()


def test_a_change_of_the_lock_is_followed_where_it_can_be(checkout):
    checkout.lock("wick==3")
    assert "can't be installed on this system. Going on" in checkout.play()
    checkout.lock("wick==2")
    checkout.play()
    assert checkout.find("wick-2.dist-info")
    assert checkout.find("constraints.txt")[0].read_text() == "wick==2"


def test_a_new_dependency_is_installed_or_its_failure_takes_one_line(checkout):
    checkout.require("wick", "oil")
    failed = checkout.start(online=False)
    output, said = failed.communicate("")
    assert (failed.returncode, output) == (1, "")
    assert "oil" in said.splitlines()[-1]
    assert "no build for this system" in said.splitlines()[-1]
    checkout.play()
    assert checkout.find("oil.py")


def test_a_package_emptied_by_a_power_cut_is_installed_again(checkout):
    for path in checkout.find("wick.py") + checkout.find("setup.json"):
        path.write_bytes(b"")
    checkout.play()
    assert checkout.find("wick.py")[0].read_text().startswith("LIT")


@pytest.mark.parametrize(
    ("log", "cure"),
    [
        ("WARNING: Retrying (Retry(total=1))\nERROR: No matching distribution", "connection"),
        ("ERROR: No matching distribution found for onnxruntime", "no build for this system"),
        ("ERROR: Failed building wheel for soxr", "no build for this system"),
        ("ERROR: Could not install packages: [Errno 28] No space left on device", "Free some"),
    ],
)
def test_the_network_is_blamed_only_when_it_failed(monkeypatch, tmp_path, log, cure):
    monkeypatch.setattr(environment, "_LOG", tmp_path / "log")
    with pytest.raises(Stuck, match=cure) as failure:
        environment._run([sys.executable, "-c", f"raise SystemExit({log!r})"], "Installing")
    assert ("Check the connection" in str(failure.value)) == (cure == "connection")


def test_a_checkout_that_has_moved_still_plays(checkout):
    checkout.root = checkout.root.rename(checkout.outside / "moved")
    checkout.play()
