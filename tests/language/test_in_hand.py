"""Lines that make sense only by what the player has in hand."""

import pytest

from tests.library.visits import at_shelf, state
from tests.support.session import SimulatedSession
from voice.dialogue.core.grammar_contexts import live
from voice.dialogue.labyrinth.names import typed_name
from voice.dialogue.start import Start
from voice.language import GrammarContext, grammar_for
from voice.language.free import quantities
from voice.language.free.sentence import Sentence
from voice.language.typed import read_line
from voice.rules.library.names import wordings
from voice.script import written


def holding(family):
    table, shelf = at_shelf(family)
    table.type(f"examine {shelf.name}", f"examine {shelf.clue}")
    return table, shelf


def last_heard(table, line):
    mark = len(table.of("heard"))
    table.type(line)
    return [event["text"] for event in table.of("heard")[mark:] if event["verdict"] == "accept"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("six boats, three hours and two feet", "632"),
        ("I think it's room five, then room nine, then room one", "591"),
        ("so 6 minus 1 is 5, 6 minus 2 is 4, and 5 minus 1 is 4", "544"),
        ("ok 5, 1, 3, no wait, broom's two. 5 1 2", "512"),
        ("set the first dial to eight, the second to four and the third to three", "843"),
        ("one in anyone, five in hive. So one, five, seven", "157"),
    ],
)
def test_digits_strewn_through_a_players_working_make_the_code(line, code):
    sentence = Sentence.of(line)
    assert quantities.code_for(sentence, quantities.numerals(sentence), [3]) == code


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("teaspoon one, riverbed nine, flowerpot six", ["one nine six"]),
        ("write down teaspoon one, riverbed nine, flowerpot six", ["note one nine six"]),
        ("Mum has one bun, Dad has nine, and I have six", []),
        ("don't try teaspoon one, riverbed nine, flowerpot six", []),
        ("teaspoon one, riverbed nine", []),
    ],
)
def test_such_a_code_is_read_back_or_noted_with_no_model(line, meant):
    table, _ = holding("labels")
    assert last_heard(table, line) == meant
    assert table.of("lock_failed") == []


def test_a_thing_is_found_by_its_name_or_its_place_among_other_words(model):
    table, shelf = holding("labels")
    fact, scraps = shelf.facts[2], state(table).deal.clue(shelf.clue).facts
    assert table.type(f"which number had the parcel with {fact.names[1]}?") == written(fact.told)
    (third,) = (f for f in scraps if wordings(f.names[0])[0].startswith("third"))
    assert table.type("sorry, what was the last scrap he saved") == written(third.told)


def test_a_clue_is_chosen_by_any_mention_of_it_or_by_its_place():
    for line in ("well it stands to reason, so the {clue}, surely", "the {place} one"):
        table, shelf = at_shelf("labels")
        table.type(f"examine {shelf.name}")
        clue = state(table).candidates(shelf)[1].name
        table.type(line.format(clue=clue, place="second"))
        assert state(table).held.clue == clue


def test_one_digit_of_a_code_is_put_right_at_its_read_back(model):
    table, _ = holding("labels")
    table.type("try 825")
    assert "eight, two, nine" in table.type("no, hold on, make the last one a nine")


def test_a_yes_is_not_lost_to_the_request_that_follows_it(model):
    table, shelf = holding("labels")
    other = next(one.name for one in state(table).open if one.name != shelf.name)
    table.type(f"try {shelf.code}", f"yes please, and then take us to the {other}")
    assert table.of("lock_opened") and state(table).held.shelf == other


@pytest.mark.parametrize(
    "line",
    [
        "if we switch off now, will we lose our place?",
        "what is the difference between the expedition and the race?",
        "what does patient mode do?",
    ],
)
def test_a_question_changes_nothing(model, line):
    table, _ = holding("labels")
    scene, settings = table.context.scene, table.keeper.settings
    assert last_heard(table, line)
    assert (table.context.scene, table.keeper.settings, table.ended) == (scene, settings, False)


def test_the_terms_of_a_sum_with_pauses_are_no_claim(model):
    table = SimulatedSession(Start("labyrinth", seed=1))
    table.type("draw", "one, and one, and three more")
    assert table.of("claim") == []


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("I'm Niamh and I'm eleven, nearly twelve", ["Niamh"]),
        ("No no, my name isn't Eleven, it's Niamh", ["Niamh"]),
        ("and the little one is called Otis, he's seven", ["Otis"]),
        ("I'm Maya, I'm thirteen so I'm oldest", ["Maya"]),
        ("Haha no, my name's not Oldest, it's Maya", ["Maya"]),
        ("Fine. Declan here", ["Declan"]),
        ("We're Declan, Marisol and Otis", ["Declan", "Marisol", "Otis"]),
        ("it's hard", []),
        ("Falcon and Tiger", []),
    ],
)
def test_names_are_found_in_an_answer(line, names):
    intent = typed_name(line, asked=True)
    assert (f"{intent['name']} {intent['others']}".split() if intent else []) == names


def test_no_digit_of_a_note_is_dropped(model):
    table, _ = holding("labels")
    assert last_heard(table, "add a four to my note, and then a one") == ["note four one"]
    assert table.type("scratch the last digit").endswith("Four.")
    assert last_heard(table, "add five and three to my notes") == ["note five three"]


def test_a_code_that_was_put_off_can_be_tried_without_saying_it_again():
    table, shelf = holding("labels")
    table.type(f"try {shelf.code}", "read the shelf", "try the same code", "yes")
    assert table.of("lock_opened")


def test_one_more_is_a_hint_only_just_after_one():
    table, _ = holding("labels")
    assert last_heard(table, "one more") == []
    table.type("hint")
    assert last_heard(table, "one more") == ["hint"]


def test_a_mode_that_is_asked_about_is_offered():
    table, _ = holding("labels")
    assert table.type("what is patient mode").endswith("Shall I turn it on?")
    table.type("yes")
    assert table.keeper.settings.patient


def test_one_verb_serves_a_list_of_things(model):
    table, shelf = holding("scales")
    moves = list(dict.fromkeys(wordings(move.names[0])[0] for move in shelf.moves))[:3]
    a, b, c = (move.split()[-1] for move in moves)
    assert last_heard(table, f"could you weigh the {a}, the {b} and the {c}") == moves


@pytest.mark.parametrize(
    "line", ["a donkey has four legs so that's two", "one for the spider plus one for the hen, two"]
)
def test_a_passer_bys_working_gives_one_digit(line):
    lengths = GrammarContext.of("library_code", lock_length=["1", "2", "3"])
    assert read_line(line, grammar_for(live(lengths, public=True))).text == "two"


def test_a_doubt_can_be_answered_in_a_pause():
    table, _ = holding("labels")
    table.type("pause")
    table.say("louder", "confirm")
    assert "Volume" in table.say("yes")


def test_two_requests_print_each_reply_once(model):
    table, _ = holding("labels")
    assert table.type("say that again, a bit slower").count("Speed") == 1


def test_a_whole_code_outranks_the_things_that_are_named_on_the_way_to_it(model):
    table, shelf = holding("telephone")
    trade, code = shelf.facts[1].names[1], ", ".join(shelf.code)
    table.type(f"ha, the chewing is the {trade}. So try {code}", "yes")
    assert table.of("lock_opened")


def test_the_numbers_of_things_make_a_code():
    table, shelf = holding("labels")
    table.type("so that's " + ", ".join(f"parcel {digit}" for digit in shelf.code), "yes")
    assert table.of("lock_opened")
