"""An offer waits for a break after a success, and an announced download can be declined."""

import pytest

from tests.support.session import SimulatedSession
from voice.dialogue.protocol import Announcement, Offer
from voice.dialogue.start import Start
from voice.script import Say


def offer(table, name="tea"):
    answers = []
    table.deliver(
        Offer((Say(f"Some {name}?"),), (Say("Coming."),), (Say("Fine."),), answers.append)
    )
    return answers


def win_a_card(table):
    """In practice, where a wrong number costs nothing."""
    table.type("no", "practice")
    for number in range(1, 10):
        if not table.of("card_won"):
            table.type(str(number))
    assert table.of("card_won")


@pytest.mark.parametrize(
    ("reply", "expected"), [("yes", True), ("no", False), ("practice", False), (None, False)]
)
def test_it_comes_once_at_the_first_break_after_a_success(reply, expected):
    table = SimulatedSession()
    tea, cake = offer(table), offer(table, "cake")
    win_a_card(table)
    assert "Some" not in table.told()
    assert table.type("main menu").endswith("Some tea?")
    table.say(reply) if reply else table.wait(60)
    table.type("main menu")
    assert (tea, cake, table.told().count("Some ")) == ([expected], [], 1)


def test_a_pipe_gets_none():
    table = SimulatedSession(piped=True)
    offer(table)
    win_a_card(table)
    table.type("main menu")
    assert "Some" not in table.told()


def test_escape_declines_an_announcement_and_then_is_itself_again():
    table, calls = SimulatedSession(Start("library", seed=1)), []
    words = (Say("Fetching."),)
    table.deliver(Announcement(words, lambda: calls.append("told"), lambda: not calls.append("no")))
    assert calls == []
    table.finish()
    assert table.press("escape") == ""
    assert table.press("escape") != ""
    assert calls == ["told", "no"]
