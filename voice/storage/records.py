"""The results of finished games, a line each."""

from pathlib import Path

import msgspec

from voice.dialogue.store import Result
from voice.storage import files, jsonl
from voice.storage.notices import StorageNotices, sentence

MOST_RESULTS = 20_000  # Years of play, against the time to rewrite the file after each game.
MAX_BYTES = 16_000_000  # Far above a full file, and still quick to read.
_DECODER = msgspec.json.Decoder(Result)


class Records:
    """The records file. A result that can't be written yet waits in memory, and still counts."""

    def __init__(self, home: Path, notices: StorageNotices) -> None:
        self._home, self._path, self._notices = home, home / "records.jsonl", notices
        self._unwritten: list[Result] = []

    def all(self) -> list[Result]:
        results, damaged = _parse(self._read() or b"")
        if damaged:
            self._notices.add(sentence("records.damaged"))
            self._rewrite()
            results, _ = _parse(self._read() or b"")
        return results + self._unwritten

    def add(self, result: Result) -> None:
        self._unwritten.append(result)
        self.catch_up()

    def catch_up(self) -> None:
        if self._unwritten:
            self._rewrite()

    def _rewrite(self) -> None:
        try:
            with files.locked(self._home):
                if (data := self._read()) is None:
                    return
                results, damaged = _parse(data)
                if damaged:
                    self._notices.add(sentence("records.damaged"))
                    files.back_up_damaged(self._home, self._path, data)
                kept = (results + self._unwritten)[-MOST_RESULTS:]
                body = b"".join(jsonl.frame(msgspec.json.encode(result))[0] for result in kept)
                files.replace(self._path, jsonl.header("records") + body)
                self._unwritten.clear()
        except OSError as error:
            self._notices.write_failed(error)

    def _read(self) -> bytes | None:
        """The file's bytes, or None if it must be left alone."""
        try:
            data = files.read(self._path, MAX_BYTES)
        except (FileNotFoundError, NotADirectoryError):
            return b""
        except OSError as error:
            key = "too_large" if isinstance(error, files.TooLarge) else "unreadable"
            self._notices.add(sentence(f"records.{key}"))
            return None
        if jsonl.is_newer(data):
            self._notices.add(sentence("records.newer"))
            return None
        return data


def _parse(data: bytes) -> tuple[list[Result], bool]:
    """The good results, and whether there was anything else."""
    body = [line for line in jsonl.split(data) if not jsonl.is_header(line, "records")]
    results = [result for line in body if (result := _result(line))]
    return results, len(results) < len(body)


def _result(line: bytes) -> Result | None:
    found = jsonl.unframe(line)
    try:
        return _DECODER.decode(found[0]) if found else None
    except (ValueError, RecursionError):
        return None
