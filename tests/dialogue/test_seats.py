"""Seats in the dialogue: who pressed first, whose move it is, and what only one seat is told."""

from random import Random

import msgspec
import pytest

from tests.support.session import TODAY, SimulatedSession
from voice.dialogue import protocol
from voice.dialogue.keeper import Keeper
from voice.dialogue.seats.seated_keeper import SeatedKeeper
from voice.dialogue.start import Start
from voice.language import Heard, grammar_for, words_of
from voice.script import written
from voice.storage import DiskStore

SEATS = ("falcon", "tiger", "dolphin")
RACE = Start("labyrinth", seed=7, players=SEATS)


class Phones(SimulatedSession):
    """A session with three seats. `asides` holds what each was told alone."""

    def __init__(self, start=RACE):
        self.asides, self.opened = {seat: [] for seat in (*SEATS, "koala")}, 0
        super().__init__(dialogue=SeatedKeeper(Keeper(DiskStore(), start, Random(0), TODAY)))
        self.deliver(protocol.SeatsChanged(SEATS, speaker="falcon"))
        self.finish()

    @property
    def state(self):
        return self.context.scene.session.state

    @property
    def answer(self):
        return self.state.card.solutions[0]

    def tell_seat(self, aside):
        self.asides[aside.seat].append(written(aside.script))

    def open_lan(self):
        self.opened += 1

    def send(self, seat, event, finish=True):
        mark = len(self.transcript)
        self.deliver(
            protocol.FromSeat(seat, protocol.Typed(event) if isinstance(event, str) else event)
        )
        if finish:
            self.finish()
        return self.told(mark)

    def buzz(self, seat, ago=0.0, keypad=True):
        self.send(seat, protocol.Pressed(self.now - ago, keypad), finish=False)

    def spoken(self, words):
        intent = grammar_for(self.keeper.grammar_context).parse(words_of(words))
        return Heard(intent.text, "accept", intent, began=self.now, ended=self.now)


@pytest.fixture
def hunt():
    phones = Phones()
    phones.send("tiger", "draw")
    return phones


def test_the_earlier_press_wins_though_it_arrives_later(hunt):
    hunt.buzz("falcon", ago=0.01)
    hunt.wait(0.08)
    hunt.buzz("tiger", ago=0.15)
    hunt.wait(0.3)
    assert hunt.keeper.view().claimant == "tiger"
    assert hunt.asides["falcon"] == ["Tiger was first."]
    hunt.send("tiger", str(hunt.answer))
    hunt.wait(3)
    assert hunt.of("card_won") == [{"player": "tiger", "by": "answer"}]


def test_only_the_first_seats_microphone_counts(hunt):
    for seat, ago in (("falcon", 0.0), ("tiger", 0.05)):
        hunt.buzz(seat, ago, keypad=False)
        hunt.send(seat, protocol.VoiceBegan(), finish=False)
    hunt.wait(0.5)
    assert not hunt.talking  # Or the loudspeaker would speak into the open microphone.
    hunt.send("falcon", hunt.spoken("eleven"))
    hunt.send("tiger", hunt.spoken("twelve"))
    hunt.wait(3)
    assert [(claim["player"], claim["number"]) for claim in hunt.of("claim")] == [("tiger", 12)]


@pytest.mark.parametrize("line", ["tiger five", "tiger", "tiger pass", "tiger is leaving"])
def test_a_seat_cannot_move_for_another(hunt, line):
    before = hunt.state
    assert hunt.send("falcon", line) == ""
    hunt.wait(15)
    assert (hunt.state, hunt.keeper.view().claimant) == (before, "")
    assert "Only Tiger" in hunt.asides["falcon"][0]


def test_nor_by_a_second_request_in_the_same_breath(hunt):
    hunt.send("falcon", protocol.VoiceBegan())
    hunt.send("falcon", Heard(**{**vars(hunt.spoken("score")), "then": "tiger five"}))
    hunt.wait(15)
    assert hunt.of("claim") == []
    assert "Only Tiger" in hunt.asides["falcon"][0]


@pytest.mark.parametrize("line", ["five", "no claim", "main menu", "zzz"])
def test_nobody_else_can_answer_or_end_an_open_claim(hunt, line):
    hunt.buzz("tiger")
    hunt.wait(1)
    assert hunt.send("falcon", line) == ""
    assert (hunt.keeper.view().claimant, hunt.of("claim")) == ("tiger", [])


