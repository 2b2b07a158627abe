"""A voice pauses the Keeper, and what follows decides whether it goes on."""

import pytest

from tests.support.fixture_scene import fixture_scene, said, until_said
from tests.support.session import SimulatedSession
from voice.dialogue import protocol


def mid_tale(command="lesson"):
    table, log = fixture_scene()
    table.type(command, finish=False)
    until_said(table, "Two fish.")
    return table, log


def test_a_cough_pauses_the_keeper_which_goes_on_from_the_start_of_the_sentence():
    table, _ = mid_tale()
    table.deliver(protocol.VoiceBegan())
    assert not table.talking
    assert table.of("quiet") == [{"cut_off": True}]
    table.deliver(protocol.VoiceFaded())
    table.finish()
    assert said(table) == ["One fish.", "Two fish.", "Two fish.", "Red fish.", "Blue fish."]
    assert table.told().count("Red fish") == 1
    assert table.of("quiet")[-1] == {"cut_off": False}


def test_table_talk_gets_no_reply_and_the_keeper_goes_on():
    table, _ = mid_tale()
    assert table.say("pass the salt") == ""
    assert said(table)[-1] == "Blue fish."


def test_a_command_drops_what_it_cut_off_and_continue_picks_it_up():
    table, _ = mid_tale()
    assert table.say("records") == "No records."
    assert "Red fish." not in said(table)
    assert table.say("continue") == "Two fish. Red fish. Blue fish."


def test_a_change_of_speed_cuts_nothing_off():
    table, _ = mid_tale()
    assert table.say("faster") == "Speed two hundred. Two fish. Red fish. Blue fish."


def test_a_kept_message_goes_on_after_a_command_and_reaches_each_mark_once():
    table, log = mid_tale("card of the day")
    assert table.say("records") == "No records. Two fish. Red fish. Blue fish."
    table.say("repeat")
    assert log == ["first", "last"]


@pytest.mark.parametrize("command", ["lesson", "card of the day"])
@pytest.mark.parametrize("stop", ["stop talking", "pause"])
def test_silence_and_pause_keep_the_place(command, stop):
    table, _ = mid_tale(command)
    table.say(stop)
    table.cough()
    table.wait(600)
    assert "Red fish." not in said(table)
    assert table.say("continue").endswith("Two fish. Red fish. Blue fish.")


def test_half_a_run_of_puzzle_sounds_is_never_resumed():
    table, _ = fixture_scene()
    table.type("sound tour", finish=False)
    table.until(lambda: table.sounds.count("owl") == 2)
    table.cough()
    table.sounds.clear()
    table.finish()
    assert table.sounds == ["owl"] * 3
    assert said(table)[-2:] == ["Cuckoo.", "Done."]


def test_a_menu_does_not_talk_on_after_the_choice_is_made():
    table = SimulatedSession()
    table.type("no")
    table.type("help", finish=False)
    table.wait(1)
    table.say("sound tour")
    table.wait(60)
    assert not any("card of the day" in text for text in said(table))


def test_in_a_loud_room_it_stops_pausing_says_so_once_and_still_obeys():
    table, _ = fixture_scene()
    for _ in range(3):
        table.type("lesson", finish=False)
        for _ in range(40):
            table.wait(0.1)
            table.say("chatter", finish=False)
        assert said(table)[-1] == "Blue fish."
    assert table.told().count("loud in here") == 1
    table.type("lesson", finish=False)
    assert table.say("records") == "No records."


def test_a_timer_waits_for_someone_who_began_to_speak_before_it():
    table, log = fixture_scene()
    table.context.clock.after("rival", 1, lambda: log.append(len(table.of("heard"))))
    table.deliver(protocol.VoiceBegan())
    table.wait(3)
    assert log == []
    table.deliver(protocol.VoiceFaded())
    assert log == [0]


@pytest.mark.parametrize("part", ["sound", "voice", "recogniser"])
def test_a_fault_stops_the_clock_and_its_mending_gets_a_word(part):
    table, _ = mid_tale()
    before = table.context.clock.played
    table.deliver(protocol.Fault(part))
    table.wait(100)
    assert table.context.clock.played == before
    mark = len(table.transcript)
    table.deliver(protocol.Recovered(part))
    table.wait(100)
    table.deliver(protocol.Tick())
    assert table.told(mark)
    assert "Blue fish." in said(table)
    assert table.context.clock.played > before + 80
    assert table.of("fault") == table.of("recovered") == [{"part": part}]


def test_go_back_walks_through_earlier_messages_and_repeat_stays():
    table, _ = fixture_scene()
    table.type("lesson", "records", "faster", "where am i")
    assert table.type("repeat") == "The parlour."
    assert table.type("go back") == table.type("repeat") == "No records."
    assert table.type("go back").startswith("One fish.")
