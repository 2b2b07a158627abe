"""Read-backs, doubt and words that were not understood."""

import pytest

from tests.support.fixture_scene import fixture_scene, until_said
from tests.support.session import SimulatedSession


def asked():
    table, log = fixture_scene()
    table.say("practice")
    return table, log


@pytest.mark.parametrize(
    ("answer", "logged"),
    [("yeah", "yes"), ("nope", "no"), ("never mind", "no"), ("records", "dropped")],
)
def test_a_question_closes_once_and_a_stray_yes_does_nothing(answer, logged):
    table, log = asked()
    table.say(answer)
    table.say("yes")
    assert "No question" in table.type("yes")
    assert log == [logged]


@pytest.mark.parametrize("line", ["help", "repeat", "where am i", "continue", "gibberish"])
def test_asking_about_a_question_leaves_it_open_and_last(line):
    table, log = asked()
    assert table.type(line).endswith("Shall I?")
    table.type("yes")
    assert log == ["yes"]


def test_a_question_stops_the_clock_and_lapses():
    table, log = asked()
    before = table.context.clock.played
    table.wait(29)
    assert (table.context.clock.played, log) == (before, [])
    table.wait(2)
    table.say("yes")
    assert log == ["dropped"]


def test_a_quick_yes_over_the_end_of_the_question_counts():
    table, log = fixture_scene()
    table.say("practice", finish=False)
    until_said(table, "Shall I?")
    table.say("yes", overlapped=True)
    assert log == ["yes"]


def test_a_yes_over_the_start_of_a_read_back_costs_nothing_until_said_again():
    table, log = fixture_scene()
    table.say("practice", finish=False)
    until_said(table, "This is costly.")
    assert table.say("yes", overlapped=True).endswith("Shall I?")
    assert log == []
    table.say("yes")
    assert log == ["yes"]


def test_a_doubtful_yes_is_asked_for_again():
    table, log = asked()
    assert table.say("yes", "confirm").endswith("Shall I?")
    assert log == []


def test_a_doubt_names_both_meanings_then_falls_back_on_yes_or_no():
    table, _ = fixture_scene()
    assert table.say("records", "confirm", rival="lesson") == "Records, or lesson?"
    assert table.say("records", "confirm", rival="lesson") == "Did you say records?"
    assert table.say("yes") == "No records."


def test_a_yes_to_a_doubt_is_not_a_yes_to_the_read_back_behind_it():
    table, log = asked()
    table.say("faster", "confirm")
    table.say("yes")
    assert (table.keeper.settings.speed, log) == (200, [])
    table.say("yes")
    assert log == ["yes"]


@pytest.mark.parametrize("ending", [lambda table: table.say("no"), lambda table: table.wait(15)])
def test_a_mistaken_doubt_brings_the_read_back_back(ending):
    table, log = asked()
    table.say("records", "confirm")
    assert ending(table).endswith("Shall I?")
    table.say("yes")
    assert log == ["yes"]


def test_chatter_that_sounds_like_commands_draws_two_questions_and_no_more():
    table, _ = fixture_scene()
    table.wait(60)
    replies = []
    for _ in range(30):
        replies.append(table.say("records", "confirm") + table.say("the weather") + table.wait(20))
    assert len([reply for reply in replies if reply]) == 2


def test_words_for_the_keeper_get_a_prompt_then_examples_then_a_simpler_way_then_other_ears():
    table, _ = fixture_scene()
    replies = [table.say("mumble", addressed=True) for _ in range(5)]
    assert "lesson" not in replies[0]
    assert 'Say "lesson"' in replies[1]
    assert "arrow keys" in replies[2]
    assert "change recogniser" in replies[4]


def test_company_mode_needs_the_keepers_name_except_for_answers_and_typing():
    table, log = fixture_scene()
    table.say("company mode")
    assert table.say("records") == table.say("records", "confirm") == table.say("chatter") == ""
    assert table.say("keeper records") == table.type("records") == "No records."
    table.say("keeper practice")
    table.say("yes")
    assert log == ["yes"]


def test_a_spoken_quit_is_checked_and_a_typed_one_is_not():
    table = SimulatedSession()
    table.say("quit")
    table.say("no")
    assert not table.ended
    table.say("quit")
    assert "Goodbye" in table.say("yes")
    assert table.ended
    typed = SimulatedSession()
    typed.type("QUIT")
    assert typed.ended


def test_a_mistyped_line_gets_did_you_mean():
    table, _ = fixture_scene()
    assert table.type("recrods") == "Did you mean records?"
    assert table.type("yes") == "No records."


def test_an_overlong_line_is_refused_with_the_limit():
    table, _ = fixture_scene()
    assert "five hundred characters" in table.type("records " * 10_000)


def test_each_line_gives_one_heard_event():
    table, _ = fixture_scene()
    table.type("Records!", "wibble")
    table.say("lesson")
    assert table.of("heard") == [
        {"text": "records", "verdict": "accept", "intent": "records", "source": "keys"},
        {"text": "wibble", "verdict": "reject", "intent": None, "source": "keys"},
        {"text": "lesson", "verdict": "accept", "intent": "lesson", "source": "voice"},
    ]


def test_arrows_enter_and_escape_work_a_menu():
    table, log = fixture_scene()
    assert table.press("enter") == "Lesson."
    assert table.press("down", "up") == "Help. Lesson."
    assert table.press("enter").startswith("One fish.")
    table.type("practice")
    table.press("escape")
    table.type("practice")
    table.press("down", "enter")
    assert log == ["no", "yes"]
