"""The rules for numbers, names, negation and opposites, which need no model."""

import pytest

from benchmarks.lines import SITUATIONS
from voice.language import grammar_for
from voice.language.free import negation, opposites
from voice.language.free.live import live_meanings
from voice.language.free.sentence import Sentence
from voice.language.typed import read_line


def findings(situation, line, spoken=False):
    return live_meanings(grammar_for(SITUATIONS[situation])).examine(Sentence.of(line, spoken))


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("hmm, that looks like five to me", "5"),
        ("one plus two plus two, five", "5"),
        ("3 + 4 = 7", "7"),
        ("three and three so six", "6"),
        ("seven, three plus four", "7"),
        ("nine take away two leaves seven", "7"),
        ("five, no, hold on, eight", "8"),
        ("eight, not nine", "8"),
        ("six, though I nearly said seven", "6"),
        ("five, because two are locked away", "5"),
        ("five, counting the two in the crypt", "5"),
        ("six six six", "6"),
        ("one two three four, four", "4"),
        ("four for this one", "4"),
        ("seven, and that took me ten seconds", "7"),
        ("half a dozen", "6"),
        ("er, a couple", "2"),
        ("a couple of goes", None),
        ("only the one", "1"),
        ("just the two in the crypt", "2"),
        ("twenty one", "21"),
        ("three plus two", None),
        ("three and two and", None),
        ("three in the hall and two in the crypt", None),
        ("five or six", None),
        ("one, two, three, four", None),
        ("not five", None),
        ("more than five", None),
        ("the next one", None),
        ("5.5", None),
        ("-5", None),
        ("111", None),
        ("five and a half", None),
        ("a hundred and five", None),
    ],
)
def test_a_number_is_found_and_never_guessed(line, number):
    assert findings("hunt", line).number == number


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("shall we have six, er, two, nine", "629"),
        ("it's double eight one, I'm sure", "881"),
        ("a five, then a two, and then a six", "526"),
        ("five two six, no, sorry, five six two", "562"),
        ("five two six, not five six two", "526"),
        ("two and two is four, so four one nine", "419"),
        ("five two six, five two six", "526"),
        ("six, then one plus one is two, and then nine", "629"),
        ("two seven two seven", "2727"),
        ("give three hundred and twelve a go", "312"),
        ("five two six on that one", "526"),
        ("five two six, no, seven", None),
        ("five two six or five six two", None),
        ("don't try five two six", None),
    ],
)
def test_a_code_is_found_and_never_guessed(line, code):
    assert findings("library", line).code == code


def test_a_recognisers_spelling_of_a_number_is_mended_and_a_typists_is_not():
    assert findings("hunt", "I make it for chests.", spoken=True).number == "4"
    assert findings("library", "Put in five to six.", spoken=True).code == "526"
    assert findings("hunt", "I make it for chests").number is None
    assert findings("hunt", "She is playing too.", spoken=True).number is None


def test_names_are_found_in_any_form_unless_ruled_out():
    assert [m.value for m in findings("race", "tiger's got it").named("player")] == ["tiger"]
    assert [m.value for m in findings("menu", "not the maze, the library").named("game")] == [
        "library"
    ]
    assert findings("race", "I saw six tigers").named("player") == []
    assert findings("library", "stop the clock").named("shelf") == []


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("don't give me a hint", ""),
        ("we're not giving up", ""),
        ("don't enter it, just note it", "just note it"),
        ("I don't know, read it again", None),
    ],
)
def test_a_prohibition_is_struck_out(line, left):
    rest = negation.without_prohibitions(Sentence.of(line))
    assert (rest and rest.text) == left


@pytest.mark.parametrize(
    ("line", "agrees"),
    [
        ("yes, oh, no", False),
        ("no, I mean yes", True),
        ("why not", True),
        ("yes, I've never played", True),
        ("not sure", False),
    ],
)
def test_the_last_yes_or_no_counts(line, agrees):
    assert negation.last_word_agrees(Sentence.of(line)) is agrees


@pytest.mark.parametrize(
    ("line", "pole"),
    [
        ("you're going too fast", "slower"),
        ("don't be so slow", "faster"),
        ("that's too quick, slower", "slower"),
        ("can you talk slowly", "slower"),
        ("it isn't fast enough", "faster"),
        ("slower, I mean faster", "faster"),
        ("you're really quiet", "louder"),
        ("no need to be that loud", "quieter"),
        ("I can't hear you", "louder"),
        ("bring it down", "quieter"),
        ("they are too easy", "harder"),
        ("could you be a bit less wordy", "less_talk"),
    ],
)
def test_a_complaint_asks_for_the_opposite(line, pole):
    assert opposites.pole_asked_for(Sentence.of(line), opposites.OPPOSITE[pole]) == pole


@pytest.mark.parametrize(
    ("situation", "line", "text"),
    [
        ("hunt", "uh, four", "four"),
        ("hunt", "four, I reckon", "four"),
        ("hunt", "two and two, so four", "four"),
        ("hunt", "six, no wait, I mean five", "five"),
        ("race", "five, it's dolphin", "dolphin five"),
        ("race", "tiger, no, falcon, ten", "falcon ten"),
        ("library", "er, must be six two nine", "try six two nine"),
        ("menu", "kindly speak slower, mate", "slower"),
        ("menu", "who are you?", "who are you"),
        ("hunt", "Two. What a lovely day it is!", "two"),
        ("hunt", "Five! No, that was the wrong room. Four.", "four"),
        ("between", "Draw. Watch this, Jay", "draw"),
        ("hunt", "Five. No, that can't be right.", None),
        ("confirm", "Yes? I wonder.", None),
        ("hunt", "two and two", None),
        ("hunt", "four, five", None),
        ("hunt", "not four", None),
        ("hunt", "I'm four", None),
        ("race", "tiger, you said five", None),
        ("menu", "do not speak slower", None),
    ],
)
def test_without_the_model_the_rules_still_understand(situation, line, text):
    heard = read_line(line, grammar_for(SITUATIONS[situation]))
    assert (heard.text if heard.verdict == "accept" else None) == text
