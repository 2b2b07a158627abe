"""Voices for tests: real recordings where they are at hand, and synthetic players."""

from functools import cache
from pathlib import Path

import pytest

from benchmarks import voices
from benchmarks.corpus import read_index
from voice.hearing.audio.samples import RATE
from voice.hearing.choose import open_recogniser

RECORDINGS = Path(__file__).resolve().parents[3] / "shared" / "speech"
PLAYERS = ("flite:slt", "flite:rms", "flite:awb", "flite:kal16", "espeak:en-us+f3", "espeak:en-gb")


def recordings():
    """The folder of recorded speech. Skips the test where there is none."""
    if not (RECORDINGS / "index.csv").exists():
        pytest.skip("there is no recorded speech in ../shared/speech")
    return RECORDINGS


def clips(kind):
    """The recordings of one sub-folder, each with `path`, `context`, `said` and `means`."""
    return [clip for clip in read_index(recordings()) if clip.kind == kind]


@cache
def synth(text, voice=PLAYERS[0], rate=RATE):
    """Mono float32, cut to the words. Where flite is missing, espeak-ng stands in for it."""
    if not voices.present(voice):
        voice = "espeak:en-us" + ("", "+m3", "+f2", "+m7")[len(voice) % 4]
    return voices.speak(text, voice, rate)


@cache
def whisper():
    """The real Whisper recogniser, loaded once."""
    return open_recogniser("whisper", lambda progress: None)
