"""Every game can be reached, and none is called saved unless it is."""

import errno
import os
from datetime import datetime

import pytest

from tests.support.session import SimulatedSession
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.start import Start

LIBRARY = Start("library", seed=3, short=True)


@pytest.fixture
def full_disk(monkeypatch):
    """Call the result to free some space."""
    real = os.fsync

    def refuse(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    return lambda: monkeypatch.setattr(os, "fsync", real)


def leave_race(*players):
    table = SimulatedSession(Start("labyrinth", seed=1, players=players), piped=True)
    table.type("draw", f"{players[-1]} {deck(1, 'normal')[0].solutions[0]}", "quit")


def leave_library():
    SimulatedSession(LIBRARY, piped=True).type("draw a shelf", "yes", "quit")


def test_on_a_full_disk_a_game_is_not_called_saved_but_can_be_resumed(full_disk):
    table = SimulatedSession(LIBRARY, piped=True)
    table.type("draw a shelf", "yes")
    status = table.type("status")
    for line in ("is it saved", "main menu"):
        assert "isn't saved" in table.type(line)
    assert "isn't on the disk yet" in table.type("saved games")
    table.type("resume the library")
    assert table.type("status") == status
    assert "is saved" not in table.told()


@pytest.mark.parametrize("first", [[], ["main menu"]])
def test_quitting_with_an_unsaved_game_needs_a_yes(full_disk, first):
    table = SimulatedSession(LIBRARY, piped=True)
    assert table.type(*first, "quit").endswith("Quit anyway?")
    assert not table.ended
    assert "could not be saved" in table.type("yes")
    assert table.ended


def test_the_end_of_input_owns_up_to_an_unsaved_game(full_disk):
    table = SimulatedSession(LIBRARY, piped=True)
    table.close()
    assert table.told().endswith("could not be saved.")


def test_a_game_left_on_a_full_disk_is_written_once_there_is_room(full_disk):
    table = SimulatedSession(LIBRARY, piped=True)
    table.type("draw a shelf", "yes")
    status = table.type("status")
    table.type("main menu")
    full_disk()
    table.type("quit")
    assert table.ended
    assert SimulatedSession(Start("library", resume=True), piped=True).type("status") == status


def test_each_save_is_listed_by_players_progress_and_day_and_can_be_chosen(home):
    leave_race("tiger", "koala")
    (oldest,) = home.glob("saves/*.jsonl")
    os.utime(oldest, (0, datetime(2026, 3, 9, 12).timestamp()))
    leave_library()
    leave_race("falcon")
    leave_race("falcon", "tiger")
    table = SimulatedSession(piped=True)
    assert "four saved games" in table.told()
    first = table.type("saved games")
    assert "Game two. A labyrinth on normal, against the rivals. You have one card." in first
    assert "Game three. The library, with no locks done out of six." in first
    assert table.type("next").startswith(
        "Game four. A labyrinth on normal, with Tiger and Koala. Koala leads, with one card. "
        "Played on March nine."
    )
    assert "no game 104" in table.type("resume game 104").replace("one hundred and four", "104")
    assert "Koala has one card" in table.type("the fourth one")


def test_a_save_is_deleted_only_after_a_yes_and_the_rest_keep_their_numbers(home):
    leave_race("tiger", "koala")
    leave_library()
    table = SimulatedSession(piped=True)
    table.type("saved games", "delete game one", "no")
    assert len(list(home.glob("saves/*.jsonl"))) == 2
    assert table.type("delete game one", "yes").endswith("Delete it for good? Deleted.")
    assert table.store.saved() == ["labyrinth"]
    assert "Koala has one card" in table.type("two")


def test_a_game_that_is_open_elsewhere_is_neither_dealt_anew_nor_deleted(home):
    first = SimulatedSession(LIBRARY, piped=True)
    first.type("draw a shelf", "yes")
    second = SimulatedSession(Start("library", resume=True), piped=True)
    assert second.told().startswith("A saved library game is open in another copy")
    assert "another copy" in second.type("resume")
    assert "another copy" in second.type("saved games", "delete game one", "yes")
    assert "no saved" not in second.told()
    assert len(list(home.glob("saves/*.jsonl"))) == 1
    first.type("quit")
    assert "add ten minutes" in second.type("resume", "how long").lower()


def test_a_kill_forgets_at_most_fifteen_seconds_even_while_someone_talks(home):
    table = SimulatedSession(LIBRARY)
    table.wait(109)
    table.say("talk", seconds=14, finish=False)
    (save,) = home.glob("saves/*.jsonl")
    last_reading = float(save.read_text().rpartition('"seconds":')[2].partition("}")[0])
    assert 123 - 15 <= last_reading <= 123
