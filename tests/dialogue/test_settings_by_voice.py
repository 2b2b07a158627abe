import pytest
from msgspec.structs import fields

from tests.support.session import SimulatedSession
from voice.dialogue import protocol
from voice.dialogue.settings import Settings
from voice.dialogue.start import Start
from voice.storage import DiskStore

CHANGES = [
    (["speed four hundred and fifty"], "speed", 450),
    (["slow down"], "speed", 150),
    (["faster"] * 20, "speed", 450),
    (["louder"], "speech_volume", 8),
    (["quieter"] * 20, "speech_volume", 1),
    (["set the effects volume to three"], "effects_volume", 3),
    (["turn the music off", "louder"], "ambience_volume", 0),
    (["mono"], "mono", True),
    (["talk less"], "terse", True),
    (["company mode on"], "company", True),
    (["i'm wearing headphones"], "headphones", True),
    (["patient mode"], "patient", True),
    (["push to talk on"], "push_to_talk", True),
    (["natural voice", "yes"], "voice", "piper"),
    (["change recogniser", "yes"], "recogniser", "vosk"),
    (["no"], "first_visit", False),
]


@pytest.mark.parametrize(("lines", "name", "value"), CHANGES)
def test_a_setting_is_changed_by_voice_and_remembered(lines, name, value):
    table = SimulatedSession()
    assert all(table.say(line) for line in lines)
    assert getattr(table.keeper.settings, name) == value
    assert getattr(DiskStore().settings(), name) == value


def test_the_changes_cover_every_setting():
    assert {name for _, name, _ in CHANGES} == {field.name for field in fields(Settings)}


@pytest.mark.parametrize("line", ["speed 9000", "speed 12", "volume eleven", "speech off"])
def test_a_value_out_of_range_is_never_bent_into_it(line):
    table = SimulatedSession()
    assert "runs from" in table.type(line)
    assert table.keeper.settings == Settings()


def test_a_download_is_announced_with_its_size_and_can_be_refused():
    table = SimulatedSession(piped=True)
    assert "one gigabyte" in table.type("use whisper")
    table.type("no")
    assert table.keeper.settings.recogniser == "auto"


def test_a_recogniser_that_fails_to_come_is_not_kept_for_the_next_start():
    table = SimulatedSession()
    table.type("change recogniser", "yes")
    table.deliver(protocol.Ready(hearing=True, recogniser="whisper", instead=True))
    assert DiskStore().settings().recogniser == "whisper"


def test_play_turns_company_mode_off_for_that_run_alone():
    SimulatedSession().type("company on")
    assert not SimulatedSession(Start("labyrinth")).keeper.settings.company
    assert SimulatedSession().keeper.settings.company


def test_a_bad_value_in_the_file_is_named_aloud(home):
    (home / "settings.toml").write_text("speed = banana\n")
    assert "speed is set to banana" in SimulatedSession().told()
