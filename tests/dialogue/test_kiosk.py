from datetime import datetime
from random import Random

import pytest

from tests.support.session import SimulatedSession
from voice.dialogue import protocol
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.kiosk import Kiosk
from voice.dialogue.kiosk.session import Tally

FRIDAY_NOON = datetime(2027, 1, 1, 12)


def kiosk(at=FRIDAY_NOON, counted=None, **options):
    count = (lambda tally: None) if counted is None else counted.append
    return SimulatedSession(dialogue=Kiosk(KioskConfig(**options), Random(1), lambda: at, count))


def visiting(**options):
    table = kiosk(**options)
    table.say("hey keeper")
    return table


def test_it_sleeps_through_talk_and_doubt():
    table = kiosk()
    assert table.say("play the labyrinth") + table.say("hey keeper", "confirm") == ""
    assert table.wait(86_400) == ""
    assert (table.of("listening"), table.of("woke")) == ([{}], [])


@pytest.mark.parametrize(
    "call", [lambda t: t.say("hey keeper"), lambda t: t.press("typing"), lambda t: t.type("x")]
)
def test_it_wakes_to_its_name_or_any_key(call):
    table = kiosk()
    assert "Keeper" in call(table)
    assert table.of("woke") == table.of("listening") == [{}]


def test_its_own_instructions_do_not_wake_it():
    table = SimulatedSession(
        dialogue=Kiosk(KioskConfig(), Random(1), datetime.now, print), finish=False
    )
    table.wait(1.5)
    table.say("hey keeper", overlapped=True)
    assert table.of("woke") == []


def test_within_twenty_seconds_a_passer_by_is_hearing_a_card_with_no_doors():
    table = kiosk()
    woke = table.now
    table.say("hey keeper", finish=False)
    table.until(lambda: "chest" in table.sounds)
    assert table.now - woke < 20
    table.finish()
    assert not any(sound.startswith("door") for sound in table.sounds)


def test_a_visitor_who_leaves_is_warned_and_the_next_starts_afresh():
    table = visiting(idle_seconds=30)
    table.say("faster")
    table.say("quieter")
    table.until(lambda: table.told().endswith("still there?"))
    assert table.of("slept") == []
    table.until(lambda: table.of("slept"))
    assert table.keeper.settings == KioskConfig().settings()
    table.say("hey keeper")
    assert table.keeper.settings == KioskConfig().settings()
    assert table.say("go back") == "That was the earliest message."


def test_a_visitor_who_answers_the_warning_plays_on():
    table = visiting(idle_seconds=30, games=("library",))
    table.say("next")
    where = table.say("where am i")
    table.until(lambda: table.told().endswith("still there?"))
    table.finish()
    table.say("i'm still here")
    table.wait(25)
    assert table.say("where am i") == where
    assert table.of("slept") == []


@pytest.mark.parametrize("lines", [[], ["pause"], ["main menu", "whole game", "start", "draw"]])
def test_neither_chatter_nor_rivals_nor_a_pause_keep_it_awake(lines):
    table = visiting(idle_seconds=30)
    table.type(*lines)
    for _ in range(150):
        table.say("chatter", finish=False)
        table.wait(2)
    assert table.of("slept") == [{}]


def test_a_visitor_cannot_quit_it_change_its_settings_or_leave_a_trace(home):
    table = visiting(loudest=8, quietest=6)
    table.type(*["louder"] * 5)
    assert table.keeper.settings.speech_volume == 8
    table.type(*["quieter"] * 5)
    assert table.keeper.settings.speech_volume == 6
    table.type("company mode", "natural voice", "yes", "settings", "resume", "records")
    assert (table.keeper.settings.company, table.keeper.settings.voice) == (False, "system")
    table.type("main menu", "whole library", "start", "quit")
    assert (table.of("slept"), table.ended) == ([{}], False)
    assert list(home.iterdir()) == []
    table.close()
    assert table.ended


def test_only_the_operators_games_are_offered():
    table = visiting(games=("library",))
    assert "maze" not in table.type("main menu", "help")
    assert "isn't on offer" in table.type("whole labyrinth")


@pytest.mark.parametrize(
    ("opens", "closes", "hour", "is_open"),
    [
        ("9:00", "5 pm", 12, True),
        ("9", "17.00", 17, False),
        ("1:30PM", "24:00", 13, False),
        ("20:00", "2 am", 1, True),
        ("20:00", "2 am", 3, False),
        ("0:00", "0:00", 0, True),
    ],
)
def test_opening_hours(opens, closes, hour, is_open):
    table = visiting(at=FRIDAY_NOON.replace(hour=hour), opens=opens, closes=closes)
    assert bool(table.of("woke")) == is_open


def test_when_closed_it_says_when_to_come_back_and_does_not_chime():
    table = kiosk(days=("monday",), opens="9:30", closes="17:00", chime_seconds=20)
    assert table.say("hey keeper").endswith("on Monday, from 9:30 in the morning.")
    table.wait(100)
    assert "beacon" not in table.sounds


def test_the_chime_sounds_only_while_it_sleeps():
    table = kiosk(chime_seconds=20, idle_seconds=600)
    table.wait(100)
    assert table.sounds.count("beacon") == 5
    table.say("hey keeper")
    table.wait(100)
    assert table.sounds.count("beacon") == 5


def test_a_visit_is_counted_without_its_words():
    counted = []
    table = visiting(counted=counted)
    table.say("chatter")
    table.say("help", "confirm")
    table.say("yes")
    table.close()
    assert counted == [Tally(understood=1, doubted=1, not_understood=1)]


def test_a_fault_while_it_sleeps_is_reported():
    table = kiosk()
    table.deliver(protocol.Fault("sound"))
    table.deliver(protocol.Recovered("sound"))
    assert table.of("fault") == table.of("recovered") == [{"part": "sound"}]
