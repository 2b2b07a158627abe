"""Files of natural lines: the moment that each stands for, and what it should mean."""

import csv
from dataclasses import dataclass
from pathlib import Path
from random import Random

from voice.dialogue import seeds
from voice.dialogue.core.grammar_contexts import live
from voice.dialogue.hear_contexts import CONTEXTS
from voice.dialogue.labyrinth.grammar_contexts import BETWEEN, CALL_SIGNS, SHOUT, race
from voice.dialogue.labyrinth.set_up import RaceSetUp
from voice.language import GrammarContext, Intent, grammar_for, words_of

TALK = "-"
_TABLE = race(CALL_SIGNS[:3])
SITUATIONS = {
    "menu": live(GrammarContext.of("home", "labyrinth_table", **seeds.name_words())),
    "setup": live(RaceSetUp.grammar_context),
    "hunt": CONTEXTS["claim"],
    "race": live(_TABLE.over(SHOUT)),
    "between": live(BETWEEN.over(_TABLE)),
    "library": GrammarContext.of(lock_length=["3"]).over(CONTEXTS["table"]),
    "code": CONTEXTS["code"],
    "confirm": CONTEXTS["confirm"],
    "kiosk": live(GrammarContext.of("kiosk", "confirm"), public=True),
}
# Plain wordings that the Keeper treats alike in these situations.
_SAME = {
    "read the card": "repeat",
    "read it again": "repeat",
    "continue": {"menu": "resume", "between": "draw"},
    "cancel": {"confirm": "no"},
    "yes": {"kiosk": "another"},
    "status": {"hunt": "score", "race": "score", "between": "score", "library": "what's left"},
}


@dataclass(frozen=True)
class Line:
    """`meant` holds each request's effect, and is empty for table talk."""

    situation: str
    text: str
    meant: tuple[str, ...]

    @property
    def grammar_context(self) -> GrammarContext:
        return SITUATIONS[self.situation]


def effect(intent: Intent, situation: str) -> str:
    """What a request comes to, the same for "examine the clocks" and "the clocks"."""
    text = intent.text
    if intent.name in ("name", "examine"):
        return "examine " + " ".join(value for _, value in intent.slots)
    if intent.name in ("try", "try_code", "code") and [slot for slot, _ in intent.slots] == [
        "code"
    ]:
        return f"try {intent['code']}"
    if intent.name == "table" and len(intent.slots) == 1:
        return f"add {text}"
    if intent.name == "my_claim":
        return text.removeprefix("claim ")
    same = _SAME.get(text, text)
    return same if isinstance(same, str) else same.get(situation, text)


def read_lines(path: Path) -> list[Line]:
    """Names are dealt to `{room}`, `{shelf}` and `{clue}` in a fixed order."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    rng, lines = Random(0), []
    for number, row in enumerate(rows, 2):
        situation, text, means = (row.get(key) for key in ("situation", "line", "means"))
        if situation not in SITUATIONS or not text or not means:
            raise ValueError(
                f"line {number} of {path} needs a known situation, a line and a meaning"
            )
        for slot in ("room", "shelf", "clue"):
            names = dict(SITUATIONS[situation].names).get(slot) or (("kitchen", "kitchen"),)
            name = rng.choice(sorted({value for _, value in names})).lower()
            text, means = (part.replace(f"{{{slot}}}", name) for part in (text, means))
        plain = [] if means.strip() == TALK else means.split(";")
        intents = [grammar_for(SITUATIONS[situation]).parse(words_of(part)) for part in plain]
        if not all(intents):
            raise ValueError(f"line {number} of {path} means {means!r}, which is no command there")
        meant = tuple(sorted(effect(intent, situation) for intent in intents if intent))
        lines.append(Line(situation, text, meant))
    if not lines:
        raise ValueError(f"{path} has no lines under its header")
    return lines
