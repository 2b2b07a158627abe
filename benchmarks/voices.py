"""Synthetic speakers, named like `espeak:en-us+f3`, `flite:slt` or `piper:en_US-john-medium`."""

import subprocess
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import soundfile
import soxr

from voice.hearing.audio.samples import RATE, Samples

ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-029", "en-us-nyc")
VARIANTS = ("m1", "f2", "m3", "f3", "m7", "f4", "m2", "f1", "m4", "f5", "klatt", "m6")
VOICES = (
    *(f"flite:{name}" for name in ("slt", "rms", "awb", "kal16", "kal")),
    *(f"piper:{name}" for name in ("en_US-john-medium", "en_US-ljspeech-medium")),
    "piper:en_GB-cori-high",
    *(f"espeak:{ACCENTS[n % len(ACCENTS)]}+{variant}" for n, variant in enumerate(VARIANTS)),
)
PEAK = 0.5


def present(voice: str) -> bool:
    engine, name = voice.split(":")
    if engine == "piper":
        return bool(find_spec("piper") and _piper_file(name))
    return bool(which("flite") if engine == "flite" else which("espeak-ng"))


def speak(text: str, voice: str, rate: int = RATE) -> Samples:
    """The words alone, with no silence at either end."""
    engine, name = voice.split(":")
    samples, own_rate = _piper(text, name) if engine == "piper" else _program(text, engine, name)
    samples = soxr.resample(samples, own_rate, rate)
    samples *= PEAK / np.abs(samples).max()
    loud = np.flatnonzero(np.abs(samples) > PEAK / 100)
    return np.asarray(samples[loud[0] : loud[-1] + 1], np.float32)


def _program(text: str, engine: str, name: str) -> tuple[Samples, int]:
    with TemporaryDirectory() as folder:
        words, sound = Path(folder, "words.txt"), Path(folder, "sound.wav")
        words.write_text(text, encoding="utf-8")
        if engine == "flite":
            command = ["flite", "-voice", name, "-f", str(words), "-o", str(sound)]
        else:
            command = ["espeak-ng", "-v", name, "-s", "155", "-f", str(words), "-w", str(sound)]
        subprocess.run(command, check=True, capture_output=True)
        samples, rate = soundfile.read(sound, dtype="float32")
    return samples, rate


def _piper_file(name: str) -> str | None:
    """Only a voice that is in the Hugging Face cache already."""
    from huggingface_hub import try_to_load_from_cache

    locale, speaker, quality = name.split("-")
    path = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    found = try_to_load_from_cache("rhasspy/piper-voices", path)
    return found if isinstance(found, str) else None


@cache
def _piper_voice(name: str) -> Any:
    from piper import PiperVoice

    return PiperVoice.load(str(_piper_file(name)))


def _piper(text: str, name: str) -> tuple[Samples, int]:
    chunks = list(_piper_voice(name).synthesize(f"{text}."))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate
