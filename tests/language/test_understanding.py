"""Free wording with the meaning model: single lines, and whole exchanges with the Keeper."""

import json
import shutil
import threading

import pytest

from benchmarks.lines import SITUATIONS
from tests.support.command import lanternless
from tests.support.session import SimulatedSession
from tests.support.states import ALONE, IN_HAND, LIBRARY, SHELF
from voice.dialogue.start import Start
from voice.language import Grammar, GrammarContext, grammar_for
from voice.language.files import GRAMMARS
from voice.language.free import supply
from voice.language.free.model import MeaningModel, train
from voice.language.free.recipe import MEANING
from voice.language.free.supply import SUPPLY, ModelSupply
from voice.language.free.understand import understand
from voice.language.typed import read_line
from voice.models import installed, models_folder


def meant(situation, line):
    heard = read_line(line, grammar_for(SITUATIONS[situation]))
    return heard.text if heard.verdict == "accept" else None


def obeyed(session):
    return [event["text"] for event in session.of("heard") if event["verdict"] == "accept"]


@pytest.mark.parametrize(
    ("situation", "line", "text"),
    [
        ("menu", "I quite fancy that escape game", "library"),
        ("menu", "the maze, and the simplest you have", "easy"),
        ("hunt", "go on, I'll have a stab at nine", "nine"),
        ("hunt", "you're rattling through it far too quickly", "slower"),
        ("hunt", "it's painfully slow, the way you read", "faster"),
        ("hunt", "remind me how many the crypt had", "what's in the crypt"),
        ("race", "eight, and that's from tiger", "tiger eight"),
        ("between", "right you are, deal us the next", "draw"),
        ("library", "let's bung six two nine into it", "try six two nine"),
        ("library", "don't enter it, only jot down six two nine", "note six two nine"),
        ("confirm", "oh, all right, give it a try", "yes"),
        ("confirm", "yes, oh no, wait, don't", "no"),
        ("race", "dolfin, I make it eight", "dolphin eight"),
        ("menu", "those sound effects are far too loud", "effects quieter"),
        ("confirm", "yeah go on then, I've not played this before", "yes"),
        ("kiosk", "I could manage one more", "another"),
        ("menu", "and who are you when you're at home", "who are you"),
    ],
)
def test_people_are_understood_in_their_own_words(model, situation, line, text):
    assert meant(situation, line) == text


@pytest.mark.parametrize(
    ("situation", "line"),
    [
        ("hunt", "please don't give me any hints"),
        ("hunt", "I do not want to pass"),
        ("hunt", "we've got four people coming for lunch"),
        ("hunt", "three in the crypt, plus"),
        ("hunt", "I make it sevn"),
        ("race", "tiger has won three now, Mum"),
        ("library", "Gemma, have you fed the rabbit"),
        ("library", "don't try six two nine"),
        ("confirm", "shall I say yes, Grandad"),
    ],
)
def test_talk_and_denials_are_not_obeyed(model, situation, line):
    assert meant(situation, line) is None


def test_two_requests_in_a_breath_are_both_answered_in_order(model):
    session = SimulatedSession(LIBRARY)
    alone = session.type(IN_HAND[0]), session.type(IN_HAND[1])
    session = SimulatedSession(LIBRARY)
    told = session.type(f"look at the {SHELF['name']} and then read me the {SHELF['clue']}")
    assert obeyed(session)[-2:] == IN_HAND
    assert 0 < told.index(alone[0][30:60]) < told.index(alone[1][30:60])


def test_a_change_of_pace_comes_first_so_that_it_holds_for_the_other_request(model):
    session = SimulatedSession(ALONE)
    session.type("draw")
    speed = session.keeper.settings.speed
    assert "[gong]" in session.type("say that again, a bit slower")
    assert obeyed(session)[-2:] == ["slower", "repeat"]
    assert session.keeper.settings.speed < speed


def test_a_further_request_may_belong_to_the_scene_that_the_first_opens(model):
    session = SimulatedSession(Start())
    session.type("no", "I fancy the library, with no clock")
    assert obeyed(session)[1:] == ["library", "no clock"]


def test_another_command_calls_off_the_further_request(model):
    session = SimulatedSession(LIBRARY)
    session.type(f"{IN_HAND[0]} and then {IN_HAND[1]}", finish=False)
    session.type("pause")
    assert obeyed(session) == [IN_HAND[0], "pause"]


def test_a_question_is_answered_and_the_keepers_own_stays_open():
    session = SimulatedSession(LIBRARY)
    session.type(*IN_HAND, f"try {SHELF['code']}")
    assert session.type("who are you").startswith("I'm the Keeper")
    session.type("yes")
    assert session.of("lock_opened")


