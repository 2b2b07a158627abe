"""The file that `--events` names."""

import json
import sys
import time
from contextlib import suppress
from pathlib import Path

from voice.dialogue.protocol import LogEvent
from voice.errors import UsageError
from voice.frontends.protocol import Frontend


class EventLog(Frontend):
    """A frontend that appends each event to a file, in one write. With no path it keeps none."""

    def __init__(self, path: str | None) -> None:
        self._complained = False
        try:
            self._file = None if path is None else Path(path).expanduser().open("ab", buffering=0)
        except (OSError, RuntimeError) as error:
            cause = getattr(error, "strerror", error)
            raise UsageError(
                f"I can't write events to {path}: {cause}. Name a file in a folder of your own."
            ) from error

    def log(self, event: LogEvent) -> None:
        if self._file is None:
            return
        line = json.dumps({"t": round(time.time(), 4), "type": event.type, **event.fields})
        try:
            self._file.write(line.encode() + b"\n")
        except OSError as error:
            self._complain(error)

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _complain(self, error: OSError) -> None:
        if not self._complained:
            self._complained = True
            with suppress(OSError):
                print(f"I can't write events: {error.strerror}. Play goes on.", file=sys.stderr)
