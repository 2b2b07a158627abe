"""The settings file, as people and their editors leave it."""

import tomllib
from typing import Literal

import pytest
from msgspec import Struct, convert
from msgspec.structs import asdict

from tests.storage.tally import said
from voice.dialogue.settings import Settings
from voice.script import read_content
from voice.storage import DiskStore, read_options

PLAIN = 'speed = 300\nmono = true\nvoice = "piper"\n'
MEANT = Settings(speed=300, mono=True, voice="piper")
SAME = {
    "BOM and CRLF": PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": PLAIN.replace("\n", "\r").encode(),
    "UTF-16": PLAIN.encode("utf-16"),
    "UTF-16 with no mark": PLAIN.encode("utf-16-be"),
    "Windows-1252": f"# caf\u00e9 \u2019\n{PLAIN}".encode("cp1252"),
    "capitals": PLAIN.upper().encode(),
    "no last line end": PLAIN.strip().encode(),
    "curly quotes": "speed = \u201c300\u201d\nmono = \u2018On\u2019\nvoice = Piper".encode(),
    "spacing": "\n\tspeed=300  \n\n mono\u00a0=\u00a0yes\nvoice : piper\n".encode(),
    "comments": b"[settings]\nspeed = 300 # fast\n; mono = no\nmono = 1\nvoice = 'piper' ; x",
    "pasted, with full stops": b'```toml\nspeed = 300.\nmono = on.\nvoice = "piper."\n```',
    "spellings": b"speed = 300.0\nmono = y\nvoice = piper\nrecognizer = auto\nPush-to-talk = off",
}


def read(home, data):
    (home / "settings.toml").write_bytes(data)
    store = DiskStore(home)
    return store, store.settings()


def test_the_first_change_writes_toml_that_explains_every_setting(home):
    DiskStore(home).keep_settings({"speed": 300, "mono": True, "voice": "piper"})
    values = tomllib.loads((home / "settings.toml").read_text())
    assert values["format"] == 1
    assert convert(values, Settings) == MEANT
    assert set(read_content("storage")["settings"]["about"]) == set(asdict(MEANT))


@pytest.mark.parametrize("data", SAME.values(), ids=SAME)
def test_an_edited_file_means_the_same_and_can_still_be_changed(home, data):
    store, settings = read(home, data)
    assert (settings, said(store)) == (MEANT, "")
    store.keep_settings({"speed": 250, "terse": True})
    assert DiskStore(home).settings() == Settings(speed=250, mono=True, voice="piper", terse=True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("speed = 9000", "speed is set to 9000. It must be a whole number from 80 to 450."),
        ("speed = fast", "speed is set to fast"),
        ("speed = 200.000", "I'm using 175."),
        ("speed = 2 00", "I'm using 175."),
        ("speed =", "speed has no value"),
        ("speech_volume = 0", "speech volume is set to 0"),
        ("terse = maybe", "It must be on or off. I'm using off."),
        ("voice = [gong] {x}", "voice is set to [gong] {x}. It must be piper or system."),
        ("sped = 200", "line 2 sets sped"),
        ("speed 200", "line 2 says speed 200"),
    ],
)
def test_a_bad_value_is_named_once_and_the_file_is_left_as_it_was(home, line, words):
    data = f"mono = true\n{line}\n".encode()
    store, settings = read(home, data)
    assert settings == store.settings() == Settings(mono=True)
    assert said(store).count(words) == 1
    assert (home / "settings.toml").read_bytes() == data


def test_a_change_by_voice_touches_its_own_value_and_nothing_else(home):
    before = "# Mine\r\nSPEED = 200  # slow\r\nterse = maybe\r\n"
    store, _ = read(home, before.encode("utf-8-sig"))
    store.keep_settings({"speed": 225, "mono": True})
    after = before.replace("200", "225") + "mono = true\r\n"
    assert (home / "settings.toml").read_bytes() == after.encode("utf-8-sig")


def test_only_the_players_own_change_touches_a_file_with_a_fault(home):
    store, _ = read(home, b"speed = fast")
    store.keep_settings({"first_visit": False})
    assert not store.settings().first_visit
    assert (home / "settings.toml").read_bytes() == b"speed = fast"
    store.keep_settings({"speed": 200})
    assert DiskStore(home).settings() == Settings(speed=200, first_visit=False)


def test_the_later_of_two_values_holds_and_is_said(home):
    store, settings = read(home, b"speed = 200\nspeed = 300")
    assert settings.speed == 300
    assert "more than once" in said(store)


def test_many_faults_are_counted_and_not_read_out(home):
    store, _ = read(home, b"what\n" * 50)
    words = said(store)
    assert words.count("what") == 3
    assert "forty-seven more faults" in words


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"format = 2\nspeed = 175\nnew = 1\n", "newer version"), (b"#" * 64_001, "64 kilobytes")],
    ids=["newer", "huge"],
)
def test_a_file_that_is_not_ours_to_change_is_left_untouched(home, data, words):
    store, _ = read(home, data)
    store.keep_settings({"speed": 300})
    assert store.settings().speed == 300
    assert said(store).count(words) == 1
    assert (home / "settings.toml").read_bytes() == data


def test_a_folder_in_the_files_place_is_named(home):
    (home / "settings.toml").mkdir()
    store = DiskStore(home)
    assert store.settings() == Settings()
    assert "can't open the settings file" in said(store)


class Box(Struct):
    games: tuple[Literal["labyrinth", "library"], ...] = ("labyrinth",)
    opens: str = ""


@pytest.mark.parametrize(
    "games",
    [
        '["library", "labyrinth"]',
        "Library and Labyrinth",
        "library,labyrinth",
        '[\n  "library",  # The second.\n  "labyrinth",\n]',
    ],
)
def test_lists_and_times_are_read_too(home, games):
    (home / "box.toml").write_text(f"games = {games}\nopens: 9:30\n")
    options = read_options(home / "box.toml", Box, "the box file")
    assert (options.values, options.complaints) == (Box(("library", "labyrinth"), "9:30"), [])