def test_a_seat_needs_no_call_sign_to_claim_or_pass(hunt):
    hunt.send("falcon", "pass")
    hunt.send("dolphin", str(hunt.answer))
    hunt.wait(3)
    assert hunt.state.round.passed == {"falcon"}
    assert hunt.state.round.winner == "dolphin"


def test_a_player_who_is_out_or_only_watching_cannot_take_the_floor(hunt):
    hunt.send("tiger", str(hunt.answer % 12 + 1))
    hunt.wait(10)
    for seat in ("tiger", "koala"):
        hunt.buzz(seat)
    hunt.wait(1)
    assert hunt.keeper.view().hunting
    assert "out" in hunt.asides["tiger"][-1]
    assert "not in this race" in hunt.asides["koala"][-1]


def test_hints_keys_and_speed_are_a_seats_own(hunt):
    lines = ("hint", "hint", "my keys", "faster")
    assert [hunt.send("tiger", line) for line in lines] == [""] * 4
    hunt.send("dolphin", "hint")
    first, second, keys, speed = hunt.asides["tiger"]
    assert hunt.asides["dolphin"] == [first] != [second]
    assert "key" in keys
    assert "two hundred" in speed
    assert hunt.keeper.settings.speed == 175
    hunt.send("falcon", "faster")  # The Keeper speaks from this one.
    assert hunt.keeper.settings.speed == 200


@pytest.mark.parametrize("line", ["quit", "change recogniser", "company mode", "use our phones"])
def test_a_guest_cannot_end_the_program_or_change_the_computer(hunt, line):
    assert hunt.send("tiger", line) == ""
    assert hunt.asides["tiger"] == ["Only the host can change that."]
    assert not (hunt.ended or hunt.context.asking)


def test_those_seated_are_the_players_with_no_rehearsal():
    phones = Phones(Start())
    phones.type("no")
    phones.send("tiger", "labyrinth")
    assert "big button" in phones.send("dolphin", "start")
    assert (phones.state.people, phones.state.rivals) == (list(SEATS), [])


def test_the_maze_is_shown_only_after_the_verdict_and_the_route_only_after_why(hunt):
    view, rooms = hunt.keeper.view, hunt.state.card.rooms
    hunt.send("tiger", "why")
    assert view().maze is None
    hunt.send("tiger", str(hunt.answer))
    hunt.until(lambda: hunt.of("card_won"))
    assert view().maze is None
    hunt.finish()
    assert ({room.name: room.chests for room in view().maze.rooms}, view().maze.route) == (
        rooms,
        (),
    )
    hunt.send("falcon", "why")
    assert sum(rooms[room] for _, room in view().maze.route) == hunt.answer
    hunt.send("tiger", "draw")
    assert view().maze is None


def test_the_librarys_view_holds_no_code():
    phones = Phones(Start("library", seed=4, short=True))
    for shelf in phones.state.deal.shelves[:3]:
        for line in (f"examine {shelf.name}", f"try {shelf.clue} on {shelf.name}"):
            phones.type(line)
            shown = msgspec.json.encode(phones.keeper.view()).decode()
            assert not any(
                each.code in shown.split('"progress"')[0] for each in phones.state.deal.shelves
            )
            grammar = grammar_for(phones.keeper.grammar_context)
            intents = [grammar.parse(words_of(line)) for line in phones.keeper.view().choices]
            assert all(intent and not intent.get("code") for intent in intents)


@pytest.mark.parametrize(("answer", "opened"), [("yes", 1), ("no", 0), ("library", 0)])
def test_the_network_is_opened_only_by_a_yes(answer, opened):
    phones = Phones()
    assert "home network" in phones.type("use our phones")
    assert phones.opened == 0
    phones.type(answer)
    assert phones.opened == opened


def test_a_phone_that_goes_in_mid_word_does_not_hold_the_table(hunt):
    hunt.buzz("tiger", keypad=False)
    hunt.send("tiger", protocol.VoiceBegan(), finish=False)
    hunt.wait(1)
    hunt.deliver(protocol.SeatsChanged(("falcon", "dolphin")))
    hunt.wait(60)
    assert hunt.keeper.view().hunting
