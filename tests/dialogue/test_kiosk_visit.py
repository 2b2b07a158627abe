"""A visitor who has two minutes, and has never heard of the game."""

import pytest

from tests.dialogue.test_kiosk import kiosk, visiting
from voice.app.cli import main
from voice.dialogue.kiosk.config import KioskConfig
from voice.script import spoken
from voice.storage import read_options

LOCK = {"games": ("library",)}


def scene(table):
    return table.keeper.session.keeper.context.scene


@pytest.mark.parametrize("lines", [[], ["pass"], ["lock"], ["race", "start"], ["short visit"]])
def test_it_says_what_it_is_anywhere_and_then_where_we_were(lines):
    table = visiting()
    table.type(*lines)
    where = table.say("where am i")
    told = table.say("what is this thing")
    assert told.startswith("This is Lanternless")
    assert told.endswith(where)


def test_a_lock_is_read_in_steps_and_nobody_is_left_waiting():
    table = visiting(**LOCK)
    assert table.told().endswith('Say "next" to hear the shelf.')
    assert "Now the shelf" not in table.wait(5)
    assert "Now the shelf" in table.wait(2)


def test_a_lock_opens_digit_by_digit_and_a_wrong_one_costs_nothing():
    table = visiting(**LOCK)
    first, *rest = scene(table).puzzle.code
    table.say("next")
    assert table.say(first).endswith("What's the second digit?")
    assert table.say("zero").endswith("What's the second digit?")
    for digit in rest:
        table.say(digit)
    assert len(table.of("lock_opened")) == 1


def test_a_whole_code_opens_it_at_any_step():
    table = visiting(**LOCK)
    assert "It opens" in table.say(scene(table).puzzle.code)


@pytest.mark.parametrize("lines", [[], ["pass"], ["lock"]])
def test_a_friend_is_taken_into_a_race(lines):
    table = visiting()
    table.type(*lines, "my friend wants to play", "falcon 3", "I'm Sam", "sam 2", "draw")
    state = scene(table).session.state
    assert (state.people, state.setup.level, state.round.live) == (
        ["falcon", "tiger"],
        "easy",
        True,
    )


def test_a_friend_joins_a_race_or_the_library_without_ending_it():
    table = visiting()
    table.type("race", "start", "can we play together", "tiger 2")
    assert scene(table).session.state.people == ["falcon", "tiger"]
    table.type("main menu", "short visit", "start")
    playing = scene(table)
    assert "together" in table.type("two of us")
    assert scene(table) is playing


def test_a_whole_library_is_the_short_visit():
    table = visiting()
    assert "seventy-five" not in table.type("whole library", "start")
    assert len(scene(table).session.state.deal.shelves) == 6


@pytest.mark.parametrize("words", ["goodbye", "see you", "sorry gotta go", "no thanks"])
def test_a_goodbye_between_games_needs_no_second_word(words):
    table = visiting()
    table.say("pass")
    assert table.say(words).startswith("Goodbye")
    assert table.of("slept") == [{}]


def test_the_operators_lines_stay_text_and_frame_every_visit():
    table = kiosk(
        welcome="Welcome to [gong] {hall}.", farewell="Mind <<the>> stairs.", idle_seconds=5
    )
    assert "Welcome to [gong] {hall}." in table.say("hey keeper")
    assert table.say("goodbye").endswith("Mind <<the>> stairs.")
    table.say("hey keeper")
    assert table.wait(60).endswith("Goodbye, then. Mind <<the>> stairs.")


@pytest.mark.parametrize(
    ("line", "welcome"),
    [
        ('"St Mary\'s; room #2" # Ours.', "St Mary's; room #2"),
        ('"Try the \\"maze\\"" ; ours', 'Try the "maze"'),
        ("\u201cIt\u2019s open\u201d", "It\u2019s open"),
        ("Hello; it's Tuesday: come in!", "Hello; it's Tuesday: come in!"),
    ],
)
def test_a_welcome_is_read_as_it_was_written(home, line, welcome):
    (home / "kiosk.toml").write_text(f"welcome = {line}", encoding="utf-8")
    options = read_options(home / "kiosk.toml", KioskConfig, "the kiosk file")
    assert (options.values.welcome, options.complaints) == (welcome, [])


def test_a_welcome_that_is_too_long_is_named(home):
    (home / "kiosk.toml").write_text(f"welcome = {'so long ' * 26}")
    (complaint,) = read_options(home / "kiosk.toml", KioskConfig, "the kiosk file").complaints
    assert "two hundred characters" in spoken(complaint)


@pytest.mark.parametrize(
    ("installed", "file", "voice"),
    [(True, "", "piper"), (False, "", "system"), (True, "voice = system", "system")],
)
def test_it_uses_the_natural_voice_if_that_is_installed(home, monkeypatch, installed, file, voice):
    (home / "kiosk.toml").write_text(file)
    used = []
    monkeypatch.setattr("voice.speaking.is_installed", lambda name: installed)
    monkeypatch.setattr(
        "voice.app.commands.kiosk.run_dialogue", lambda it, **_: used.append(it.settings.voice) or 0
    )
    main(["kiosk"])
    assert used == [voice]
