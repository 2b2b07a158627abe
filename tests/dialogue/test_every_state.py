"""Wherever the player is, help, repeat, "where am I?" and a way out all work."""

import pytest

from tests.support.prompts import examples
from tests.support.states import STATES, reach
from voice.dialogue.menus.main_menu import MainMenu
from voice.language import grammar_for, words_of
from voice.language.files import GRAMMARS


@pytest.mark.parametrize("name", STATES)
def test_help_repeat_where_and_a_way_out(name):
    table = reach(name)
    for asked in ("more help", "help"):
        offered = examples(table.say(asked))
        grammar = grammar_for(table.keeper.grammar_context)
        assert offered
        assert [line for line in offered if not grammar.parse(words_of(line))] == []
    where = table.say("where am i")
    assert where
    assert table.say("repeat").endswith(where.rpartition(". ")[2])
    assert table.type("main menu")
    assert STATES[name][0] is None or isinstance(table.context.scene, MainMenu)
    table.type("quit")
    assert table.ended or table.of("slept")


def test_the_states_cover_every_grammar_file(tmp_path, monkeypatch):
    live = set()
    for name in STATES:
        monkeypatch.setenv("LANTERNLESS_HOME", str(tmp_path / name))
        live |= set(reach(name).keeper.grammar_context.files)
    never_in_dialogue = {"asleep", "numbers", "phrases", "questions"}
    assert live == {path.stem for path in GRAMMARS.glob("*.toml")} - never_in_dialogue
