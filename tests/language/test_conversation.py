"""Lines that lean on what went before, or that hold remarks beside their request."""

import pytest

from tests.dialogue.test_kiosk import visiting
from tests.language.test_in_hand import holding, last_heard
from tests.language.test_understanding import meant
from tests.library.visits import open_all, state
from tests.support.session import SimulatedSession
from tests.support.states import ALONE, LIBRARY
from voice.dialogue.start import Start
from voice.language.words import DIGITS
from voice.rules.library.names import wordings

pytestmark = pytest.mark.usefixtures("model")


@pytest.mark.parametrize(
    ("situation", "line", "text"),
    [
        ("between", "Oh, I left out the crypt. Right, the next card.", "draw"),
        ("hunt", "Sneaky, you can reach the attic round the side. Six.", "six"),
        ("hunt", "rats, okay, eight then", "eight"),
        ("hunt", "Please read a little slowly.", "slower"),
        ("confirm", "Good morning, Keeper. Yes, please do. I am new here.", "yes"),
        ("hunt", "um five, no wait, six, I forgot the attic's got two", "six"),
        (
            "between",
            "Thanks, I work all day tomorrow. Now I'd like to try the library.",
            "go to the library",
        ),
        ("hunt", "one, one, two... four chests", "four"),
        ("confirm", "mm-hmm", "yes"),
        ("kiosk", "another maze, but make it tougher", "something harder labyrinth"),
        ("kiosk", "I wanted a maze, not another lock", "another labyrinth"),
        ("menu", "make the effects softer and lose the background noise", "effects quieter"),
    ],
)
def test_the_request_is_found_among_remarks(situation, line, text):
    assert meant(situation, line) == text


@pytest.mark.parametrize(
    ("situation", "line"),
    [
        ("hunt", "three at the start and two behind the red door"),
        ("hunt", "five plus the attic"),
        ("hunt", "then it's the three of before plus these three"),
        ("hunt", "one, two, three"),
        ("hunt", "Four, and with the swamp two more."),
        ("hunt", "One, plus two behind the green, plus two"),
        ("confirm", "Yes, I suppose. No, wait a moment."),
        ("confirm", "is that the one that you got?"),
    ],
)
def test_nothing_is_staked_on_half_an_answer(situation, line):
    assert meant(situation, line) in (None, "no", "pause", "cancel")


def test_a_move_without_its_verb_is_made_as_the_last_was():
    table, shelf = holding("safe")
    table.type("count the first wheel")
    assert last_heard(table, "same for the second") == ["count the second wheel"]
    table.type("spin the first wheel")
    assert last_heard(table, "and the last one") == ["spin the third wheel"]
    assert state(table).held.shelf == shelf.name


def test_a_list_of_moves_is_no_code():
    table, _ = holding("wireless")
    heard = last_heard(table, "tune it to three, then five, then seven")
    assert heard == ["listen at three", "listen at five", "listen at seven"]


def test_a_code_said_last_outranks_the_working_before_it():
    table, shelf = holding("labels")
    table.type(f"The cat is two, and the hen is eight. {', '.join(shelf.code)}.", "yes")
    assert table.of("lock_opened")


def test_try_it_means_the_whole_code_just_noted_but_not_one_that_was_declined():
    table, shelf = holding("labels")
    table.type(f"note {shelf.code}")
    assert table.type("try it").endswith("Shall I try it?")
    assert table.type("no", "try it").endswith("What's the code?")
    assert table.of("lock_opened") == []


def test_try_it_brings_back_a_code_that_a_request_put_off():
    table, shelf = holding("labels")
    table.type(f"try {shelf.code}", "read the shelf", "try it", "yes")
    assert table.of("lock_opened")


def test_a_note_in_words_costs_no_hint():
    table, _ = holding("labels")
    assert "only digits" in table.type("jot this down, she sets out with a flask")
    assert table.of("hint") == []


def test_the_other_roads_follow_the_first():
    table = SimulatedSession(LIBRARY, piped=True)
    open_all(table)
    first, *others = state(table).people_met
    assert table.type(f"what signs are on {first}'s road?").startswith(f"{first}'s road")
    told = table.type("and the other two?")
    assert all(f"{name}'s road" in told for name in others) and first not in told


def test_a_thing_in_the_question_outranks_those_in_the_remark():
    table, shelf = holding("labels")
    one, other = (fact.names[1] for fact in shelf.facts[1:3])
    wanted = last_heard(table, f"read {wordings(one)[0]}")
    assert last_heard(table, f"I know about {other}. Which number had {one} again?") == wanted


def test_a_name_given_at_the_menu_is_used_in_the_next_race_and_forgets_nothing():
    table = SimulatedSession(Start())
    table.type("no")
    assert "call me" in table.type("can I change my name?")
    assert "Hello, Mia" in table.type("I don't want to be Falcon, call me Mia")
    assert "You are Mia" in table.type("labyrinth", "start")


def test_a_mode_is_reported_and_an_offer_of_it_is_not_pressed():
    table, _ = holding("labels")
    assert table.type("is patient mode on or not?").startswith("No,")
    table.type("what is patient mode")
    assert "turn it on" not in table.type("who are you")
    assert table.type("patient mode", "is patient mode on?").endswith("is on.")


def test_wrong_answers_are_counted():
    table = SimulatedSession(ALONE, piped=True)
    assert "Not one" in table.type("how many did I get wrong?")
    table.type("draw", "nineteen")
    assert "one wrong answer" in table.type("how many mistakes was that in all?")


