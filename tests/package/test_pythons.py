"""Starting on a Python that can't work, with stand-ins for it and for uv."""

import json
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from bootstrap import LOCK, ROOT, pythons

AS_PYTHON_3_15 = """
import runpy, sys
sys.version_info, sys.argv = (3, 15, 0), sys.argv[1:]
sys.path.insert(0, sys.argv[0].rpartition("/")[0])
runpy.run_path(sys.argv[0])
"""
SCRIPT = """
import json, sys
from bootstrap import start
start(lambda: print(json.dumps([sys.version_info[:2], sys.argv[1:]])))
"""
UV = """#!/bin/sh
case $2 in
  find) [ -e "$PATH/fetched" ] && echo '{python}';;
  install) [ -e "$PATH/online" ] && : >"$PATH/fetched";;
esac
"""
with_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins need a shell")


@pytest.mark.parametrize(
    ("version", "system", "bits", "cause"),
    [
        ((3, 10), "linux-x86_64", 64, "too old"),
        ((3, 15), "linux-x86_64", 64, "no builds for Python 3.15"),
        ((3, 14), "macosx-x86_64", 64, "no builds for Python 3.14 on an Intel Mac"),
        ((3, 12), "win-arm64", 64, "no builds for an ARM Python on Windows"),
        ((3, 12), "win32", 32, "no builds for a 32-bit Python"),
        ((3, 13), "macosx-x86_64", 64, ""),
        ((3, 14), "macosx-arm64", 64, ""),
        ((3, 11), "win-amd64", 64, ""),
        ((3, 14), "linux-aarch64", 64, ""),
    ],
)
def test_the_cause_is_named(monkeypatch, version, system, bits, cause):
    stand_in = SimpleNamespace(version_info=version, maxsize=2 ** (bits - 1) - 1)
    monkeypatch.setattr(pythons, "sys", stand_in)
    monkeypatch.setattr(pythons.sysconfig, "get_platform", lambda: system)
    monkeypatch.setattr(pythons.platform, "machine", lambda: system.rpartition("-")[2])
    assert cause in pythons.objection() if cause else not pythons.objection()


@pytest.fixture
def machine(tmp_path):
    shutil.copytree(ROOT / "scripts" / "bootstrap", tmp_path / "scripts" / "bootstrap")
    shutil.copy(LOCK, tmp_path)
    (script := tmp_path / "scripts" / "report").write_text(SCRIPT)
    (path := tmp_path / "bin").mkdir()
    (path / "uv").write_text(UV.format(python=sys.executable))
    (path / "uv").chmod(0o755)

    def start():
        command = [sys.executable, "-c", AS_PYTHON_3_15, script, "two words"]
        env = {"PATH": str(path), "PIP_NO_INDEX": "1"}
        return subprocess.run(command, env=env, capture_output=True, text=True)

    def play():
        done = start()
        assert json.loads(done.stdout) == [[*sys.version_info[:2]], ["two words"]]
        return done.stderr

    return SimpleNamespace(path=path, start=start, play=play)


@with_a_shell
def test_a_python_that_is_here_is_used_in_silence(machine):
    (machine.path / "python3.12").symlink_to(sys.executable)
    assert machine.play() == ""


@with_a_shell
def test_one_is_fetched_with_a_word_and_only_once(machine):
    (machine.path / "online").touch()
    assert "Fetching Python 3.13" in machine.play()
    (machine.path / "online").unlink()
    assert machine.play() == ""


@with_a_shell
def test_if_none_can_be_had_the_last_line_says_why_and_what_to_install(machine):
    done = machine.start()
    assert (done.returncode, done.stdout) == (1, "")
    assert "no builds for Python 3.15" in done.stderr.splitlines()[-1]
    assert "Install Python 3.13 from" in done.stderr.splitlines()[-1]
