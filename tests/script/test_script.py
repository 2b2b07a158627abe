from itertools import pairwise
from random import Random

import pytest

from voice.script import Pause, Phrasebook, Say, Sound, choices_in, compose, spoken, worded, written


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{x}.", 72, "Seventy-two."),
        ("{x:digits}.", "472", "Four, seven, two."),
        ("{x:chest|chests}.", 1, "One chest."),
        ("{x:chest|chests}.", 3, "Three chests."),
        ("{x:chest|chests}.", 0, "No chests."),
        ("{x:or}?", ["red", "green", "blue"], "Red, green or blue?"),
        ("{x:ordinal}.", 2, "Second."),
    ],
)
def test_values_are_told_in_words(template, value, text):
    assert compose(template, x=value) == (Say(text),)


def test_a_players_text_never_becomes_markup():
    assert compose("Noted: {x}", x="[gong] {x} <<a|b>>") == (Say("Noted: [gong] {x} <<a|b>>"),)


def test_terse_mode_drops_the_prose_and_keeps_the_facts():
    script = compose("<<How dark it is.>> <<To the south, a|A>> skull. [skull] [pause 0.5]")
    assert spoken(worded(script, False)) == "How dark it is. To the south, a skull."
    assert worded(script, True) == (Say("A skull."), Sound("skull"), Pause(0.5))


def test_sounds_have_a_written_form():
    assert written(compose("Listen. [note_low] [pause 1] [note_high]")) == "Listen. [low, high]"


def test_a_stock_line_is_never_worded_the_same_twice_running():
    book = Phrasebook({"hello": ["A.", "B.", "C."]}, Random(0))
    told = [book.render("hello") for _ in range(50)]
    assert all(a != b for a, b in pairwise(told))


def test_every_wording_has_its_turn_before_one_comes_again():
    book = Phrasebook({"hello": [f"{letter}." for letter in "ABCDEFGH"]}, Random(0))
    assert len({book.render("hello") for _ in range(8)}) == 8


@pytest.mark.parametrize(
    ("template", "told"),
    [
        ("{rooms:and:the ~}.", "The Hall and the Well."),
        ("{rooms:,}.", "Hall, Well."),
        ("{n} dark {n:=room|rooms}.", "Two dark rooms."),
    ],
)
def test_articles_and_plurals_come_from_the_template(template, told):
    assert spoken(compose(template, rooms=["Hall", "Well"], n=2)) == told


def test_only_the_templates_own_quotes_make_choices():
    script = compose('{name} won. Say "draw", {games:or:"play ~"}.', name='"Quit"', games=["tag"])
    assert choices_in(script) == ["draw", "play tag"]
