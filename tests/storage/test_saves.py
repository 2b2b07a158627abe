"""Saves: their order, their damage, their versions and their limits."""

import os
import stat

import pytest

from tests.storage.tally import TALLY, Deal, Play, kept_aside, resumed, said, save
from voice.storage import DiskStore, home_folder, journal, jsonl, save_directory


def test_a_move_is_whole_on_the_disk_before_append_returns(home, monkeypatch):
    forced = []
    real = os.fsync

    def fsync(handle):
        real(handle)
        if stat.S_ISREG((status := os.fstat(handle)).st_mode):
            forced.append(status.st_size)

    monkeypatch.setattr(os, "fsync", fsync)
    game = DiskStore(home).begin("tally", Deal())
    (path,) = home.glob("saves/*.jsonl")
    for number in range(3):
        game.append([Play(number)])
        assert forced[-1] == path.stat().st_size
    assert len(forced) == 4


def test_a_resumed_game_goes_on_in_the_same_save(home):
    save(home, 1, 2)
    state, game = DiskStore(home).resume(TALLY)
    game.append([Play(3), Play(4)])
    game.close()
    assert state == [1, 2]
    assert resumed(home) == ([1, 2, 3, 4], "")
    assert len(list(home.glob("saves/*.jsonl"))) == 1


def test_a_new_game_keeps_the_one_before_it(home):
    save(home, 1)
    save(home, 2)
    state, game = DiskStore(home).resume(TALLY)
    game.finish()
    assert (state, resumed(home)[0]) == ([2], [1])


def test_a_game_begun_by_mistake_does_not_hide_a_real_one(home):
    save(home, 1)
    for _ in range(3):
        save(home)
    assert resumed(home)[0] == [1]
    assert len(list(home.glob("saves/*.jsonl"))) == 2


def test_the_latest_game_is_offered_first_whatever_the_clock_says(home):
    os.utime(save(home, 1), (4e9, 4e9))
    store = DiskStore(home)
    store.begin("other", Deal()).append([Play(1)])
    assert store.saved() == ["other", "tally"]
    store.resume(TALLY)
    assert store.saved() == ["tally", "other"]


def test_looking_writes_nothing(home):
    store = DiskStore(home / "new")
    assert (store.saved(), store.resume(TALLY), store.results("tally")) == ([], None, [])
    assert store.settings().first_visit
    assert (said(store), list(home.iterdir())) == ("", [])


def test_a_power_cut_at_any_byte_keeps_every_whole_move(tmp_path):
    whole = save(tmp_path / "whole", 0, 1, 2)
    data = whole.read_bytes()
    ends = [at for at, byte in enumerate(data) if byte == ord("\n")]
    for size in range(ends[1], len(data)):
        home = tmp_path / str(size)
        (home / "saves").mkdir(parents=True)
        (home / "saves" / whole.name).write_bytes(data[:size])
        moves = list(range(sum(end <= size for end in ends[2:])))
        state, game = DiskStore(home).resume(TALLY)
        game.append([Play(9)])
        game.close()
        assert state == moves
        assert resumed(home) == ([*moves, 9], "")
        assert kept_aside(home) == []


def test_zeros_left_by_a_power_cut_are_a_torn_move(home):
    path = save(home, 1, 2)
    path.write_bytes(path.read_bytes() + b"\0" * 50)
    state, words = resumed(home)
    assert state == [1, 2]
    assert "middle of a move" in words


@pytest.mark.parametrize(
    ("harm", "left"),
    [
        (lambda lines: [*lines[:3], lines[3].replace(b":22", b":23"), lines[4]], [11]),
        (lambda lines: [*lines[:3], lines[4]], [11]),
        (lambda lines: [*lines[:2], lines[3], lines[2], lines[4]], []),
        (lambda lines: [*lines, lines[4]], [11, 22, 33]),
        (lambda lines: [b"rubbish\n", *lines[1:]], [11, 22, 33]),
        (lambda lines: lines[1:], [11, 22, 33]),
    ],
    ids=["changed", "lost", "swapped", "doubled", "bad header", "no header"],
)
def test_a_damaged_save_is_kept_aside_and_its_last_good_state_offered(home, harm, left):
    path = save(home, 11, 22, 33)
    bad = b"".join(harm(path.read_bytes().splitlines(keepends=True)))
    path.write_bytes(bad)
    state, words = resumed(home)
    assert state == left
    assert "kept it aside" in words
    assert kept_aside(home) == [bad]
    assert resumed(home) == (left, "")


