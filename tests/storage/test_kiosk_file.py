"""The operator's file, as people write it, and what the kiosk then says."""

from datetime import datetime
from random import Random

import pytest

from tests.support.session import SimulatedSession
from voice.dialogue.kiosk.config import DAYS, KioskConfig
from voice.dialogue.kiosk.kiosk import Kiosk
from voice.script import spoken
from voice.storage import read_options

FRIDAY = datetime(2027, 1, 1)


@pytest.fixture
def read(home):
    def read(text):
        (home / "kiosk.toml").write_text(text, encoding="utf-8")
        options = read_options(home / "kiosk.toml", KioskConfig, "the kiosk file")
        return options.values, " ".join(map(spoken, options.complaints))

    return read


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("monday; tuesday", DAYS[:2]),
        ('"monday"; "tuesday"', DAYS[:2]),
        ('["Mon","Tue"]', DAYS[:2]),
        ("Mondays & Tues.", DAYS[:2]),
        ("monday tuesday", DAYS[:2]),
        ("Mon-Fri", DAYS[:5]),
        ("Mon. \u2013 Fri.", DAYS[:5]),
        ("monday\u00a0to\u00a0friday", DAYS[:5]),
        ("weekdays", DAYS[:5]),
        ('[\n"mon to thurs", # Not late.\n"fri"]', DAYS[:5]),
        ("sat-mon", ("monday", "saturday", "sunday")),
        ("every day", DAYS),
    ],
)
def test_days(read, text, days):
    assert read(f"days = {text}") == (KioskConfig(days=days), "")


@pytest.mark.parametrize("text", ["library; labyrinth", "the library / the labyrinth"])
def test_games(read, text):
    assert read(f"games = {text}") == (KioskConfig(games=("library", "labyrinth")), "")


@pytest.mark.parametrize(
    ("opens", "closes", "first", "last"),
    [
        ("9", "5", 9, 16),
        ("9:00", "5:00", 9, 16),
        ("1", "5", 13, 16),
        ("6 pm", "11", 18, 22),
        ("0900", "1700", 9, 16),
        ("9:00:00 AM", "5 p.m.", 9, 16),
        ("9\u00a0am", "5\u202fPM", 9, 16),
        ("noon", "midnight", 12, 23),
        ("9h", "12 noon", 9, 11),
        ("1 am", "05:00", 1, 4),
    ],
)
def test_hours(read, opens, closes, first, last):
    house, complaints = read(f"opens = {opens}\ncloses = {closes}")
    open_at = [hour for hour in range(24) if house.is_open(FRIDAY.replace(hour=hour))]
    assert (open_at, complaints) == (list(range(first, last + 1)), "")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("days = monday; tusday", "after the semicolon"),
        ("opens = 9;30", "after the semicolon"),
        ("speed = 200; volume = 5", "after the semicolon"),
        ("days = not monday", "Wednesday, Thursday, Friday, Saturday and Sunday."),
        ("days = monday, tuesday, wednesday, thursday, fryday", "wednesday, thursday,"),
        ("closes = 25:00", "must be a time"),
        ("closes = 13 am", "must be a time"),
    ],
)
def test_what_is_not_understood_is_named_in_whole_words(read, line, words):
    assert words.lower() in read(line)[1].lower()


def kiosk(hour, **options):
    return SimulatedSession(
        dialogue=Kiosk(KioskConfig(**options), Random(1), lambda: FRIDAY.replace(hour=hour), print)
    )


def test_a_guess_at_the_hours_is_said():
    told = kiosk(8, opens="9", closes="5").told()
    assert "from 9 in the morning to 5 in the afternoon" in told
    assert "hours" not in kiosk(8, opens="9", closes="17").told()


@pytest.mark.parametrize(
    ("hour", "options", "words"),
    [
        (8, {"opens": "9:00", "closes": "17:00"}, "today, from 9 in the morning."),
        (18, {"opens": "12:00", "closes": "17:00"}, "tomorrow, from noon."),
        (18, {"opens": "0:00", "closes": "17:00"}, "after midnight."),
        (18, {"days": ("monday",)}, "on Monday."),
        (22, {"days": ("friday",), "opens": "19:00", "closes": "21:00"}, "next Friday, from 7"),
    ],
)
def test_a_closed_kiosk_says_when_to_come_back(hour, options, words):
    assert f"Come back {words}" in kiosk(hour, **options).say("hey keeper")
