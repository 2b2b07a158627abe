"""Files as format 1 wrote them. Every later release must open them whole."""

import shutil
from pathlib import Path

import pytest

from tests.support.session import SimulatedSession
from voice.dialogue.start import Start


@pytest.fixture(autouse=True)
def _old_home(home):
    shutil.copytree(Path(__file__).parent / "samples" / "format-1", home, dirs_exist_ok=True)


def test_a_race_goes_on_in_mid_card():
    table = SimulatedSession(Start("labyrinth", resume=True), piped=True)
    assert "Falcon has two cards. Falcon holds the green key." in table.told()
    assert "You start in the Tower: two chests." in table.told()
    table.type("koala 3", "falcon 5")
    assert table.of("key_won") == [{"player": "falcon", "key": "red"}]
    assert table.context.scene.session.state.strength == "keen"


def test_a_visit_goes_on_with_its_notes_and_penalties():
    table = SimulatedSession(Start("library", resume=True), piped=True)
    assert "four, seven" in table.type("read my notes for carvings").lower()
    assert "fifteen minutes" in table.type("how long")
    table.type("try bottle on staircase with 54641", "yes")
    assert table.of("lock_opened") == [{"shelf": "staircase"}]


def test_records_and_settings_mean_what_they_did():
    table = SimulatedSession(piped=True)
    assert "one win in one game. Quickest right claim: 1.5 seconds." in table.type("records")
    settings = table.keeper.settings
    assert (settings.speed, settings.terse, settings.voice) == (300, True, "piper")
