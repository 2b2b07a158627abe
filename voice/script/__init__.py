"""What is told: sentences, sounds, pauses and marks. Audio and written text both derive from it."""

from voice.script.items import Item, Mark, Pause, Say, Script, Sound, choices_in, spoken_by, worded
from voice.script.markup import compose
from voice.script.phrasebook import Phrasebook, read_content
from voice.script.written import spoken, written

__all__ = [
    "Item",
    "Mark",
    "Pause",
    "Phrasebook",
    "Say",
    "Script",
    "Sound",
    "choices_in",
    "compose",
    "read_content",
    "spoken",
    "spoken_by",
    "worded",
    "written",
]
