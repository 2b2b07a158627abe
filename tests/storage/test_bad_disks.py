"""A full disk, a read-only home, and two copies at once."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.storage.tally import TALLY, Deal, Play, resumed, said, save
from voice.dialogue.store import Result
from voice.storage import DiskStore

ROOT = Path(__file__).parents[2]
WIN = Result("tally", "easy", 1, True)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


@contextmanager
def files_stop_at(size):
    """The system cuts each write off at this size, as it does when the space runs out."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@posix
def test_a_full_disk_is_said_once_and_caught_up_with(home):
    store = DiskStore(home)
    game = store.begin("tally", Deal())
    game.append([Play(0)])
    (path,) = home.glob("saves/*.jsonl")
    before = path.read_bytes()
    with files_stop_at(len(before) + 10):
        for number in (1, 2, 3):
            game.append([Play(number)])
    assert said(store).count("disk is full") == 1
    assert path.read_bytes() == before
    game.append([Play(4)])
    game.close()
    assert said(store) == "Saving works again."
    assert resumed(home) == ([0, 1, 2, 3, 4], "")


@posix
def test_a_full_disk_spoils_neither_settings_nor_records(home):
    store = DiskStore(home)
    store.keep_settings({"speed": 200})
    store.add_result(WIN)
    with files_stop_at(20):
        store.keep_settings({"speed": 300})
        store.add_result(WIN)
        game = store.begin("tally", Deal())
        game.append([Play(1)])
    assert said(store).count("disk is full") == 1
    assert (store.settings().speed, len(store.results("tally"))) == (300, 2)
    other = DiskStore(home)
    assert (other.settings().speed, len(other.results("tally")), said(other)) == (200, 1, "")
    game.close()
    assert (other.settings().speed, len(other.results("tally"))) == (300, 2)
    assert resumed(home) == ([1], "")


def test_a_move_that_the_disk_would_not_force_is_written_again(home, monkeypatch):
    def refuse(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = DiskStore(home)
    game = store.begin("tally", Deal())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        game.append([Play(1)])
    assert "disk is full" in said(store)
    game.close()
    assert resumed(home) == ([1], "")


@contextmanager
def read_only(home):
    """Root ignores permissions, so root becomes somebody else for a while."""
    for path in (home, *home.rglob("*")):
        path.chmod(0o555 if path.is_dir() else 0o444)
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@posix
def test_a_read_only_home_is_said_once_and_its_save_still_plays():
    with TemporaryDirectory() as folder:
        home = Path(folder)
        before = (path := save(home, 1, 2)).read_bytes()
        store = DiskStore(home)
        store.keep_settings({"mono": True})
        with read_only(home):
            state, game = store.resume(TALLY)
            game.append([Play(3)])
            store.keep_settings({"speed": 300})
            store.add_result(WIN)
            game.finish()
            store.begin("tally", Deal()).append([Play(1)])
        assert state == [1, 2]
        assert said(store).count("can't write") == 1
        assert (store.settings().speed, store.results("tally")) == (300, [WIN])
        assert path.read_bytes() == before


def test_a_home_that_is_a_file_is_said_once(home):
    (home / "file").write_text("mine")
    store = DiskStore(home / "file")
    store.begin("tally", Deal()).append([Play(1)])
    store.keep_settings({"speed": 300})
    assert (store.unsaved(), store.results("tally"), store.settings().speed) == (["tally"], [], 300)
    assert said(store).count("can't write") == 1
    assert (home / "file").read_text() == "mine"


@posix
def test_a_home_removed_in_mid_game_loses_nothing(home):
    game = DiskStore(home).begin("tally", Deal())
    game.append([Play(1)])
    shutil.rmtree(home)
    game.append([Play(2)])
    game.close()
    assert resumed(home) == ([1, 2], "")


def another_copy(code):
    imports = "from tests.storage.tally import *; from voice.dialogue.store import Result"
    command = [sys.executable, "-c", f"{imports}\nstore = DiskStore()\n{code}"]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def test_a_save_is_one_copys_until_that_copy_dies(home):
    save(home, 1)
    code = "store.resume(TALLY)[1].append([Play(2)]); print(flush=True); input()"
    with another_copy(code) as other:
        other.stdout.readline()
        state, words = resumed(home)
        other.kill()
    assert state is None
    assert "another copy" in words
    assert resumed(home) == ([1, 2], "")


def test_copies_at_once_keep_all_their_games_results_and_settings(home):
    code = """
print(flush=True); input()
for turn in range(10):
    game = store.begin("tally", Deal())
    game.append([Play({copy} * 100 + turn)])
    game.close()
    store.add_result(Result("tally", "easy", {copy} * 100 + turn, True))
    store.keep_settings({{"{setting}": turn + 1}})
store.begin("tally", Deal()).finish()
"""
    volumes = ("speech_volume", "effects_volume", "ambience_volume")
    copies = [another_copy(code.format(copy=n, setting=name)) for n, name in enumerate(volumes)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        os.write(copy.stdin.fileno(), b"\n")
    for copy in copies:
        copy.communicate()
        assert copy.returncode == 0
    store, games = DiskStore(home), []
    while found := store.resume(TALLY):
        games += found[0]
        found[1].finish()
    expected = [copy * 100 + turn for copy in range(3) for turn in range(10)]
    assert sorted(games) == sorted(result.seed for result in store.results("tally")) == expected
    assert [getattr(store.settings(), name) for name in volumes] == [10, 10, 10]
    assert said(store) == ""
