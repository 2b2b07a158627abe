"""The command line, run as a script would run it."""

import json

import numpy as np
import pytest
import soundfile
import soxr

from tests.support.command import lanternless, read_events
from tests.support.speech import synth


def dealt(*words):
    return json.loads(lanternless("deal", *words, "--json").stdout)


def test_a_race_from_a_pipe_is_saved_at_the_end_of_input_and_resumed(tmp_path):
    cards = dealt("labyrinth", "--seed", 4)["cards"]
    answers = [card["solutions"][keys] for card, keys in zip(cards, (0, 0, 1, 2, 3), strict=False)]
    moves = [f"DRAW\r\n  Tiger   {answer}.\r\n" for answer in answers]
    log = tmp_path / "events"
    play = ("play", "labyrinth", "--text", "--events", log)
    first = lanternless(
        *play, "--seed", 4, "--players", "Falcon, tiger", stdin="\ufeff" + "".join(moves[:2])
    )
    second = lanternless(*play, "--resume", stdin="".join(moves[2:]))
    assert (first.returncode, second.returncode, first.stderr + second.stderr) == (0, 0, "")
    assert cards[0]["narration"] in first.stdout
    assert [e["player"] for e in read_events(log) if e["type"] == "game_won"] == ["tiger"]


def test_a_whole_evening_from_a_pipe(tmp_path):
    deal, log = dealt("library", "--seed", 4), tmp_path / "events"
    lines = [f"try {s['clue']} on {s['name']} with {s['code']}\nyes\n" for s in deal["shelves"]]
    lines.append(f"try the door with {deal['door']['code']}\nyes\n")
    lanternless("play", "library", "--seed", 4, "--text", "--events", log, stdin="".join(lines))
    escaped = [e for e in read_events(log) if e["type"] == "escaped"]
    assert [(e["door_right"], e["penalty_minutes"], e["minutes"]) for e in escaped] == [
        (True, 0, 0)
    ]


def test_a_text_kiosk_wakes_counts_the_visit_and_ends_with_its_input(tmp_path):
    log = tmp_path / "events"
    done = lanternless("kiosk", "--text", "--events", log, stdin="hey keeper\nquit\n")
    kinds = [event["type"] for event in read_events(log)]
    assert (done.returncode, kinds.count("woke"), kinds.count("slept")) == (0, 1, 1)
    assert "visits 1" in lanternless("kiosk", "--counts").stdout


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["plya"], "play"),
        (["play", "chess"], "labyrinth"),
        (["play", "labyrinth", "--players", "falcon,bob"], "bob"),
        (["play", "labyrinth", "--rivals", "9"], "5"),
        (["play", "library", "--level", "hard"], "labyrinth"),
        (["deal", "labyrinth", "--seed", "x"], "--seed"),
        (["hear", "--context", "claim", "README.md"], "README.md"),
        (["hear", "--context", "claim", "nowhere.wav"], "nowhere.wav"),
        (["say", "hello", "--out", "hello.txt"], ".wav"),
        (["say", "word " * 20_000, "--out", "hello.wav"], "characters"),
        (["demo", "library", "--out", "no/such/folder.wav"], "folder"),
    ],
    ids=lambda value: " ".join(value)[:40] if isinstance(value, list) else "",
)
def test_a_mistake_gets_one_clear_line(words, named):
    done = lanternless(*words)
    assert done.returncode != 0
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert named in done.stderr


def test_hear_takes_any_format_rate_and_channel_count(tmp_path):
    files = []
    for name, rate, channels in (("a.wav", 44_100, 2), ("b.flac", 8000, 1), ("c.ogg", 48_000, 4)):
        sound = soxr.resample(synth("four seventy-two"), 16_000, rate)
        soundfile.write(tmp_path / name, np.tile(sound[:, None], channels), rate)
        files.append(tmp_path / name)
    lines = lanternless("hear", "--context", "code", "--json", *files).stdout.splitlines()
    assert [(r["verdict"], r["text"]) for r in map(json.loads, lines)] == [
        ("accept", "four seven two")
    ] * 3


def test_what_say_speaks_hear_understands(tmp_path):
    lanternless("say", "Say that again", "--out", tmp_path / "line.wav")
    assert (
        'accept "repeat"' in lanternless("hear", "--context", "table", tmp_path / "line.wav").stdout
    )


@pytest.mark.parametrize(
    ("game", "told"), [("labyrinth", "first card"), ("library", "lock springs")]
)
def test_a_demo_is_at_least_thirty_seconds_of_real_play(game, told, tmp_path, home):
    (home / "settings.toml").write_text("speed = 450\nterse = true\n")
    done = lanternless("demo", game, "--out", tmp_path / "demo.flac")
    samples, rate = soundfile.read(tmp_path / "demo.flac")
    assert told in done.stdout
    assert len(samples) >= 30 * rate
    assert 0.05 < np.abs(samples).max() < 1
    assert not (home / "saves").exists()
