"""Every state of the dialogue, and the lines that lead to it."""

from datetime import datetime
from random import Random

from tests.support.explorers import skip_to
from tests.support.session import SimulatedSession
from voice.dialogue.expedition import entry as expedition_entry
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.kiosk import Kiosk
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.library.export import deal_json
from voice.dialogue.start import Start

ALONE = Start("labyrinth", seed=1, players=("falcon",))
THREE = Start("labyrinth", seed=1, players=("tiger", "falcon", "koala"))
FAMILY = Start("labyrinth", seed=1, players=("tiger", "falcon"), adults=("tiger",))
LIBRARY = Start("library", seed=3, short=True)
DEAL = deal_json(3, short=True)
SHELF = DEAL["shelves"][0]
IN_HAND = [f"examine {SHELF['name']}", f"examine {SHELF['clue']}"]
WORKED = next(
    (seed, shelf["name"])
    for seed in range(20)
    for shelf in deal_json(seed, short=False)["shelves"][:4]
    if shelf["moves"]
)
DOOR = [
    line
    for s in DEAL["shelves"]
    for line in (f"try {s['clue']} on {s['name']} with {s['code']}", "yes")
]
WON = [
    line
    for card, keys in zip(deck(1, "normal"), (0, 0, 1, 2, 3), strict=False)
    for line in ("draw", f"falcon {card.solutions[keys]}", "yes")
]
EXPEDITION = Start("expedition", seed=1)
JOINED = ["labyrinth", "two players", "tiger five", "koala two"]


def clash(table):
    table.say("", "reject", callers=("tiger", "koala"))


def doubt(words):
    return lambda table: table.say(words, "confirm")


def wait_for_a_question(table):
    table.until(lambda: table.told().endswith("?"))
    table.finish()


def begin_another_expedition(table):
    expedition_entry.begin(table.context, EXPEDITION)
    table.finish()


STATES = {
    "first greeting": (Start(), []),
    "main menu": (Start(), ["no"]),
    "paused": (ALONE, ["draw", "pause"]),
    "did you say": (Start(), ["no", doubt("library")]),
    "offer of a voice": (Start(), ["no", "natural voice"]),
    "asked about quitting": (ALONE, [lambda table: table.say("quit")]),
    "sound tour": (Start(), ["sound tour"]),
    "lesson": (Start(), ["yes"]),
    "lesson over": (Start(), ["yes", *["pass"] * 4]),
    "lesson over, unanswered": (Start(), ["yes", *["pass"] * 4, "stop talking"]),
    "practice": (Start(), ["practice"]),
    "walking": (Start(), ["practice", "walk the card"]),
    "card of the day": (Start(), ["card of the day"]),
    "giving up the day's card": (Start(), ["card of the day", "pass"]),
    "labyrinth set-up": (Start(), ["labyrinth"]),
    "joining": (Start(), JOINED[:3]),
    "rehearsing a name": (Start(), ["two of us", "I'm Anna"]),
    "any children": (Start(), JOINED),
    "who are adults": (Start(), [*JOINED, "koala", "yes"]),
    "table set-up": (Start(), [*JOINED, "koala", "no"]),
    "before a card": (THREE, []),
    "lone hunt": (ALONE, ["draw"]),
    "race": (THREE, ["draw"]),
    "countdown": (THREE, ["draw", "koala"]),
    "did you claim": (THREE, ["draw", "koala", wait_for_a_question]),
    "objection": (THREE, ["draw", "koala five"]),
    "doubted claim": (THREE, ["draw", doubt("koala five")]),
    "clash": (THREE, ["draw", clash]),
    "who said": (THREE, ["draw", "five"]),
    "appeal": (THREE, ["draw", "koala twelve", "yes", "you misheard me"]),
    "latecomer": (THREE, ["add a player"]),
    "latecomer's age": (FAMILY, ["add a player", "rabbit two"]),
    "all pass": (THREE, ["draw", "we all pass"]),
    "between cards": (ALONE, WON[:3]),
    "race over": (ALONE, WON),
    "saved or new": (ALONE, [*WON[:3], "main menu", "labyrinth"]),
    "saved games": (ALONE, [*WON[:3], "main menu", "saved games"]),
    "expedition": (EXPEDITION, []),
    "second expedition": (EXPEDITION, ["next", begin_another_expedition]),
    "expedition card": (EXPEDITION, ["next"]),
    "team's card": (EXPEDITION, ["we are a team", "next"]),
    "between expedition cards": (EXPEDITION, ["next", "pass"]),
    "card that asks for a room": (EXPEDITION, [skip_to(6), "next"]),
    "card that asks for a key": (EXPEDITION, [skip_to(30), "next"]),
    "expedition over": (EXPEDITION, [skip_to(35), *["next", "pass"] * 3]),
    "library set-up": (Start(), ["library"]),
    "library": (LIBRARY, []),
    "shelf in hand": (LIBRARY, IN_HAND[:1]),
    "both in hand": (LIBRARY, IN_HAND),
    "which shelf": (LIBRARY, ["try four seven"]),
    "after a hint": (LIBRARY, [*IN_HAND, "hint"]),
    "which code": (LIBRARY, [*IN_HAND, "try"]),
    "read-back": (LIBRARY, [*IN_HAND, f"try {SHELF['code']}"]),
    "extra shelf": (LIBRARY, ["draw a shelf"]),
    "lock of the day": (Start(), ["lock of the day"]),
    "lock to work": (Start("library", seed=WORKED[0]), [f"examine {WORKED[1]}"]),
    "gentle rules": (LIBRARY, ["gentle rules"]),
    "door": (LIBRARY, DOOR),
    "door's code": (LIBRARY, [*DOOR, "try the door"]),
    "escaped": (LIBRARY, [*DOOR, f"try the door with {DEAL['door']['code']}", "yes"]),
    "kiosk card": (None, ["hey keeper"]),
    "kiosk menu": (None, ["hey keeper", "pass"]),
    "kiosk lock": (None, ["hey keeper", "pass", "lock"]),
    "kiosk warning": (None, ["hey keeper", wait_for_a_question]),
}


def reach(name):
    start, steps = STATES[name]
    kiosk = None if start else Kiosk(KioskConfig(), Random(1), datetime.now, lambda tally: None)
    table = SimulatedSession(start, dialogue=kiosk)
    for step in steps:
        step(table) if callable(step) else table.type(step)
    assert all(
        event["verdict"] == "accept" for event in table.of("heard") if event["source"] == "keys"
    )
    return table
