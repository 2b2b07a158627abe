"""Set-up in a sentence, players' own names, and the last table."""

import json
from pathlib import Path

import pytest

from tests.support.racers import right, state_of
from tests.support.session import SimulatedSession
from voice.dialogue.labyrinth.names import Names, common_names
from voice.dialogue.start import Start
from voice.language import grammar_for

REHEARSALS = ("I'm Anna", "tiger two", "My name is Zoë-Mae")


def family():
    table = SimulatedSession(piped=True)
    table.type("three of us, one's a child, easy", *REHEARSALS)
    return table


def seats(table):
    return [(seat.name, seat.adult, seat.child) for seat in state_of(table).seats]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["three of us, one's a child, easy"], []),
        (["three of us, one's a child, easy labyrinth"], []),
        (["easy, three of us, one is a kid"], []),
        (["no", "labyrinth", "two adults and a kid on easy"], []),
        (["easy labyrinth for three"], ["one"]),
        (["labyrinth", "we are three players"], ["one child", "easy", "start"]),
    ],
)
def test_a_family_of_three_hears_a_card_within_six_turns(before, after):
    table = SimulatedSession()
    for line in (*before, "falcon five", "tiger two", "koala one", *after, "draw"):
        table.say(line)
    assert len(before) + len(after) + 1 <= 6
    assert {event["verdict"] for event in table.of("heard")} == {"accept"}
    assert (state_of(table).setup.level, len(table.of("card_drawn"))) == ("easy", 1)
    assert seats(table) == [("falcon", True, False), ("tiger", True, False), ("koala", False, True)]


@pytest.mark.parametrize(
    ("answers", "seated"),
    [
        (["yes", "koala"], [("koala", True, False), ("tiger", False, True)]),
        (["no"], [("koala", False, False), ("tiger", False, False)]),
    ],
)
def test_the_first_releases_lines_still_seat_the_same_table(answers, seated):
    table = SimulatedSession(piped=True)
    table.type("labyrinth", "two players", "tiger five", "koala two", "koala", *answers, "start")
    assert seats(table) == seated
    intents = [event["intent"] for event in table.of("heard")]
    assert intents[:5] == ["play", "join", "claim", "claim", "who"]
    assert intents[5:] == (["yes", "adults", "start"] if answers[1:] else ["no", "start"])


def test_same_as_last_time_takes_one_turn():
    first = family()
    before, seed = seats(first), state_of(first).setup.seed
    first.type("quit")
    table = SimulatedSession(seed=1)
    assert "The players are Anna, Tiger and Zoë-Mae." in table.say("same as last time")
    assert (seats(table), state_of(table).setup.level) == (before, "easy")
    assert state_of(table).round.live
    assert state_of(table).setup.seed != seed


def test_a_file_of_tables_in_format_1_means_what_it_did(home):
    sample = Path(__file__).parents[1] / "storage" / "samples" / "tables-format-1.json"
    (home / "tables.json").write_bytes(sample.read_bytes())
    table = SimulatedSession(piped=True)
    assert "The players are Anna, Hall and Bramble." in table.type("same as last time")
    assert seats(table)[:2] == [("falcon", True, False), ("tiger", False, True)]
    assert (state_of(table).strength, state_of(table).head_start) == ("keen", True)


def test_with_no_last_time_it_says_so():
    assert "don't remember" in SimulatedSession().say("same as last time")


@pytest.mark.parametrize("call", ["anna", "falcon"])
def test_a_name_or_its_call_sign_claims_and_events_keep_the_call_sign(call):
    table = family()
    table.type("draw")
    assert grammar_for(table.keeper.grammar_context).primer[0] == "anna five"
    assert "Anna says" in table.type(f"{call} {right(table)}")
    assert table.of("card_won") == [{"player": "falcon", "by": "answer"}]


def test_it_tells_anyone_who_they_are_and_why_adults_get_a_key():
    table = family()
    assert "Anna is Falcon. Zoë-Mae is Dolphin." in table.type("who am I?")
    assert "more rooms to count" in table.type("why do the adults get a key?")


