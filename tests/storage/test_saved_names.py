"""Saved field names, tags and choices are released, and no rename in the code may change one."""

from pathlib import Path

from tests.storage.saved_names import names_in
from voice.app.visit_counts import DayCounts
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.labyrinth.save import SHAPE as LABYRINTH
from voice.dialogue.library.save import SHAPE as LIBRARY
from voice.dialogue.settings import Settings
from voice.dialogue.store import Result

KINDS = {
    "labyrinth.deal": LABYRINTH.opening,
    "labyrinth.move": LABYRINTH.entry,
    "library.deal": LIBRARY.opening,
    "library.move": LIBRARY.entry,
    "record": Result,
    "settings": Settings,
    "kiosk": KioskConfig,
    "visits": DayCounts,
}
NOW = {name: must for path, kind in KINDS.items() for name, must in names_in(kind, path).items()}
RELEASED = set((Path(__file__).parent / "samples" / "format-1-names.txt").read_text().splitlines())


def test_every_released_name_is_still_read():
    assert sorted(RELEASED - set(NOW)) == []


def test_a_field_added_to_a_released_struct_has_a_default():
    structs = {name.rpartition(".")[0] for name in RELEASED}
    required = {name for name, must in NOW.items() if must and name.rpartition(".")[0] in structs}
    assert sorted(required - RELEASED) == []