def test_a_request_may_end_a_pause_in_the_same_breath():
    table, shelf = holding("labels")
    other = next(one.name for one in state(table).open if one.name != shelf.name)
    table.type("pause", f"do carry on, and show me the {other}")
    assert state(table).held.shelf == other


def test_records_and_a_short_visit_can_be_had_from_a_race():
    table = SimulatedSession(ALONE)
    assert table.type("what are my best times?").startswith("No records yet")
    told = table.type("I'd like to try the library now, only a short one")
    assert "Full evening" not in told and "short visit" in told.lower()


def test_a_family_is_seated_straight_after_the_lesson():
    table = SimulatedSession(Start(), piped=True)
    table.type("yes", *["pass"] * 4)
    assert "oldest first" in table.type("there are three of us playing")


def test_a_yes_is_kept_when_a_question_or_a_request_comes_after_it():
    table = SimulatedSession(Start(), piped=True)
    table.type("yes", *["pass"] * 4)
    assert "You are Falcon" in table.type("Might as well. Who am I up against?")
    table, shelf = holding("labels")
    table.type(f"try {shelf.code}", "yes please, then take me to whichever is left")
    assert table.of("lock_opened")


def test_a_yes_with_a_doubt_tries_no_code():
    for line in ("Yes, but what was the first digit?", "Yes. Hang on, read the clue first."):
        table, shelf = holding("labels")
        table.type(f"try {shelf.code}", line)
        assert table.of("lock_opened") == []


def test_a_lone_number_works_a_lock_of_numbered_things_unless_a_code_was_asked_for():
    table, _ = holding("wireless")
    assert table.type("and seven?") == table.type("listen at seven")
    table.type("try a code")
    assert "one digit" in table.type("seven")


def test_a_pause_still_refuses_a_plain_request():
    table, shelf = holding("labels")
    assert "paused" in table.type("pause", f"show me the {shelf.name} once more").lower()
    assert table.context.paused


def test_things_stand_for_their_numbers_in_a_code():
    table, shelf = holding("alibis")
    cells = {fact.names[0].split()[-1]: fact.names[1] for fact in shelf.facts[1:]}
    named = [wordings(cells[DIGITS[int(digit)]])[0] for digit in shelf.code]
    table.type(f"it's the {', the '.join(named)}", "yes")
    assert table.of("lock_opened")


@pytest.mark.parametrize(
    ("line", "page"),
    [
        ("Four is the odd one. Add a four to my notes.", "4"),
        ("make a note that it's one shilling for a pair of legs", None),
    ],
)
def test_only_the_digits_that_are_meant_for_the_page_are_noted(line, page):
    table, shelf = holding("labels")
    table.type(line)
    assert state(table).notes.get(shelf.name) == page


def test_go_on_try_it_is_a_yes_and_a_wish_after_a_yes_is_answered():
    table, shelf = holding("labels")
    table.type(f"try {shelf.code}", "go on, try it")
    assert table.of("lock_opened")
    table, shelf = holding("labels")
    table.type(f"try {shelf.code}")
    assert "I must keep" in table.type("Yes, and you don't have to ask me every time")
    assert table.of("lock_opened")


def test_mum_is_the_only_adult_when_she_claims_but_not_when_she_is_asked():
    family = Start("labyrinth", seed=1, players=("falcon", "tiger"), adults=("falcon",))
    table = SimulatedSession(family, piped=True)
    table.type("draw", "Mum, is it five?")
    assert table.of("claim") == []
    table.type("Mum says six")
    assert [(claim["player"], claim["number"]) for claim in table.of("claim")] == [("falcon", 6)]


def test_a_misheard_attempt_is_not_taken_for_a_look_at_its_shelf():
    table = SimulatedSession(LIBRARY, piped=True)
    shelf = state(table).open[0].name
    clue = state(table).deal.shelf(shelf).clue
    for line in (f"dry bus kit on {shelf} width nine mine", f"Dry {clue} on {shelf} with 9.9"):
        assert not any(text.startswith("examine") for text in last_heard(table, line))


def test_getting_going_is_no_goodbye_and_a_question_rules_no_clue_out():
    table = SimulatedSession(Start())
    table.type("no", "library", "I don't want a timer. Turn that off and let's get going")
    assert not table.ended
    table, shelf = holding("labels")
    table.type(f"So is the {shelf.clue} the right clue for this shelf or not?")
    assert not state(table).ruled_out


def test_a_yes_to_the_lesson_that_counts_the_players_brings_the_lesson_and_then_seats_them():
    table = SimulatedSession()
    told = table.type("Yes please, we've never played before. There's three of us.")
    assert "I'll describe three rooms" in told
    assert "What is your name?" in table.type(*["pass"] * 4, "yes")
    assert table.type("tiger five", "dolphin five", "falcon five").endswith("are children?")


def test_players_who_only_count_themselves_are_seated_without_the_lesson():
    assert "What is your name?" in SimulatedSession().type("There's three of us.")


def test_an_age_is_no_count_of_children():
    table = SimulatedSession()
    table.type("no", "three players", "tiger five", "dolphin five", "falcon five")
    told = table.type("The two boys are, Ollie's nine and Callum's thirteen.")
    assert told.endswith("Who are the adults?")


def test_a_question_ends_no_visit_to_a_kiosk_without_a_farewell():
    table = visiting()
    assert table.type("What's the time? I don't want to miss my bus.").endswith("quit?")
    table.type("no")
    assert not table.of("slept")
    table.type("Is that the time? I have to go, bye.")
    assert table.of("slept")