def test_a_move_that_the_game_refuses_is_damage(home):
    save(home, 1, 2, -3, 4, 5)
    state, words = resumed(home)
    assert state == [1, 2]
    assert "damaged" in words


@pytest.mark.parametrize("bad", [b"", b"\xff" * 999, b'{"lanternless":"save","format":1}\n{"crc'])
def test_a_save_with_no_deal_gives_way_to_the_one_before(home, bad):
    save(home, 1)
    save(home, 2).write_bytes(bad)
    state, words = resumed(home)
    assert state == [1]
    assert "too damaged" in words
    assert kept_aside(home) == [bad]


def test_a_save_that_went_through_notepad_is_sound(home):
    path = save(home, 1, 2)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert resumed(home) == ([1, 2], "")


def test_a_save_from_a_newer_version_is_left_untouched(home, monkeypatch):
    monkeypatch.setattr(save_directory, "KEPT_UNFINISHED", 1)
    path = save(home, 1)
    newer = b'{"lanternless":"save","format":2}\nsomething else entirely'
    path.write_bytes(newer)
    store = DiskStore(home)
    assert (store.saved(), store.resume(TALLY)) == ([], None)
    assert said(store).count("newer version") == 1
    for number in range(3):
        save(home, number)
    assert path.read_bytes() == newer


def test_a_later_format_does_not_call_an_old_save_damaged(home, monkeypatch):
    save(home, 1, 2)
    monkeypatch.setattr(jsonl, "FORMAT", 2)
    assert resumed(home) == ([1, 2], "")
    assert kept_aside(home) == []


def test_five_finished_games_of_each_kind_are_kept(home):
    for game in ("library", *["labyrinth"] * 6):
        DiskStore(home).begin(game, Deal()).finish()
    kept = sorted(path.name.partition("-")[0] for path in home.glob("finished/*"))
    assert kept == [*["labyrinth"] * 5, "library"]


def test_a_huge_save_is_refused_unread(home):
    path = save(home, 1)
    os.truncate(path, save_directory.MAX_BYTES + 1)
    state, words = resumed(home)
    assert state is None
    assert "sixteen megabytes" in words
    assert (home / "damaged" / path.name).stat().st_size == save_directory.MAX_BYTES + 1


def test_a_game_that_outgrows_the_limit_plays_on_and_keeps_what_fitted(home, monkeypatch):
    monkeypatch.setattr(journal, "MAX_BYTES", 260)
    store = DiskStore(home)
    game = store.begin("tally", Deal())
    for number in range(10):
        game.append([Play(number)])
    game.close()
    assert said(store).count("too long to save") == 1
    assert resumed(home) == ([0, 1, 2], "")


def test_the_folders_do_not_grow_without_end(home, monkeypatch):
    monkeypatch.setattr(save_directory, "KEPT_UNFINISHED", 3)
    for number in range(20):
        save(home, number)
        DiskStore(home).begin("tally", Deal()).finish()
    assert len(list(home.glob("saves/*.jsonl"))) == 3
    assert len(list(home.glob("saves/*"))) <= 2 * 3  # Windows leaves no lock files
    assert len(list(home.glob("finished/*"))) == save_directory.KEPT_FINISHED
    assert resumed(home)[0] == [19]


def test_strangers_in_the_saves_folder_are_left_alone(home):
    save(home, 1)
    (home / "saves" / "notes.txt").write_text("mine")
    (home / "saves" / "tally-000009-0123abcd.jsonl").mkdir()
    save(home, 2)
    assert resumed(home) == ([2], "")
    assert (home / "saves" / "notes.txt").read_text() == "mine"


def test_the_home_can_be_moved_and_a_blank_value_is_no_move(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANTERNLESS_HOME", " my games ")
    assert home_folder() == tmp_path / "my games"
    monkeypatch.setenv("LANTERNLESS_HOME", "")
    assert home_folder().name == "lanternless"
