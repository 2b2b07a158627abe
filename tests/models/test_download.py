"""A download resumes or starts clean, and a model is whole or absent."""

import errno
import hashlib
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import huggingface_hub
import pytest

from tests.models.stand_in import CHUNK, files, held_by, zipped
from voice.frontends.progress import progress_script
from voice.hearing.engines.registry import VOSK, WHISPER
from voice.models import (
    Declined,
    HubFile,
    ModelUnavailable,
    Progress,
    download,
    ensure,
    faults,
    installed,
)
from voice.script import spoken
from voice.speaking.piper_model import RECIPE as PIPER


@pytest.fixture(autouse=True)
def _published(server):
    server.body = zipped(files())


def break_off(server):
    """Leave two chunks of the download on the disk."""
    server.cuts = [2 * CHUNK, 0, 0, 0]
    with pytest.raises(ModelUnavailable, match="broke off"):
        ensure(VOSK)
    assert installed(VOSK) is None
    server.asked.clear()


def test_a_model_is_fetched_once_with_its_progress(server, models):
    server.body, told = zipped(files(size=333_000)), []
    recipe = replace(VOSK, megabytes=1)
    assert held_by(ensure(recipe, told.append)) == files(size=333_000)
    assert [p.stage for p in told] == ["starting", *["downloading"] * 9, "building", "done"]
    assert [p.percent for p in told[1:10]] == list(range(10, 100, 10))
    assert ensure(recipe) == models / "vosk"
    assert server.asked == [0]
    assert not (models / ".work" / "vosk").exists()


def test_whispers_size_is_said_before_it_starts():
    assert "about one gigabyte" in spoken(progress_script(Progress(WHISPER, "starting")))


def test_a_line_that_keeps_dropping_gets_there_in_one_go(server):
    server.cuts = [CHUNK] * 8
    assert held_by(ensure(VOSK)) == files()
    assert server.asked == [n * CHUNK for n in range(9)]


def test_a_broken_download_resumes_at_the_next_start(server):
    break_off(server)
    assert held_by(ensure(VOSK)) == files()
    assert server.asked == [2 * CHUNK]


@pytest.mark.parametrize("checks_tag", [True, False])
def test_a_file_that_has_changed_starts_clean(server, checks_tag):
    break_off(server)
    server.body, server.headers, server.checks_tag = zipped(files(1)), {"ETag": '"two"'}, checks_tag
    assert held_by(ensure(VOSK)) == files(1)


def test_a_server_that_cannot_resume_starts_clean(server):
    break_off(server)
    server.ranges = False
    assert held_by(ensure(VOSK)) == files()


def test_a_part_spoilt_on_the_disk_is_thrown_away(server, models):
    break_off(server)
    (part,) = models.rglob("part")
    part.write_bytes(part.read_bytes()[:-100] + bytes(100))
    with pytest.raises(ModelUnavailable, match="damaged"):
        ensure(VOSK)
    assert held_by(ensure(VOSK)) == files()


def test_a_killed_download_leaves_no_model_and_no_lock(server, models):
    server.cuts = [2 * CHUNK]
    server.flowing.clear()
    command = [sys.executable, "-m", "voice", "models", "fetch", "vosk"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as fetcher:
        while fetcher.poll() is None and not any(p.stat().st_size for p in models.rglob("part")):
            time.sleep(0.02)
        fetcher.kill()
    server.flowing.set()
    assert (installed(VOSK), faults(VOSK)) == (None, None)
    assert held_by(ensure(VOSK)) == files()
    assert server.asked[1] > 0


def test_a_stalled_download_is_taken_up_again(server, monkeypatch):
    monkeypatch.setattr(download, "STALL_SECONDS", 1.0)
    monkeypatch.setattr(download, "ANSWER_SECONDS", 2.0)
    server.cuts = [2 * CHUNK]
    server.flowing.clear()
    assert held_by(ensure(VOSK)) == files()
    assert server.asked == [0, 2 * CHUNK]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"status": 404}, "error 404"),
        ({"body": b"<html>Log in to the hotel's network</html>"}, "not a zip"),
        ({"body": zipped({"am/final.mdl": b"x"})}, "missing"),
    ],
    ids=["not found", "login page", "another model"],
)
def test_a_wrong_answer_installs_nothing_and_the_next_try_is_clean(server, change, words):
    vars(server).update(change)
    with pytest.raises(ModelUnavailable, match=words):
        ensure(VOSK)
    assert faults(VOSK) is None
    server.status, server.body = 200, zipped(files())
    assert held_by(ensure(VOSK)) == files()


def test_a_server_that_is_down_is_named(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(ModelUnavailable, match=r"127\.0\.0\.1.* can't be reached.*models install"):
        ensure(VOSK)


def test_a_download_over_the_limit_is_stopped(monkeypatch):
    monkeypatch.setattr(download, "MOST_BYTES", CHUNK)
    with pytest.raises(ModelUnavailable, match="is over"):
        ensure(VOSK)


def test_a_hub_file_is_held_to_its_published_checksum(server, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "hf_hub_url", lambda *_, **__: server.url)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    recipe = replace(VOSK, sources=(HubFile("mock/mock", VOSK.sources[0].name, "0" * 40),))
    server.headers["X-Linked-Etag"] = f'"{hashlib.sha256(zipped(files(1))).hexdigest()}"'
    with pytest.raises(ModelUnavailable, match="arrived damaged"):
        ensure(recipe)
    server.body = zipped(files(1))
    assert held_by(ensure(recipe)) == files(1)


@pytest.mark.parametrize("source", [*WHISPER.sources, *PIPER.sources], ids=lambda s: s.name)
def test_a_hub_file_is_asked_for_at_a_fixed_commit(source, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    assert re.search("/resolve/[0-9a-f]{40}/", download._locate(source).url)


def test_weights_that_are_zeroed_in_place_are_noticed_and_fetched_again():
    with (ensure(VOSK) / VOSK.needs[0]).open("r+b") as weights:
        weights.write(bytes(100))
    told = []
    assert held_by(ensure(VOSK, told.append)) == files()
    assert "damaged" in spoken(progress_script(told[0]))


def test_a_download_can_be_declined_before_it_or_half_way(server):
    with pytest.raises(Declined):
        ensure(VOSK, consent=lambda _: False)
    assert server.asked == []
    answers = iter([True, True, True, False])
    with pytest.raises(Declined):
        ensure(VOSK, consent=lambda _: next(answers))
    assert held_by(ensure(VOSK)) == files()
    assert server.asked == [0, 2 * CHUNK]


def test_a_disk_that_fills_in_mid_build_keeps_the_old_model_and_the_download(server):
    def fill_disk(sources, out):
        VOSK.build(sources, out)
        raise OSError(errno.ENOSPC, "No space left on device")

    ensure(VOSK)
    server.body = zipped(files(1))
    with pytest.raises(ModelUnavailable, match="is full"):
        ensure(replace(VOSK, version=2, build=fill_disk))
    assert held_by(installed(VOSK)) == files()
    assert held_by(ensure(replace(VOSK, version=2))) == files(1)
    assert server.asked == [0, 0]


def test_two_copies_fetch_a_model_once(server):
    with ThreadPoolExecutor() as pool:
        folders = list(pool.map(ensure, [VOSK] * 3))
    assert [held_by(folder) for folder in folders] == [files()] * 3
    assert server.asked == [0]
