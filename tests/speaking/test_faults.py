"""A synthesiser that hangs, dies or never starts."""

import os
import threading
from contextlib import closing
from functools import partial

import psutil
import pytest

from tests.speaking.engines import Unreliable, broken
from voice.speaking import VoiceUnavailable, open_voice, piper_package
from voice.speaking.opening import SYSTEM
from voice.speaking.voices import ChildVoice, SynthesiserInfo


def unreliable(flag=None, patience=1.0):
    return SynthesiserInfo(
        "test", partial(Unreliable, flag), "Try another.", answer_seconds=patience
    )


def watched(*engines):
    voice, told = ChildVoice(engines), []
    voice.on_fault = lambda: told.append("fault")
    voice.on_recovered = lambda: told.append("recovered")
    return voice, told


def says(voice, text):
    return any(chunk.any() for chunk in list(voice.speak(text, 175)))


@pytest.mark.parametrize("text", ["Hang.", "Crash."])
def test_a_sentence_that_never_returns_is_spoken_by_a_new_process(tmp_path, text):
    voice, told = watched(unreliable(tmp_path / "failed"))
    with closing(voice):
        first = voice._child.pid
        assert says(voice, "Hum.")
        assert says(voice, text)
    assert told == ["fault", "recovered"]
    assert not psutil.pid_exists(first)


def test_a_sentence_that_always_fails_costs_only_itself():
    voice, told = watched(unreliable())
    with closing(voice):
        with pytest.raises(VoiceUnavailable, match=r"test voice can't speak: .* Try another\."):
            says(voice, "Crash.")
        assert says(voice, "Hum.")
    assert told == ["fault", "recovered"]


def test_the_system_voice_takes_over_from_one_that_keeps_failing():
    voice, told = watched(unreliable(), SYSTEM)
    with closing(voice):
        assert says(voice, "Crash.")
    assert (voice.name, told) == ("system", ["fault", "recovered"])


@pytest.mark.skipif(os.name == "nt", reason="needs a signal that freezes a process")
def test_the_real_voice_is_replaced_when_its_process_freezes():
    voice, told = watched(SynthesiserInfo("system", SYSTEM.make, "", answer_seconds=2))
    with closing(voice):
        psutil.Process(voice._child.pid).suspend()
        assert says(voice, "Still here.")
    assert told == ["fault", "recovered"]


def test_closing_from_another_thread_ends_a_hung_sentence():
    voice, told = watched(unreliable(patience=60))
    threading.Timer(0.2, voice.close).start()
    assert not says(voice, "Hang.")
    assert told == []


def test_a_voice_that_cannot_start_gives_the_cause_and_the_cure():
    with pytest.raises(VoiceUnavailable, match=r"its library is missing\. Install it\.$"):
        ChildVoice([SynthesiserInfo("test", broken, "Install it.")])


def test_an_unknown_voice_is_refused_with_the_choices():
    with pytest.raises(VoiceUnavailable, match="Choose system or piper"):
        open_voice("parrot")


def test_piper_is_never_installed_into_a_systems_own_python(monkeypatch):
    monkeypatch.setattr("sys.base_prefix", piper_package.sys.prefix)
    monkeypatch.setattr(piper_package, "_succeeds", lambda _: pytest.fail("it ran the installer"))
    with pytest.raises(VoiceUnavailable, match=r"virtual environment.*install.*piper-tts"):
        piper_package.install_piper()


def test_a_failed_install_of_piper_gives_the_command(monkeypatch):
    monkeypatch.setattr("sys.base_prefix", "elsewhere")
    monkeypatch.setattr(
        piper_package, "_command", lambda: [piper_package.sys.executable, "-c", "1/0"]
    )
    with pytest.raises(VoiceUnavailable, match=r"installing it failed.*run: .* -c 1/0"):
        piper_package.install_piper()
