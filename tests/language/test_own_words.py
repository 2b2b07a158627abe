"""Things that are described and not named, and numbers that must stay with their owners."""

import pytest

from tests.dialogue.test_kiosk import kiosk, visiting
from tests.dialogue.test_kiosk_visit import LOCK, scene
from tests.language.test_in_hand import holding, last_heard
from tests.language.test_understanding import meant
from tests.library.visits import at_shelf, state
from tests.support.session import SimulatedSession
from tests.support.states import ALONE, LIBRARY
from voice.dialogue.start import Start
from voice.language.free.names import NameFinder
from voice.language.free.sentence import Sentence
from voice.language.words import DIGITS
from voice.rules.library.names import wordings
from voice.script import written

pytestmark = pytest.mark.usefixtures("model")


@pytest.mark.parametrize(
    ("situation", "line", "text"),
    [
        ("race", "Tiger ten, Dolphin eight!", "tiger ten"),
        ("race", "Dolphin'll say five", "dolphin five"),
        ("hunt", "ten, sorry, eleven, I forgot one", "eleven"),
        ("hunt", "two, three, four... seven chests!", "seven"),
        ("hunt", "That brings us to seven. The cellar's three don't count.", "seven"),
        ("hunt", "Four. I wish there were three chests in my shed.", "four"),
        ("hunt", "Four plus the tower's three.", None),
        ("hunt", "No, I didn't want you to slow down.", "faster"),
        ("between", "These two are kind of slow, can you make it harder?", "harder rivals"),
        ("library", "stop the clock, my toast is burning", "pause"),
        ("hunt", "Can you say that again, me mum was shouting", "repeat"),
        ("menu", "a new race, with one adult and two children", "one adults two children"),
        ("confirm", "Yes please, it's my first time", "yes"),
        ("confirm", "Vale, yes", "yes"),
        ("library", "come again, Keeper", "repeat"),
        ("race", "Time out, Keeper", "pause"),
        ("library", "Keeper, timeout", "pause"),
        ("between", "Walk us through it", "why"),
        ("hunt", "We have to leave by nine", None),
        ("hunt", "I've got to leave by ten, so it's four", "four"),
        ("hunt", "No thanks, I've just had one", None),
        ("hunt", "I've already had two", None),
        ("hunt", "I've arrived at seven", "seven"),
        ("library", "Could we go back and examine the calendar again?", "examine calendar"),
    ],
)
def test_a_line_means_what_its_speaker_meant(situation, line, text):
    assert meant(situation, line) == text


def test_a_word_that_can_be_spelt_still_picks_out_its_half():
    table, shelf = holding("scales")
    assert last_heard(table, "what did the grocer want again?") == ["read the clue"]
    assert state(table).held.shelf == shelf.name


def test_a_thing_is_spelt_by_its_number():
    table, shelf = holding("stairs")
    name, word = (wordings(pattern)[0] for pattern in shelf.facts[1].names[:2])
    assert ", ".join(word.upper()) in table.type(f"can you spell the thing on {name}?")


def test_naming_a_thing_works_the_lock_with_it_but_counting_does_not():
    table, shelf = holding("telephone")
    line, trade = (wordings(pattern)[0] for pattern in shelf.facts[1].names[:2])
    assert last_heard(table, f"that sounds like a job for the {trade}") == [f"call the {trade}"]
    assert last_heard(table, f"there were {line.split()[1]} ducks in that kitchen") == []


def test_the_scales_weigh_everything_at_once():
    table, _ = holding("scales")
    assert table.type("just weigh all of them").count("ounce") == 4


def test_try_that_offers_the_way_that_was_just_walked():
    table, shelf = holding("tunnels")
    table.type(
        *(f"go through {DIGITS[int(digit)]}" for digit in shelf.code), "try that then", "yes"
    )
    assert table.of("lock_opened")


def test_a_yes_with_the_code_counts_only_if_it_is_the_same_code():
    table, shelf = holding("labels")
    other = shelf.code[::-1]
    table.type(f"try {other}")
    assert table.type(f"yes, {shelf.code}").endswith("Shall I try it?")
    assert table.of("lock_opened") == table.of("lock_failed") == []
    table.type(f"yes, {shelf.code}")
    assert table.of("lock_opened")


def test_go_on_after_a_lock_takes_the_new_shelf():
    table = SimulatedSession(LIBRARY, piped=True)
    shelf = state(table).open[0]
    table.type(f"try {shelf.clue} on {shelf.name} with {shelf.code}", "yes", "go on")
    assert state(table).held.shelf == table.of("shelf_drawn")[-1]["shelf"]


