"""One microphone, several voices, and a machine that can mishear."""

import pytest

from tests.support.racers import race, right, state_of, wrong


@pytest.fixture
def table():
    table = race()
    table.say("draw")
    return table


@pytest.fixture
def reading():
    table = race()
    table.say("draw", finish=False)
    table.wait(9)
    return table


def claims(table):
    table.wait(15)
    return [(claim["player"], claim["right"]) for claim in table.of("claim")]


def test_a_claim_is_read_back_and_judged_after_two_quiet_seconds(table):
    assert table.say(f"tiger {right(table)}").startswith("Tiger says")
    table.wait(1.9)
    assert table.of("claim") == []
    table.wait(0.2)
    assert table.of("claim") == [{"player": "tiger", "number": right(table), "right": True}]


@pytest.mark.parametrize("word", ["objection", "no", "cancel"])
def test_an_objection_takes_back_a_mishearing_once(table, word):
    table.say("tiger twelve")
    table.say(word)
    assert claims(table) == []
    table.say(f"tiger {wrong(table)}")
    table.say(word)
    assert claims(table) == [("tiger", False)]


def test_an_objection_can_carry_the_right_number_or_the_right_player(table):
    table.say("tiger twelve")
    table.say(f"no {wrong(table)}")
    table.wait(3)
    table.say("falcon twelve")
    table.say("objection")
    table.say(f"dolphin {right(table)}")
    assert claims(table) == [("tiger", False), ("dolphin", True)]
    assert table.of("claim")[0]["number"] == wrong(table)


def test_the_number_just_objected_to_is_never_taken_again_unasked(table):
    table.say("tiger twelve")
    table.say("objection")
    assert table.say("twelve").endswith("did you say twelve?")
    assert claims(table) == []


def test_a_verdict_is_final_unless_the_table_says_otherwise(table):
    table.say(f"tiger {wrong(table)}")
    table.wait(3)
    table.say("objection")
    table.say("no")
    assert "is out" in table.say(f"tiger {right(table)}")
    assert claims(table) == [("tiger", False)]


@pytest.mark.parametrize("doubt", [{"verdict": "confirm"}, {"overlapped": True}])
@pytest.mark.parametrize(("reply", "judged"), [("yes", [("tiger", False)]), ("no", []), ("", [])])
def test_a_doubtful_claim_costs_nothing_until_it_is_confirmed(reading, doubt, reply, judged):
    assert reading.say("tiger twelve", **doubt) == "Tiger, did you say twelve?"
    if reply:
        reading.say(reply)
    assert claims(reading) == judged
    reading.until(lambda: "gong" in reading.sounds)


def test_two_close_numbers_are_offered_as_a_choice(table):
    assert table.say("tiger five", "confirm", rival="tiger nine") == "Tiger: five, or nine?"
    table.say("nine")
    table.wait(3)
    assert table.of("claim")[0]["number"] == 9


def test_with_headphones_a_claim_in_one_breath_stands(reading):
    reading.context.change_settings(headphones=True)
    reading.say("tiger twelve", overlapped=True)
    assert claims(reading) == [("tiger", False)]


def test_after_a_wrong_claim_the_interrupted_sentence_starts_again(reading):
    sentence = reading.of("said")[-1]
    reading.say("tiger twelve")
    reading.events.clear()
    reading.until(lambda: "gong" in reading.sounds)
    told = [event["text"] for event in reading.of("said")]
    narration = state_of(reading).card.narration
    rest = " ".join(told[told.index(sentence["text"]) :])
    assert narration.endswith(rest)
    assert not narration.startswith(rest)


def test_a_call_sign_then_a_pause_then_the_number(reading):
    assert reading.say("dolphin", overlapped=True) == "Dolphin?"
    reading.wait(2.5)
    reading.say(str(right(reading)))
    assert claims(reading) == [("dolphin", True)]
    assert "countdown" in reading.sounds


@pytest.mark.parametrize(("adults", "seconds"), [((), 3), (("falcon",), 6)])
@pytest.mark.parametrize(("reply", "judged"), [("yes", [("tiger", False)]), ("no", []), ("", [])])
def test_silence_puts_a_caller_out_only_if_they_agree(adults, seconds, reply, judged):
    table = race(adults=adults)
    table.say("draw")
    table.say("tiger")
    assert table.wait(seconds - 0.1) == ""
    assert table.wait(0.2).endswith("did you claim?")
    table.finish()
    if reply:
        table.say(reply)
    assert claims(table) == judged


def test_a_number_that_the_keeper_missed_puts_nobody_out(table):
    table.say("tiger")
    table.say("mumble")
    table.wait(3.5)
    table.finish()
    assert table.say("yes") == "Tiger, how many?"
    table.say(str(right(table)))
    assert claims(table) == [("tiger", True)]


def test_the_first_voice_keeps_the_claim(table):
    table.say("tiger")
    assert table.say(f"falcon {right(table)}").startswith("Tiger was first")
    table.say(str(right(table)))
    assert claims(table) == [("tiger", True)]


@pytest.mark.parametrize(("reply", "first"), [("dolphin", "dolphin"), ("both", "falcon")])
def test_two_at_once_get_a_question(table, reply, first):
    assert table.say("", "reject", callers=("falcon", "dolphin")).endswith("Who was first?")
    table.say(reply)
    table.say(str(right(table)))
    assert claims(table) == [(first, True)]


def test_a_number_outside_the_range_is_not_bent_into_it(table):
    assert "one to twelve" in table.say("tiger fifteen")
    assert claims(table) == []


@pytest.mark.parametrize("talk", ["tiger pass the salt", "i think it's nine or so"])
def test_table_talk_gets_no_reply(table, talk):
    assert table.say(talk) == ""
    assert table.of("claim") == []


def test_numbers_between_cards_get_no_reply():
    assert race().say("falcon five") == race(()).say("five", "confirm") == ""


def test_a_buzzer_claims_for_its_seat(reading):
    assert reading.press("buzzer2") == "Tiger?"
    reading.press("buzzer1")
    reading.say(str(right(reading)))
    assert claims(reading) == [("tiger", True)]


def test_a_lone_player_may_count_aloud_until_the_gong():
    table = race(("falcon",))
    table.say("draw", finish=False)
    table.wait(5)
    table.say("twelve")
    assert "gong" in table.sounds
    table.say(str(right(table)))
    assert claims(table) == [("falcon", True)]


@pytest.mark.parametrize("opening", ["claim", "falcon", "keeper"])
def test_a_lone_player_can_claim_before_the_gong(opening):
    table = race(("falcon",))
    table.say("draw", finish=False)
    table.wait(5)
    table.say(f"{opening} {right(table)}")
    assert claims(table) == [("falcon", True)]
    assert "gong" not in table.sounds


def test_a_lone_players_missed_objection_draws_a_question():
    table = race(("falcon",))
    table.say("draw")
    table.say("twelve")
    assert table.say("mumble") == "Did you say twelve?"
    table.say("no")
    table.say(str(right(table)))
    assert claims(table) == [("falcon", True)]


def test_a_withdrawn_claim_takes_its_question_with_it(table):
    table.say("tiger four", "confirm", rival="tiger six")
    assert table.context.asking
    assert "no claim" in table.say("thirty", "confirm")
    assert not table.context.asking
