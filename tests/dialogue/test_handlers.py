"""Every intent of the grammars has a handler where it is live, and every handler an intent."""

import ast
from pathlib import Path

import pytest

import voice.dialogue
from tests.support.states import STATES, reach
from voice.dialogue.core import find_handler
from voice.language.files import GRAMMARS, read_file

DIALOGUE = Path(voice.dialogue.__file__).parent


def intents_of(files):
    return {intent for name in files for intent in read_file(GRAMMARS, name).meanings}


def unhandled(keeper):
    groups = (*keeper.context.scene.command_groups, *keeper.router.command_groups)
    return {
        intent
        for intent in intents_of(keeper.grammar_context.files)
        if not (find_handler(groups, intent) or keeper.context.questions.is_answer(intent))
    }


def handler_names(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        for statement in node.body if isinstance(node, ast.ClassDef) else ():
            targets = getattr(statement, "targets", [statement])
            names = (getattr(target, "id", getattr(target, "name", "")) for target in targets)
            yield from (name.removeprefix("on_") for name in names if name.startswith("on_"))


@pytest.mark.parametrize("state", STATES)
def test_every_live_intent_has_a_handler(state):
    dialogue = reach(state).keeper
    assert unhandled(dialogue.session.keeper if hasattr(dialogue, "session") else dialogue) == set()


def test_every_handler_has_an_intent():
    known = intents_of(path.stem for path in GRAMMARS.glob("*.toml"))
    handlers = {
        (path.name, name) for path in DIALOGUE.rglob("*.py") for name in handler_names(path)
    }
    assert handlers
    assert {handler for handler in handlers if handler[1] not in known} == set()


def test_a_handler_that_is_missing_is_found(monkeypatch):
    keeper = reach("main menu").keeper
    monkeypatch.delattr(type(keeper.context.scene), "on_tour")
    assert unhandled(keeper) == {"tour"}
