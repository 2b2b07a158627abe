"""Reads a sound file into the form that the microphone gives."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from voice.hearing.audio.channels import Downmixer
from voice.hearing.audio.samples import RATE, Samples

LONGEST_MINUTES = 30
LOWEST_RATE, HIGHEST_RATE = 2000, 768000
_BLOCK = 65536
_HEADER_BYTES = 8192
_READABLE = rb"RIFF....WAVE|RF64|FORM|fLaC|OggS|ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]"
_UNREADABLE = {
    rb"....ftyp": "an MPEG-4",
    rb"\xff[\xf0\xf1\xf8\xf9]": "an AAC",
    rb"\x1a\x45\xdf\xa3": "a WebM or Matroska",
    rb"#!AMR": "an AMR",
    rb"\x30\x26\xb2\x75": "a Windows Media",
}


class BadRecording(ValueError):
    """The message is one line, with the cause and the cure."""


def read_recording(path: Path) -> Samples:
    """Mono at 16 kHz, whatever the file's own rate and channels."""
    with _decoders_silenced(), _opened(path) as file:
        resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
        downmixer, parts, frames = Downmixer(file.samplerate), [], 0
        while len(block := file.read(_BLOCK, dtype="float32", always_2d=True)):
            frames += len(block)
            _check_length(path, frames / file.samplerate)
            finite = np.nan_to_num(block, posinf=0, neginf=0).clip(-1e6, 1e6)
            parts.append(resampler.resample_chunk(downmixer.mono(finite)))
        parts.append(resampler.resample_chunk(np.zeros(0, np.float32), last=True))
    if not frames:
        raise BadRecording(f"{path} holds no sound. Record it again.")
    samples = np.concatenate(parts)
    return np.asarray(samples / np.abs(samples).max(initial=1), np.float32)


class _SoundBytes(io.FileIO):
    """A file in which a WAV's length of zero, left by a stopped recorder, reads as "unknown"."""

    def __init__(self, path: Path) -> None:
        super().__init__(os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0)))  # So, no name.
        self.header = self.read(_HEADER_BYTES)
        self.seek(0)
        found = re.match(rb"RIFF....WAVE.*?data(....)", self.header, re.DOTALL)
        self._length_at = range(*found.span(1)) if found and not any(found[1]) else range(0)

    def readinto(self, buffer: Any) -> int:
        start, count = self.tell(), super().readinto(buffer) or 0
        for at in self._length_at:
            if start <= at < start + count:
                buffer[at - start : at - start + 1] = b"\xff"
        return count


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    """The contents decide the format, and the name does not."""
    try:
        if not path.is_file():
            what = "is not a file" if path.exists() else "does not exist"
            raise BadRecording(f"{path} {what}. Give the path of a WAV, FLAC or Ogg recording.")
        with _SoundBytes(path) as raw, soundfile.SoundFile(raw) as file:
            if not LOWEST_RATE <= file.samplerate <= HIGHEST_RATE:
                raise BadRecording(
                    f"{path} claims {file.samplerate} samples a second. Save it again at 16000."
                )
            if file.frames < 2**62:  # More stands for "unknown".
                _check_length(path, file.frames / file.samplerate)
            yield file
    except soundfile.SoundFileError as error:
        raise BadRecording(f"{path} {_diagnosis(raw.header)}") from error
    except OSError as error:
        raise BadRecording(
            f"{path} can't be read: {error.strerror or error}. Check its name and permissions."
        ) from error


def _diagnosis(header: bytes) -> str:
    if not header:
        return "is empty. Record or copy it again."
    if re.match(_READABLE, header, re.DOTALL):
        return "is cut short or damaged. Copy it again, or save it afresh as WAV, FLAC or Ogg."
    for signature, name in _UNREADABLE.items():
        if re.match(signature, header, re.DOTALL):
            return f"is {name} file, which I can't decode. Convert it to WAV, FLAC or Ogg."
    return "is not audio that I know. Give a WAV, FLAC or Ogg recording."


@contextmanager
def _decoders_silenced() -> Iterator[None]:
    """The MP3 decoder writes its own warnings straight to standard error."""
    before = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(before, 2)
        os.close(before)


def _check_length(path: Path, seconds: float) -> None:
    if seconds > LONGEST_MINUTES * 60:
        raise BadRecording(f"{path} is longer than {LONGEST_MINUTES} minutes. Cut it into parts.")
