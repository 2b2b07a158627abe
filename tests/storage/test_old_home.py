"""A whole home as the first release left it: both games finished and in play, and a kiosk."""

import shutil
from datetime import date, time
from pathlib import Path

import pytest

from tests.storage.tally import kept_aside, said
from tests.support.session import SimulatedSession
from voice.app.visit_counts import VisitCounts
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.labyrinth.save import SHAPE as LABYRINTH
from voice.dialogue.library.save import SHAPE as LIBRARY
from voice.dialogue.start import Start
from voice.storage import DiskStore, read_options

LOCKS_LEFT = [
    "try bottle on mouse with 479",
    "try newspaper on music boxes with 167",
    "try postcard on phantom with 967",
    "try magazine on romances with 245",
    "try folder on hourglass with 7964",
    "try jigsaw on dictionaries with 6284",
    "try suitcase on poetry with 366",
    "try diploma on clockwork with 648",
    "try calendar on tea party with 981",
    "try pillow on staircase with 14575",
    "try atlas on lullaby with 529",
    "try slipper on parcels with 286",
    "try telegram on weighing scales with 75",
    "try handbag on plumbing with 214",
    "try napkin on hotel with 659",
    "try envelope on birthday with 157",
    "try the door with 3762",
]


@pytest.fixture(autouse=True)
def _old_home(home):
    sample = Path(__file__).parent / "samples" / "format-1-whole-home"
    shutil.copytree(sample, home, dirs_exist_ok=True)
    yield
    assert kept_aside(home) == []


def test_the_family_race_plays_on_to_its_end():
    table = SimulatedSession(Start("labyrinth", resume=True), piped=True)
    assert "Koala has one card. Rabbit is out for this card." in table.told()
    table.type("koala 6", "draw", "koala 2", "draw", "koala 4", "draw", "koala 6")
    assert table.of("game_won") == [{"player": "koala"}]
    assert table.of("key_won") == []


def test_the_library_plays_on_to_the_door():
    table = SimulatedSession(Start("library", resume=True), piped=True)
    assert "One of eighteen locks opened, and one lost." in table.type("status")
    assert "four" in table.type("read my notes for mouse").lower()
    table.type(*(line for attempt in LOCKS_LEFT for line in (attempt, "yes")))
    assert len(table.of("lock_opened")) == 16
    assert table.of("escaped") == [{"door_right": True, "penalty_minutes": 10, "minutes": 10}]


def test_the_finished_games_are_whole(home):
    shutil.rmtree(home / "saves")
    (home / "finished").rename(home / "saves")
    store = DiskStore(home)
    (race, first), (visit, second) = store.resume(LABYRINTH), store.resume(LIBRARY)
    first.close()
    second.close()
    assert (race.winner, visit.opened, visit.door_right, said(store)) == ("falcon", 6, True, "")


def test_the_settings_and_records_mean_what_they_did():
    table = SimulatedSession(piped=True)
    records = table.type("records")
    assert "The easy labyrinth: one win in one game." in records
    assert "six locks" in records
    assert (table.keeper.settings.speed, table.keeper.settings.mono) == (200, True)


def test_the_kiosks_options_and_counts_mean_what_they_did(home):
    options = read_options(home / "kiosk.toml", KioskConfig, "the kiosk file")
    config = options.values
    assert (config.volume, config.days[-1], options.complaints) == (6, "saturday", [])
    assert config.hours == (time(9, 30), time(17))
    assert VisitCounts(home).days()[date(2026, 12, 25)].visits == 1
