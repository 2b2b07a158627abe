"""The transcript. Lines are only ever added, so a screen reader reads each one once."""

import os
import sys
from collections.abc import Callable, Sequence

PROMPT = "> "


def common_start(texts: Sequence[str]) -> str:
    return os.path.commonprefix(texts)  # noqa: RUF071 (by character is what is wanted)


class Screen:
    """Standard output, for one thread. `on_gone` is called once if nobody reads it any more."""

    def __init__(self, on_gone: Callable[[], object] = lambda: None) -> None:
        self._on_gone = on_gone
        self._gone = False
        self._draft, self._cursor = "", 0

    def line(self, text: str) -> None:
        """A half-typed line is left where it is, and carried on below."""
        if not text:
            return
        draft, cursor = self._draft, self._cursor
        self.end_draft()
        self._write("".join(c if c.isprintable() else " " for c in text) + "\n")
        self._move_to(draft, cursor)

    def player(self, text: str) -> None:
        self.line(PROMPT + text)

    def draft(self, text: str, cursor: int) -> None:
        """Show the line being typed, by writing no more than has changed."""
        if text:
            self._move_to(PROMPT + text, len(PROMPT) + cursor)
        else:
            self._move_to("", 0)

    def end_draft(self) -> None:
        if self._draft:
            self._write("\n")
        self._draft, self._cursor = "", 0

    def _move_to(self, draft: str, cursor: int) -> None:
        at, keys = self._cursor, ""
        if draft != self._draft:
            same = min(at, len(common_start([draft, self._draft])))
            covering = draft.ljust(len(self._draft))
            keys, at = "\b" * (at - same) + covering[same:], len(covering)
        self._draft, self._cursor = draft, cursor
        self._write(keys + "\b" * (at - cursor) + draft[at:cursor])

    def _write(self, text: str) -> None:
        if self._gone or not text:
            return
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:
            self._gone = True
            self._on_gone()
