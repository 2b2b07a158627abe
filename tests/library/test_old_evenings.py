"""An evening saved with nothing but prose plays on as it did, to its own door and ending."""

import os
import shutil
from pathlib import Path

import pytest

from tests.library.visits import finish, open_all, state
from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.script import spoken, written

SAVES = Path(__file__).parents[1] / "storage" / "samples" / "format-1-whole-home" / "saves"


@pytest.fixture
def table():
    shutil.copytree(SAVES, Path(os.environ["LANTERNLESS_HOME"]) / "saves")
    return SimulatedSession(Start("library", resume=True), piped=True)


@pytest.mark.long
def test_its_shelves_come_in_parts_and_its_clues_are_searched_for(table):
    parted = 0
    while not state(table).at_door:
        if not state(table).open:
            table.type("draw a shelf", "yes")
        shelf = state(table).open[0]
        clue = state(table).deal.clue(shelf.clue)
        told = table.type(f"examine {shelf.name}")
        assert written(shelf.reading[0]) in told
        assert written(clue.reading[0]) not in told
        if len(shelf.reading) > 1:
            parted += 1
            assert "for more" in told
            assert "more to hear" in table.type(f"examine {clue.name}", "read it all")
        assert written(clue.look) in table.type("find the clue")
        assert written(clue.look) in table.type(f"which clues mention {shelf.motif}")
        table.type(f"examine {clue.name}", f"try {shelf.code}", "yes")
    assert parted


def test_next_walks_every_road_and_the_steps_spell_the_doors_code(table):
    open_all(table)
    door = state(table).deal.door
    assert spoken(door.reading) in table.type("examine the door")
    told = table.type(f"follow the {door.emblems[0]}", *["next"] * 17)
    *roads, rest = told.split("There ends the road")
    assert "When you have the code" in rest
    ending = finish(table, "".join(str(road.count("[footstep]")) for road in roads))
    assert state(table).door_right
    assert "And she blows the lantern out." in ending
    told = table.type("tell the story", "read it all")
    assert all(spoken(shelf.plate.story) in told for shelf in state(table).deal.shelves)
