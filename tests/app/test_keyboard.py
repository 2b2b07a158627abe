"""Keys at a real pseudo-terminal."""

import os
import sys
import threading
from types import SimpleNamespace

import pytest
from prompt_toolkit.input import create_input

from voice.dialogue.protocol import KeyPressed, Typed
from voice.frontends.inbox import Inbox
from voice.frontends.terminal import keyboard
from voice.frontends.terminal.screen import Screen

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
ALT, BACKSPACE, HOME = "\x1b", "\x7f", "\x01"


@pytest.fixture
def terminal(monkeypatch):
    outside, inside = os.openpty()
    with os.fdopen(outside, "wb", 0) as keys, os.fdopen(inside, encoding="utf-8") as stdin:
        monkeypatch.setattr(keyboard, "create_input", lambda: create_input(stdin))
        inbox, before = Inbox(), set(threading.enumerate())
        board = keyboard.Keyboard(inbox, Screen(), None, lambda: False, lambda: None, False)
        (reader,) = set(threading.enumerate()) - before

        def press(text):
            """The first line or key that comes of these presses."""
            keys.write(text.encode())
            while callable(letter := inbox.take(30)) or letter == KeyPressed("typing"):
                if callable(letter):
                    letter()
            return letter

        yield SimpleNamespace(press=press, close=board.close, reader=reader)
        board.close()
        reader.join(1)


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (f"falcon nine{ALT}{BACKSPACE}three", "falcon three"),
        (f"read shelf{ALT}bred ", "read red shelf"),
        (f"read shelf{HOME}{ALT}f red", "read red shelf"),
        (f"read red shelf{HOME}{ALT}f{ALT}d", "read shelf"),
        ("read shelf\x1b[1;5Dred \x1b[1;5C now", "read red shelf now"),
        ("read shelf\x1b[1;3Dred \x1b[1;3C now", "read red shelf now"),
        (f"{ALT}b{ALT}{BACKSPACE}draw{ALT}f{ALT}d", "draw"),
        (f"dra{ALT}w", "draw"),
        ("\x1b[200~draw\r\n\x1b[201~", "draw"),
    ],
)
def test_keys_held_with_alt_or_control_edit_by_the_word(terminal, keys, line):
    assert terminal.press(keys if "\n" in keys else keys + "\r") == Typed(line)


def test_escape_alone_is_still_escape(terminal):
    assert terminal.press("\x1b") == KeyPressed("escape")
    assert terminal.press("half a line\x1b\x1b") == KeyPressed("escape")
    assert terminal.press("draw\r") == Typed("draw")


def test_closing_ends_the_reader_with_no_further_key(terminal):
    terminal.close()
    terminal.reader.join(10)
    assert not terminal.reader.is_alive()
