"""The moments of play in which `lanternless hear` listens."""

from voice.dialogue.core.grammar_contexts import live
from voice.dialogue.labyrinth.grammar_contexts import lone_hunt, race
from voice.dialogue.library.grammar_contexts import code, table

CONTEXTS = {
    "claim": live(lone_hunt()),
    "race": live(race()),
    "table": live(table()),
    "code": live(code()),
    "confirm": live(table(), asking=True),
}
