"""An expedition card, as it is told. Saves hold these, so fields are fixed."""

from typing import Literal

from msgspec import Struct

from voice.script import Script

AnswerForm = Literal["number", "room", "colour"]


class Clause(Struct, frozen=True, omit_defaults=True):
    """One fact of a card, with the rooms that it is about.

    If `told` leans on the clause before it, as "from there" does, `alone` names both ends.
    """

    rooms: tuple[str, ...]
    told: Script
    alone: Script = ()


class ExpeditionCard(Struct, frozen=True):
    """`kind` lists its ideas. `answer` is a number in figures, a room's name or a key's colour."""

    kind: tuple[str, ...]
    rooms: tuple[str, ...]
    clauses: tuple[Clause, ...]
    question: Script
    form: AnswerForm
    answer: str
    hints: tuple[Script, ...]
    explanation: Script
    keys: Script = ()  # All that the reading says of keys and levers.

    @property
    def reading(self) -> Script:
        return tuple(item for clause in self.clauses for item in clause.told)

    def about(self, room: str) -> Script:
        """All that the reading said of a room, each clause with both its ends."""
        return tuple(item for c in self.clauses if room in c.rooms for item in c.alone or c.told)