@pytest.mark.parametrize(
    ("names", "calls"),
    [
        (("Tim", "Maria"), ["Tim", "Maria"]),
        (("Tim", "Kim"), ["Falcon", "Tiger"]),
        (("Hannah", "Anna"), ["Falcon", "Tiger"]),
        (("Hall", "Seven"), ["Falcon", "Tiger"]),
        (("Tigger", "明"), ["Falcon", "Tiger"]),
    ],
)
def test_call_signs_serve_for_names_that_could_be_mistaken(names, calls):
    table = Names()
    for sign, name in zip(("falcon", "tiger"), names, strict=True):
        table.give(sign, name)
    assert [table.call("falcon"), table.call("tiger")] == calls
    assert table.each(("falcon", "tiger")) == list(names)


def test_every_name_that_can_be_spoken_can_be_taken():
    for name in common_names():
        names = Names()
        names.give("falcon", name)
        assert names.of("falcon").lower() == name


def test_a_name_that_goes_unheard_in_rehearsal_gives_way_to_the_call_sign():
    table = SimulatedSession()
    table.type("two of us", "my name is Siobhan")
    table.say("mumble")
    assert table.say("mumble").endswith('say "Falcon, five".')
    assert "I heard Siobhan, five" in table.say("falcon five")


@pytest.mark.parametrize(
    ("line", "greeted"),
    [("Cleo", True), ("anna", True), ("im not bo im cleo and im 8", True), ("What?", False)],
)
def test_a_name_alone_answers_the_call_for_one(line, greeted):
    table = SimulatedSession(piped=True)
    table.type("two of us")
    assert ("Hello, " in table.type(line)) == greeted


def test_a_doubted_rehearsal_is_tried_again_in_the_players_own_name():
    table = SimulatedSession()
    table.say("two of us")
    assert "Hello, Anna. If that's not your name" in table.say("I'm Anna", "confirm")
    assert table.say("anna five", "confirm") == 'Once more: "Anna, five".'


def test_someone_whose_name_it_does_not_know_is_told_what_to_do():
    table = SimulatedSession()
    table.say("two of us")
    table.say("I'm Bartholomew")
    assert "Type yours, or take a call sign" in table.say("I'm Bartholomew")


@pytest.mark.parametrize(
    "name", ["[gong]", "{name}", "<b>Al</b>", "a|b", "$(id)", "Al\x01", "../x", "R2D2", "A" * 21]
)
def test_what_is_not_a_name_is_refused_with_the_limit(name, home):
    table = SimulatedSession(piped=True)
    assert table.type("two of us", f"call me {name}").endswith("twenty at most.")


@pytest.mark.parametrize("name", ["anna", "Falcon", "Flint"])
def test_a_name_that_is_taken_is_refused(name):
    table = SimulatedSession(piped=True)
    assert "is taken" in table.type("two of us", "I'm Anna", f"call me {name}")


def test_names_come_back_with_their_own_game_and_are_forgotten_from_every_file(home):
    family().type("draw", "quit")
    SimulatedSession(Start("labyrinth", seed=2), piped=True).type("call me Omar", "draw", "quit")
    table = SimulatedSession(piped=True)
    assert "with Anna, Tiger and Zoë-Mae" in table.type("saved games")
    assert "Anna holds" not in table.type("resume game one")
    assert "You are Omar" in table.type("who am I")
    assert "forgotten" in table.type("forget my name")
    assert "You are Falcon" in table.type("who am I")
    table.type("quit")
    kept = b"".join(path.read_bytes() for path in home.rglob("*.*") if path.is_file())
    assert not any(name.encode() in kept for name in ("Anna", "Omar", "Zoë"))


@pytest.mark.parametrize(
    "data",
    [
        b"\xff{",
        b'{"format":1,"last":{"seed":1,"level":"easy","players":["bob"]}}',
        b'{"format":1,"names":{"1":{"falcon":{"text":"[gong]"}}}}',
    ],
)
def test_a_damaged_file_of_tables_is_named_and_replaced(home, data):
    (home / "tables.json").write_bytes(data)
    assert "can't read who played" in family().told()
    assert json.loads((home / "tables.json").read_bytes())["format"] == 1


def test_a_newer_file_of_tables_is_left_alone_and_forgetting_says_so(home):
    (home / "tables.json").write_bytes(data := b'{"format":2,"other":1}')
    assert "can't erase them" in family().type("forget our names")
    assert (home / "tables.json").read_bytes() == data