def test_a_request_for_another_scene_is_told_where_it_belongs(model):
    assert "main menu" in SimulatedSession(LIBRARY).type("let me have the tour of the sounds")


def test_a_line_that_means_nothing_gets_examples_that_work():
    told = SimulatedSession(LIBRARY).type("wibble wobble")
    examples = told.split('"')[1::2]
    assert len(examples) == 3
    assert all(meant("library", line) for line in examples)


@pytest.mark.parametrize("line", ["hint " * 200, "and so " * 30, "qwrt zxcv", "ж" * 50, "\0 ?!"])
def test_an_overlong_or_garbled_line_is_refused_without_the_model(monkeypatch, line):
    monkeypatch.setattr(SUPPLY, "get", lambda: pytest.fail("the model was asked for"))
    assert meant("hunt", line) is None


def piped(tmp_path, lines, **env):
    events = tmp_path / "events"
    events.unlink(missing_ok=True)
    words = ("play", "labyrinth", "--seed", "1", "--text", "--events", str(events))
    assert lanternless(*words, stdin="\n".join(lines).encode(), env=env).returncode == 0
    heard = (json.loads(line) for line in events.read_text().splitlines())
    return [event["text"] for event in heard if event["type"] == "heard" and event["intent"]]


def test_a_pipe_waits_for_the_installed_model(model, tmp_path):
    assert piped(tmp_path, ["would you deal us our opening card"]) == ["draw"]


def test_with_no_model_a_pipe_fetches_none_and_the_rules_work(tmp_path):
    folder = tmp_path / "models"
    lines = ["draw", "would you spare a tip", "uh, four, I reckon"]
    assert piped(tmp_path, lines, LANTERNLESS_MODELS=str(folder), LANTERNLESS_MEANING="") == [
        "draw",
        "four",
    ]
    assert not folder.exists()


def test_no_line_waits_for_a_download(monkeypatch):
    asked, released = threading.Event(), threading.Event()
    monkeypatch.delenv("LANTERNLESS_MEANING")
    monkeypatch.setattr(supply, "ensure", lambda _: (asked.set(), released.wait(30)))
    monkeypatch.setattr(supply, "load_installed", lambda fit=True: None)
    source = ModelSupply()
    source.load_in_background()
    assert source.get() is None
    assert asked.wait(30)
    assert source.get() is None
    released.set()
    for thread in threading.enumerate():
        if thread.name == "meaning":
            thread.join(30)


def test_a_damaged_model_is_done_without(model, monkeypatch, tmp_path):
    shutil.copytree(installed(MEANING), tmp_path / "meaning")
    with (tmp_path / "meaning" / "encoder.onnx").open("r+b") as file:
        file.write(bytes(4096))
    monkeypatch.setenv("LANTERNLESS_MODELS", str(tmp_path))
    source = ModelSupply()
    source.load_on_demand()
    assert source.get() is None


@pytest.mark.long
def test_a_new_meaning_is_understood_from_its_grammar_alone(model, tmp_path):
    grammars = shutil.copytree(GRAMMARS, tmp_path / "grammars")
    (grammars / "garden.toml").write_text(
        '[water]\nmeans = "water the {plant}"\n'
        'say = ["(water|sprinkle) the {plant}", "give the {plant} [some] water"]\n'
    )
    cache = shutil.copytree(models_folder() / ".fitted", tmp_path / "cache")
    fitted = MeaningModel(installed(MEANING), train(installed(MEANING), grammars, cache))
    grammar = Grammar(GrammarContext.of("garden", "always", plant=["fern", "cactus"]), grammars)
    heard = understand(
        "could you pour a drop of water on that fern", grammar, source=lambda: fitted
    )
    assert (heard.verdict, heard.text) == ("accept", "water the fern")


def test_one_line_leaves_a_game_for_another_and_the_first_is_kept(model):
    session = SimulatedSession(ALONE)
    session.type("draw")
    told = session.type("it's bedtime, can we stop this and try the library one instead?")
    assert told.startswith("Your game is saved.") and "short visit" in told
    assert "Back in the labyrinth" in session.type("go to the labyrinth", "yes")


def test_asking_for_the_game_in_play_does_not_leave_it():
    session = SimulatedSession(LIBRARY)
    scene = session.context.scene
    session.type("pause", "go to the library")
    assert session.context.scene is scene and not session.context.paused


def test_a_bare_sum_is_no_claim_and_the_keeper_asks_for_the_total():
    session = SimulatedSession(ALONE)
    assert session.type("draw", "three plus two plus three").endswith("The adding up is yours.")
    assert session.of("claim") == []


def test_one_more_before_leaving_is_played(model):
    line = "one more quick maze and then I've got to dash"
    heard = read_line(line, grammar_for(SITUATIONS["kiosk"]))
    assert (heard.text, heard.then) == ("another labyrinth", "")
