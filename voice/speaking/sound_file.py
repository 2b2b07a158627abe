"""Samples as a sound file, written whole or not at all."""

import io
import os
from contextlib import suppress
from pathlib import Path

import soundfile

from voice.speaking.samples import RATE, Samples

_FORMATS = {".wav": "WAV", ".flac": "FLAC", ".ogg": "OGG", ".mp3": "MP3"}


class CannotRecord(Exception):
    """The file can't be written. The text gives the cause and the cure."""


class OutputFile:
    """A sound file to be. Its name is checked at once, before any work is spent on it."""

    def __init__(self, name: str) -> None:
        self._name = name
        if "\0" in name:
            raise self._failure("no file can have that name")
        self._path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (never raises)
        if name and os.path.isdir(self._path):  # noqa: PTH112 (never raises)
            raise self._failure("it is a folder")
        self._format = _FORMATS.get(Path(name).suffix.lower(), "")
        if self._format not in soundfile.available_formats():
            *most, last = (s for s, f in _FORMATS.items() if f in soundfile.available_formats())
            raise CannotRecord(
                f'I can\'t tell a sound format from "{name}". '
                f"End the file's name in {', '.join(most)} or {last}."
            )
        if not os.path.isdir(self._path.parent):  # noqa: PTH112
            raise self._failure("its folder doesn't exist")
        if os.path.exists(self._path) and not self._path.is_file():  # noqa: PTH110
            raise self._failure("it is not an ordinary file")
        places = (self._path.parent, self._path)
        if not all(os.access(p, os.W_OK) for p in places if os.access(p, os.F_OK)):
            raise self._failure("I have no permission to write there")

    def save(self, samples: Samples) -> None:
        draft = self._path.with_name(f".lanternless-{os.getpid()}.part")
        try:
            draft.write_bytes(self._encoded(samples))
            draft.replace(self._path)
        except OSError as error:
            raise self._failure(str(error.strerror).lower()) from error
        finally:
            with suppress(OSError):
                draft.unlink()

    def _encoded(self, samples: Samples) -> bytes:
        memory = io.BytesIO()
        with soundfile.SoundFile(memory, "w", RATE, 2, format=self._format) as file:
            for start in range(0, len(samples), RATE):  # A long write overflows Vorbis's stack.
                file.write(samples[start : start + RATE])
        return memory.getvalue()

    def _failure(self, cause: str) -> CannotRecord:
        return CannotRecord(f'I can\'t write "{self._name}": {cause}. Choose another file.')