def test_a_shelf_is_taken_by_a_loose_word_for_it():
    table, shelf = at_shelf("parrot")
    table.type("let's see the bird")
    assert state(table).held.shelf == shelf.name


def test_whoever_asks_about_the_gentle_rules_hears_whether_they_hold():
    for gentle, word in ((True, "on"), (False, "off")):
        table, _ = at_shelf("labels", gentle=gentle)
        assert table.type("what are gentle rules").startswith(f"The gentle rules are {word}.")


def test_i_said_is_a_lone_players_claim_when_none_was_heard():
    table = SimulatedSession(ALONE, piped=True)
    table.type("draw", "I said eight")
    assert [claim["number"] for claim in table.of("claim")] == [8]


def test_a_player_called_grandpa_keeps_his_claim_though_another_is_the_adult():
    family = Start("labyrinth", seed=1, players=("falcon", "tiger"), adults=("tiger",))
    table = SimulatedSession(family, piped=True)
    table.context.scene.session.names.give("falcon", "Grandpa")
    table.type("draw", "Grandpa here, I reckon it's six")
    assert [claim["player"] for claim in table.of("claim")] == ["falcon"]


def test_a_name_that_is_disowned_is_not_taken():
    table = SimulatedSession(Start())
    assert "Hello, Mia" in table.type("no", "I'd like you to call me Mia, not Tiger")


def test_lets_alone_does_not_end_a_pause():
    table, shelf = holding("labels")
    table.type("pause", f"let's have a peek at the {shelf.name} later")
    assert table.context.paused


def test_thinking_aloud_is_taken_as_that_and_still_gets_examples():
    table, _ = holding("labels")
    told = table.type("my sister had a coat just like that")
    assert told.startswith("I'll take that as thinking aloud.") and '"help"' in told


def test_a_cards_skull_is_told_alone():
    table = SimulatedSession(ALONE, piped=True)
    table.type("draw")
    steps = table.context.scene.session.state.card.steps
    skulls = written(sum((step.told for step in steps if step.way == "skull"), ()))
    assert skulls and table.type("which room had the skull again?") == skulls


def test_a_visitor_hears_one_thing_alone_and_meets_a_new_kind_of_lock_each_time():
    table = visiting(**LOCK)
    kinds = []
    for _ in range(4):
        thing = next(thing for thing in scene(table).puzzle.on_shelf[0][::-1] if thing.names)
        assert written(thing.told) in table.type(f"read {wordings(thing.names[0])[0]}")
        table.type(scene(table).puzzle.code, "another")
        kinds.append(table.of("lock_opened")[-1]["shelf"])
    assert len(set(kinds)) == 4


def test_a_visitor_who_asks_what_there_is_hears_the_choices():
    assert 'a "lock" to crack' in kiosk().type("Hey Keeper, what've you got?")


def test_the_typewriter_takes_its_keys_by_their_letters():
    table, shelf = holding("typewriter")
    keys = {wordings(fact.names[0])[0]: wordings(fact.names[1])[-1] for fact in shelf.facts[1:]}
    table.type(" ".join(keys[f"key {DIGITS[int(digit)]}"].upper() for digit in shelf.code), "yes")
    assert table.of("lock_opened")


@pytest.mark.parametrize(
    "line",
    [
        "Just the short one, and don't time me, I've got my hands full.",
        "The short visit, and I'd rather not be timed, and the kinder rules too",
    ],
)
def test_a_short_visit_with_no_clock_is_both(line):
    table = SimulatedSession(Start())
    table.type("no", "library", line)
    assert state(table).deal.short and not state(table).timed


def test_a_family_can_speak_up_until_the_first_card():
    table = SimulatedSession(ALONE, piped=True)
    assert "oldest first" in table.type("Hang on, there are three of us here. Can we each play?")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("My name is Pearl. Can you call me Pearl?", "Pearl"),
        ("No, my love, everybody calls me Miss Pearl.", "Miss Pearl"),
    ],
)
def test_a_name_ends_with_its_sentence(line, name):
    assert f"Hello, {name}." in SimulatedSession(ALONE, piped=True).type(line)


def test_the_halves_of_words_give_their_digits_in_order():
    halves = NameFinder({"numbered": [("cup", "3"), ("fly", "6"), ("butter", "8")]})
    assert halves.within_words(Sentence.of("buttercup and butterfly")) == list("8386")


def test_a_misheard_attempt_chooses_no_clue():
    table, shelf = at_shelf("labels")
    table.type(f"examine {shelf.name}")
    heard = last_heard(table, f"Dry {shelf.clue} on {shelf.name} with mine mine")
    assert not any(text.startswith("examine") for text in heard)
