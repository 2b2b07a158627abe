"""pyttsx3's own Windows and macOS drivers, run over stand-ins for what those systems provide."""

import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest
import pyttsx3
import soundfile

from voice.speaking.sentence import finished
from voice.speaking.system import SystemSynthesiser

RATE = 22_050


def record(path, text, words_a_minute, kind):
    time = np.arange(round(len(text.split()) * 60 / words_a_minute * RATE)) / RATE
    soundfile.write(path, 0.3 * np.sin(2 * np.pi * 200 * time), RATE, format=kind)


class Windows:
    """SAPI: a rate from -10 to 10, speech that blocks, and a file that is whole once closed."""

    driver = "sapi5"

    def __init__(self, languages):
        self.tokens = [self._token(name, code) for name, code in languages.items()]
        self.Voice, self.Rate, self.AudioOutputStream = self.tokens[0], 0, "loudspeaker"
        self.refuses = False
        client = SimpleNamespace(CreateObject=self._create, GetEvents=MagicMock())
        self.modules = {
            "comtypes": SimpleNamespace(client=client),
            "comtypes.client": client,
            "comtypes.gen": MagicMock(),
            "pythoncom": MagicMock(),
        }

    @staticmethod
    def _token(name, code):
        attributes = {"Language": code, "Gender": "Female", "Age": "Adult"}
        return SimpleNamespace(Id=name, GetDescription=lambda: name, GetAttribute=attributes.get)

    def _create(self, name):
        if name == "SAPI.SPVoice":
            return self
        stream = SimpleNamespace()
        stream.Open = lambda path, mode: setattr(stream, "path", path)
        stream.close = lambda: record(stream.path, *stream.speech, "WAV")
        return stream

    def GetVoices(self):
        return self.tokens

    def Speak(self, text):
        if self.refuses:
            raise OSError("refused")
        assert -10 <= self.Rate <= 10
        self.AudioOutputStream.speech = (text, 140 * 3 ** (self.Rate / 10))

    def voice(self):
        return self.Voice.Id


class Mac:
    """NSSpeechSynthesizer: it returns at once, and finishes only as the run loop turns."""

    driver = "nsss"

    def __init__(self, languages):
        self._languages, self._voice = languages, next(iter(languages))
        self._rate, self._job, self._router, self.refuses = 0, None, 0, False
        self.alloc = self.currentRunLoop = lambda: self
        self.initWithVoice_ = lambda _: self
        self.availableVoices = lambda: list(languages)
        self.rate, self.voice, self.volume = lambda: self._rate, lambda: self._voice, lambda: 1
        self.setVolume_ = MagicMock()
        base = type("NSObject", (), {"alloc": classmethod(lambda cls: cls())})
        urls = SimpleNamespace(fileURLWithPath_=Path)
        self.modules = {
            "objc": MagicMock(python_method=lambda method: method),
            "AppKit": SimpleNamespace(NSSpeechSynthesizer=self),
            "Foundation": MagicMock(NSObject=base, NSURL=urls, NSRunLoop=self),
            "PyObjCTools": MagicMock(),
            "PyObjCTools.AppHelper": SimpleNamespace(PyObjCAppHelperRunLoopStopper=object),
        }

    def attributesForVoice_(self, name):
        return {"VoiceIdentifier": name, "VoiceLocaleIdentifier": self._languages[name]}

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def setRate_(self, rate):
        self._rate = rate

    def setVoice_(self, name):
        self._voice = name

    def startSpeakingString_toURL_(self, text, path):
        if self.refuses:
            raise OSError("refused")
        assert path.suffix == ".aiff"
        path.write_bytes(b"FORM")
        self._job, self._router = (path, text, 0.9 * self._rate), 3

    def runUntilDate_(self, _):
        assert self._job, "waiting for a sentence that was never begun"
        self._router -= 1
        if not self._router:
            job, self._job = self._job, None
            record(*job, "AIFF")
            self._delegate.speechSynthesizer_didFinishSpeaking_(self, True)


@pytest.fixture
def start_on(monkeypatch):
    def start(system):
        for name, module in system.modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine(system.driver))
        return SystemSynthesiser()

    yield start
    for name in ("sapi5", "nsss"):
        sys.modules.pop(f"pyttsx3.drivers.{name}", None)


ENGLISH = [(Windows, {"Zira": "409"}), (Mac, {"Samantha": "en_US"})]


@pytest.mark.parametrize(("system", "voices"), ENGLISH)
def test_every_sentence_comes_whole_and_at_its_own_speed(start_on, system, voices):
    synthesiser = start_on(system(voices))
    for speed, words in [(175, 9), (450, 18), (80, 7), (175, 12), (300, 9)]:
        chunks = finished(synthesiser.take("word " * words, speed), speed)
        assert words * 60 * 48_000 / sum(map(len, chunks)) == pytest.approx(speed, rel=0.08)


@pytest.mark.parametrize(("system", "voices"), ENGLISH)
def test_an_error_that_pyttsx3_swallows_is_raised(start_on, system, voices):
    machine = system(voices)
    synthesiser = start_on(machine)
    machine.refuses = True
    with pytest.raises(OSError, match="refused"):
        synthesiser.take("Hello.", 175)


@pytest.mark.parametrize(
    ("system", "voices", "chosen"),
    [
        (Windows, {"Hedda": "407", "Zira": "409"}, "Zira"),
        (Windows, {"Hazel": "809", "Zira": "409"}, "Hazel"),
        (Windows, {"Hedda": "407"}, "Hedda"),
        (Windows, {"Anna": "409;9", "Hedda": "407"}, "Anna"),
        (Windows, {"Hedda": "407", "Anna": "409;9"}, "Anna"),
        (Mac, {"Anna": "de_DE", "Bubbles": "en_US", "Daniel": "en_GB"}, "Daniel"),
        (Mac, {"Karen": "en_AU", "Daniel": "en_GB"}, "Karen"),
    ],
)
def test_the_players_own_voice_is_kept_if_it_speaks_english(start_on, system, voices, chosen):
    machine = system(voices)
    assert start_on(machine).speaks_english == (chosen != "Hedda")
    assert machine.voice() == chosen


def test_a_mac_with_no_english_voice_knows_it(start_on):
    assert not start_on(Mac({"Anna": "de_DE", "Thomas": "fr_FR"})).speaks_english
