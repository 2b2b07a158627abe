from random import Random

import pytest

from voice.dialogue.hear_contexts import CONTEXTS
from voice.language import Grammar, GrammarContext, grammar_for, words_of
from voice.language.files import GRAMMARS, GrammarError, read_file
from voice.language.typed import completions, read_line

FILES = sorted(path.stem for path in GRAMMARS.glob("*.toml"))


@pytest.fixture
def safe(tmp_path):
    """A grammar with a code and a number, saved as Notepad would."""
    text = """
[enter]
means = "{code}"
say = ["[enter] {code}"]
[count]
means = "count {number}"
say = ["count {number}"]
"""
    (tmp_path / "safe.toml").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    return Grammar(GrammarContext.of("safe"), tmp_path)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("four seven two", "472"),
        ("  ENTER 472!", "472"),
        ("4 7 2", "472"),
        ("4-7-2", "472"),
        ("\uff14\uff17\uff12", "472"),
        ("four seventy-two", "472"),
        ("forty seven two", "472"),
        ("four hundred and seventy-two", "472"),
        ("double four two", "442"),
        ("four oh two", "402"),
        ("20 1", "201"),
        ("three thousand six hundred forty five", "3645"),
        ("three thousand and five", "3005"),
        ("twelve hundred and one", "1201"),
        ("four seven two, no, four seven three", "473"),
    ],
)
def test_codes_come_as_people_say_them(safe, line, code):
    heard = read_line(line, safe)
    assert (heard.verdict, heard.meaning["code"]) == ("accept", code)


@pytest.mark.parametrize("line", ["count fiev", "count -5", "count 105", "count 5.5", "count nin"])
def test_a_number_is_never_guessed_or_bent(safe, line):
    assert read_line(line, safe).verdict == "reject"


def test_a_mistyped_word_is_only_offered(safe):
    heard = read_line("cuont 55", safe)
    assert (heard.verdict, heard.text) == ("confirm", "count fifty five")


def test_completion_offers_what_can_come_next(safe):
    assert completions("co", safe) == ["count"]
    assert completions("count twenty t", safe) == ["three", "two"]
    assert completions("nonsense ", safe) == []


def test_the_keepers_name_and_courtesies_go_round_any_command():
    intent = grammar_for(GrammarContext.of("always")).parse(
        words_of("Keeper, could you repeat, please?")
    )
    assert (intent.text, intent.addressed) == ("repeat", True)


@pytest.mark.parametrize(
    "text", ["[a", '[a]\nmeans = "a"', '[a]\nmeans = "a"\nsay = ["<nowhere>"]', "primer = 3"]
)
def test_a_faulty_grammar_file_is_named(tmp_path, text):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(GrammarError):
        Grammar(GrammarContext.of("bad"), tmp_path)


@pytest.mark.parametrize("name", FILES)
def test_every_grammar_file_is_well_formed(name):
    file = read_file(GRAMMARS, name)
    assert file.meanings or file.phrases


@pytest.mark.parametrize("context", ["claim", "race", "table", "code", "confirm"])
def test_any_walk_of_the_word_graph_parses_and_its_plain_words_keep_every_value(context):
    grammar, rng = grammar_for(CONTEXTS[context]), Random(1)
    for _ in range(400):
        state, words = grammar.start, []
        while not (grammar.complete(state) and (rng.random() < 0.6 or not grammar.after(state))):
            words.append(rng.choice(list(grammar.after(state))))
            state = grammar.after(state)[words[-1]]
        intent = grammar.parse(words)
        again = grammar.parse(words_of(intent.text))
        assert again is not None, (words, intent.text)
        assert dict(again.slots) == dict(intent.slots), words
