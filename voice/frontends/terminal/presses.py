"""Key presses from a terminal, by name.

prompt_toolkit decodes them, but its own way of waiting is not used. On Windows that leaves a
thread which Python joins at exit, so the program would hang until one more key was pressed.
"""

import select
import sys
import threading
from collections.abc import Iterable, Iterator

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

ALT = "alt-"
_ESCAPE_SECONDS = 0.05  # An arrow key begins with the same byte as Escape.


def presses(terminal: Input, stop: threading.Event) -> Iterator[str]:
    """Each key, until the terminal closes or `stop` is set. `ALT` marks one held with Alt."""
    while not terminal.closed:
        waiting = _wait(terminal, _ESCAPE_SECONDS)
        if stop.is_set():
            return
        yield from _named(terminal.read_keys() if waiting else terminal.flush_keys())


def _named(burst: Iterable[KeyPress]) -> Iterator[str]:
    """A terminal sends Alt as an Escape, in the same burst as its key."""
    escape = False
    for press in burst:
        if escape and press.key in (Keys.Escape, Keys.BracketedPaste):
            yield Keys.Escape
        if press.key == Keys.BracketedPaste:  # Windows takes any fast run of keys for a paste.
            yield from press.data.replace("\r\n", "\n").replace("\r", "\n")
        elif press.key != Keys.Escape:
            yield ALT + press.key if escape else press.key
        escape = press.key == Keys.Escape
    if escape:
        yield Keys.Escape


def _wait(terminal: Input, seconds: float) -> bool:
    if sys.platform == "win32":
        from prompt_toolkit.eventloop.win32 import wait_for_handles
        from prompt_toolkit.input.win32 import Win32Input

        assert isinstance(terminal, Win32Input)
        return wait_for_handles([terminal.handle], round(seconds * 1000)) is not None
    return bool(select.select([terminal.fileno()], [], [], seconds)[0])
