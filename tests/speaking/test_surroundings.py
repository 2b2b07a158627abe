"""The voices on a machine unlike ours: no English voice, or an awkward folder."""

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.speaking.engines import Foreign, Unreliable
from voice.frontends.audio.voice_manager import VoiceManager
from voice.frontends.inbox import Inbox
from voice.speaking import is_installed, open_voice, opening, piper_package
from voice.speaking.voices import SynthesiserInfo


@pytest.mark.parametrize("synthesiser", [Foreign, Unreliable])
def test_a_voice_for_another_language_is_owned_up_to(monkeypatch, synthesiser):
    monkeypatch.setattr(opening, "SYSTEM", SynthesiserInfo("system", synthesiser, ""))
    manager = VoiceManager(inbox := Inbox(), lambda work: work())
    manager.change("system")
    manager.close()
    said = str(inbox.take(0))
    assert ("no English voice" in said and "natural voice" in said) == (synthesiser is Foreign)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows a name that is not UTF-8")
def test_piper_speaks_from_a_folder_that_espeak_cannot_name(monkeypatch, tmp_path):
    if not is_installed("piper"):
        pytest.skip("the natural voice is not installed")
    packages = tmp_path / os.fsdecode("José".encode("cp1252"))
    shutil.copytree(Path(find_spec("piper").origin).parent, packages / "piper")
    monkeypatch.syspath_prepend(packages)
    voice = open_voice("piper")
    try:
        assert next(voice.speak("Seven chests.", 175)).any()
        assert voice.name == "piper"
    finally:
        voice.close()


def test_piper_is_installed_at_the_locked_version(monkeypatch, tmp_path):
    commands = []
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(piper_package, "_succeeds", lambda words: commands.append(words) or True)
    monkeypatch.setattr(piper_package, "has_piper", lambda: True)
    piper_package.install_piper()
    (lock := tmp_path / "constraints.txt").touch()
    piper_package.install_piper()
    assert commands[1] == [*commands[0], "--constraint", str(lock)]
