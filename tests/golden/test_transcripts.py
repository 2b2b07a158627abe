"""Whole sessions, compared word for word and event for event with the files beside this one.

After a deliberate change, run `pytest tests/golden --record-golden` and read the difference.
"""

import json
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from tests.support.racers import right, state_of, wrong
from tests.support.session import SimulatedSession
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.kiosk import Kiosk
from voice.dialogue.library.export import deal_json
from voice.dialogue.start import Start


def say(table, *lines):
    for line in lines:
        table.say(line)


def wait(table, seconds):
    table.wait(seconds)
    table.finish()


def lone_race():
    table = SimulatedSession(Start("labyrinth", seed=4))
    say(table, "help", "draw", "my keys", "hint", "hint", "list the rooms", "pause", "continue")
    table.say(str(wrong(table)))
    wait(table, 40)
    say(table, "why", "harder rivals", "easier rivals", "score")
    while not state_of(table).winner:
        table.say("continue")
        table.say(str(right(table)))
        wait(table, 3)
    say(table, "where am i", "main menu", "records", "quit", "no", "keeper quit")
    return table


def table_race():
    table = SimulatedSession(Start("labyrinth", seed=7, players=("falcon", "tiger", "dolphin")))
    table.say("draw", finish=False)
    table.wait(12)
    table.say("hint", finish=False)
    table.wait(4)
    table.say("tiger twelve", overlapped=True)
    say(table, "no", "no claim", "dolphin")
    wait(table, 4)
    say(table, "yes", "falcon twelve", "objection", f"falcon {right(table)}")
    wait(table, 3)
    table.say("draw")
    table.say("", "reject", callers=("falcon", "tiger"))
    say(table, "help", "both")
    table.say("five", "confirm", rival="nine")
    say(table, "help", "yes", "repeat", "no", str(right(table, "tiger")))
    wait(table, 3)
    say(table, "draw", "we all pass", "yes", "dolphin is leaving", "yes", "draw")
    table.press("buzzer2")
    table.type(str(right(table, "tiger")), "yes", "my keys", "why", "main menu", "resume", "quit")
    return table


def library():
    deal = deal_json(3, short=True)
    first, second, *rest = deal["shelves"]
    table = SimulatedSession(Start("library", seed=3, short=True))
    say(table, "help", "examine shelf one", "next", "back", "slower", "spell that", "find the clue")
    say(table, first["clue"], "continue", "just the facts", "hint", "second digit is four")
    say(table, "rule that out", "read my notes", "list the clues", "search the desk", "where am i")
    table.press("down", "down", "enter", "right", "left")
    say(table, f"try {second['clue']} on {first['name']} with {first['code']}", "yes", "why")
    say(table, f"try {first['clue']} on {first['name']}", "one", first["code"])
    table.say("hint", "confirm")
    say(table, "no", "help", "yes", "draw a shelf")
    wait(table, 25)
    say(table, f"try {second['clue']} on {second['name']} with {second['code'][::-1]}", "yes")
    say(table, "why", "how long", "main menu", "library", "yes", "draw a shelf", "yes")
    wait(table, 600)
    for shelf in rest:
        say(table, f"try {shelf['clue']} on {shelf['name']} with {shelf['code']}", "yes")
    table.press("down", "enter")
    say(table, "next", "next", "where am i", "read the plates", "try the door")
    say(table, deal["door"]["code"], "yes", "tell the story", "main menu", "records")
    return table


def lesson():
    table = SimulatedSession()
    table.say("yes")
    table.say("twelve")
    for keys in (0, 0, 1, 0):
        say(table, "repeat", "hint", str(table.context.scene.card.solutions[keys]))
    say(table, "help", "no", "practice", "two keys", "walk the card", "north", "open the door")
    say(table, "where am i", "pass", "main menu", "card of the day", "three", "yes")
    say(table, "sound tour", "continue", "back", "cancel")
    return table


def set_up():
    table = SimulatedSession()
    say(table, "no", "settings", "faster", "terse on", "terse off", "natural voice", "no")
    say(table, "labyrinth", "one rival", "change the level", "make it easy", "three players")
    say(table, "where am i", "tiger", "five", "koala two", "undo", "koala six", "rabbit one")
    say(table, "koala", "yes", "koala and tiger", "head start", "team game", "help", "start")
    say(table, "draw", "main menu", "library", "no clock", "short visit", "main menu", "help")
    return table


def kiosk():
    noon = datetime(2027, 1, 1, 12)
    table = SimulatedSession(
        dialogue=Kiosk(KioskConfig(), Random(1), lambda: noon, lambda tally: None)
    )
    say(table, "hey keeper", "twelve", "pass", "help", "lock", "hint", "i give up")
    table.say("whole game", "confirm")
    table.until(lambda: table.told().endswith("still there?"))
    table.finish()
    say(table, "i'm here", "whole labyrinth", "start", "is it saved")
    wait(table, 200)
    return table


def mishearings():
    table = SimulatedSession()
    say(table, "no", *["mumble"] * 4)
    table.say("library", "confirm", rival="labyrinth")
    say(table, "yes", "no", "quit")
    table.say("yes", "confirm")
    table.say("help", finish=False)
    table.wait(3)
    table.say("yes", overlapped=True)
    table.say("records", "confirm")
    wait(table, 8)
    table.say("faster", "confirm")
    say(table, "yes", "no")
    table.type("libary", "gibberish", "yes", "x" * 600, "?", "go back", "go back", "repeat")
    table.press("up", "up", "help", "silence", "escape")
    say(table, "pause", "lesson", "louder", "where am i")
    table.press("down", "enter")
    table.say("rules", finish=False)
    for _ in range(5):
        table.wait(0.2)
        table.cough()
    say(table, "company on", "library", "records", "keeper company off")
    return table


def written_out(table):
    events = (json.dumps(event | {"t": round(event["t"], 1)}) for event in table.events)
    kept = [event for event in events if '"type": "said"' not in event]
    return "\n".join([*table.transcript, "", *kept, ""])


@pytest.mark.parametrize(
    "session", [lone_race, table_race, library, lesson, set_up, kiosk, mishearings]
)
def test_the_session_goes_as_recorded(session, request):
    path, played = Path(__file__).with_name(f"{session.__name__}.txt"), written_out(session())
    if request.config.getoption("--record-golden"):
        path.write_text(played, "utf-8", newline="\n")
        pytest.skip(f"{path.name} was recorded afresh, so nothing was compared")
    assert played == path.read_text("utf-8")
