"""A visitor who has two minutes, and has never heard of the game."""

import pytest

from tests.dialogue.test_kiosk import kiosk, visiting
from voice.app.cli import main
from voice.dialogue.kiosk.config import KioskConfig
from voice.script import Say, spoken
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


def test_a_visitor_who_asks_first_is_answered_before_any_puzzle():
    table = kiosk()
    assert table.type("what is this?").endswith("Would you like to try a puzzle?")
    assert "Count the treasure chests" in table.type("yes")


def test_one_telling_word_in_a_long_line_is_enough():
    table = visiting()
    told = table.type(
        "Goodness, that was quick, and I hadn't agreed; might you be recording all this?"
    )
    assert "No sound and no words are kept" in told
    assert table.type("its his turn now he wants race") == "Shall we leave this, for a race?"
    assert table.type("no").endswith("How many chests can you reach?")
    assert "locked shelf" not in table.type("pass", "i dont fancy that lock thing")
    assert "locked shelf" in table.type("eh? wot i sed was lock innit")


def test_asides_to_a_companion_do_not_hide_a_request():
    table = visiting(**LOCK)
    assert "Now the shelf" in table.type("Ooh, a shelf, Mia! Sit still. Next!")
    first = scene(table).puzzle.code[0]
    assert "Right so far" in table.type(f"Mind your sleeve, love. {first}. Any chance of a hint?")
    assert table.type("Wave to the box and tell it goodbye now love").startswith("Goodbye")


def test_one_thing_on_the_shelf_can_be_asked_for_again():
    table = visiting(**LOCK)
    shelf = table.type("next")
    last = [item.text for item in scene(table).puzzle.shelf[-1] if isinstance(item, Say)][-1]
    told = table.type(f"hm which was {max(last.split(), key=len).strip('.,:')} precisely")
    assert last in told
    assert len(told) < len(shelf)


def test_the_first_releases_lines_keep_their_events():
    table = visiting()
    table.type("pass", "play something else", "lock", "read the shelf")
    assert [(event["intent"], event["text"]) for event in table.of("heard")[-3:]] == [
        ("home", "main menu"),
        ("another", "another library"),
        ("reread", "read the shelf"),
    ]


def test_a_wrong_guess_at_a_visitors_words_ends_with_what_to_do():
    table = visiting()
    table.say("hint", "confirm")
    assert table.say("no").endswith("How many chests can you reach?")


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


@pytest.mark.parametrize(
    "lines",
    [["two of us", "race"], ["pass", "my friend wants to play"], ["lock", "two of us", "race"]],
)
def test_a_friend_is_taken_into_a_race(lines):
    table = visiting()
    table.type(*lines, "falcon 3", "I'm Sam", "sam 2", "draw")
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


def test_a_friend_first_joins_in_the_puzzle_in_hand():
    table = visiting()
    playing = scene(table)
    assert "together" in table.say("two of us")
    assert scene(table) is playing


def test_a_whole_game_is_left_for_another_only_after_a_yes():
    table = visiting()
    table.type("race", "start", "draw")
    assert table.say("help").endswith('To leave this game, say "main menu".')
    assert table.say("short visit").startswith("Shall we leave this, for the library?")
    assert "six locks" in table.say("yes")


def test_there_is_something_harder_and_what_wakes_it_is_heeded():
    table = kiosk()
    table.type("hey keeper, a harder maze")
    assert any(step.late for step in scene(table).card.steps)
    table.say("something easier")
    assert len(scene(table).card.rooms) <= 5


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
