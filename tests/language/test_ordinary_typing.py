"""Shorthand, hesitations, repeats and everyday number forms are understood as they are typed."""

import pytest

from voice.dialogue.hear_contexts import CONTEXTS
from voice.language import grammar_for
from voice.language.typed import read_line


def typed(context, line):
    heard = read_line(line, grammar_for(CONTEXTS[context]))
    return heard.intent if heard.verdict == "accept" else None


@pytest.mark.parametrize(
    ("answer", "lines"),
    [
        ("yes", ["y", "Y.", "yy", "yup", "yea", "yesss", "k", "yes yes", "yeah yes", "er, yes"]),
        ("yes", ["do it do it", "y pls", "oh, yes"]),
        ("no", ["n", "N", "nah", "nooo", "no no", "no, no, no!", "nope no", "uh no", "n thx"]),
    ],
)
def test_yes_and_no_may_be_short_drawn_out_or_repeated(answer, lines):
    assert {line: typed("confirm", line) for line in lines} == dict.fromkeys(
        lines, typed("confirm", answer)
    )


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("uh five two seven", "527"),
        ("five, er, two, umm, seven", "527"),
        ("oh so five two seven", "527"),
        ("uh five five two", "552"),
        ("treble five", "555"),
        ("five double oh", "500"),
        ("five o seven", "507"),
        ("five nought seven", "507"),
        ("hundred and twenty five", "125"),
        ("hundred n five", "105"),
        ("thousand and twelve", "1012"),
        ("two thousand four ninety five", "2495"),
        ("two thousand four oh five", "2405"),
        ("two thousand four", "2004"),
    ],
)
def test_a_code_may_hesitate_and_come_in_everyday_forms(line, code):
    assert typed("code", line)["code"] == code


@pytest.mark.parametrize(
    ("line", "text"), [("uh, four", "four"), ("so four", "four"), ("hint hint", "hint")]
)
def test_the_same_holds_for_claims_and_commands(line, text):
    assert typed("claim", line).text == text


@pytest.mark.parametrize("line", ["y n", "yes no", "uh", "ny"])
def test_a_muddle_is_no_answer(line):
    assert typed("confirm", line) is None
