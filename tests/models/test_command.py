"""`lanternless models`."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.models.stand_in import files, held_by, zipped
from voice.hearing.engines.registry import VOSK
from voice.models import ensure, faults, installed

SAMPLE = Path(__file__).with_name("manifest-format-1.json")


def run(*words):
    command = [sys.executable, "-m", "voice", "models", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert len(done.stderr.splitlines()) == (done.returncode == 2), done.stderr
    return done.returncode, done.stdout + done.stderr


def test_fetch_verify_and_mend(server, models):
    server.body = zipped(files())
    assert "the Vosk recogniser: not installed" in run()[1]
    assert run("verify")[0] == 1
    assert run("Fetch", "VOSK")[1].endswith("The Vosk recogniser is ready.\n")
    assert run("verify") == (
        0,
        "vosk: good.\n"
        + "".join(f"{name}: not installed.\n" for name in ("whisper", "piper", "meaning")),
    )
    (models / "vosk" / "graph" / "Gr.fst").write_bytes(files(1)["graph/Gr.fst"])
    status, words = run("verify", "vosk")
    assert status == 1
    assert "graph/Gr.fst" in words
    assert run("fetch")[0] == 0
    assert held_by(models / "vosk") == files()


def test_a_model_with_a_short_file_is_never_loaded(server):
    server.body = zipped(files())
    (ensure(VOSK) / "am" / "final.mdl").write_bytes(b"")
    assert installed(VOSK) is None
    assert "damaged" in run("list")[1]


def test_one_machines_models_folder_installs_on_another(server, models, tmp_path):
    server.body = zipped(files())
    ensure(VOSK)
    stick = models.rename(tmp_path / "my stick")
    archive = shutil.make_archive(str(tmp_path / "models"), "gztar", tmp_path, stick.name)
    for source in (stick, stick / "vosk", archive):
        shutil.rmtree(models, ignore_errors=True)
        assert run("install", source) == (0, "The Vosk recogniser is ready.\n")
        assert held_by(installed(VOSK)) == files()
    (stick / "vosk" / "am" / "final.mdl").write_bytes(files(1)["am/final.mdl"])
    status, words = run("install", stick)
    assert status == 2
    assert "am/final.mdl" in words
    assert held_by(installed(VOSK)) == files()
    assert server.asked == [0]


def test_the_published_zip_may_be_unpacked_by_hand(models, tmp_path):
    (tmp_path / "model.zip").write_bytes(zipped(files()))
    with zipfile.ZipFile(tmp_path / "model.zip") as archive:
        archive.extractall(models)
    assert held_by(ensure(VOSK)) == files()


def test_a_model_sealed_in_format_1_still_verifies(models):
    for path in VOSK.needs:
        (models / "vosk" / path).parent.mkdir(parents=True, exist_ok=True)
        (models / "vosk" / path).write_bytes(path.encode())
    shutil.copy(SAMPLE, models / "vosk" / "lanternless-model.json")
    assert faults(VOSK) == []


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["fetch", "wisper"], "Choose vosk, whisper, piper, meaning or all"),
        (["fetch", "vosk"], "LANTERNLESS_VOSK_URL"),
        (["install"], "Name a folder"),
        (["install", "no such folder"], "Check the path"),
        (["install", SAMPLE.parent], "found no model"),
    ],
)
def test_a_mistake_gets_one_line(words, reason):
    status, line = run(*words)
    assert status == 2
    assert reason in line


def test_a_models_folder_that_cannot_be_written_is_named(server, models):
    models.write_text("a file")
    status, line = run("fetch", "vosk")
    assert status == 2
    assert "set LANTERNLESS_MODELS" in line
