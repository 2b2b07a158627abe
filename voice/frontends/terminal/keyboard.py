"""Keys at a terminal. On an empty line a key may act alone; otherwise it edits the line."""

import signal
import sys
import threading
from collections.abc import Callable
from functools import partial

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys

from voice.dialogue.protocol import Dialogue, KeyPressed, Typed
from voice.frontends.inbox import Inbox
from voice.frontends.terminal.editor import Editor
from voice.frontends.terminal.presses import ALT, presses
from voice.frontends.terminal.screen import Screen
from voice.language import grammar_for
from voice.language.typed import LONGEST_LINE, completions

_ENTER = (Keys.ControlM, Keys.ControlJ, "\n")
_END = (Keys.ControlD, Keys.ControlZ) if sys.platform == "win32" else (Keys.ControlD,)
_ALWAYS: dict[str, str] = {
    Keys.F1: "help",
    Keys.F2: "repeat",
    Keys.F3: "silence",
    **{Keys(f"f{number + 3}"): f"buzzer{number}" for number in range(1, 7)},
}
_ON_EMPTY_LINE: dict[str, str] = {
    Keys.Up: "up",
    Keys.Down: "down",
    Keys.Left: "left",
    Keys.Right: "right",
    Keys.Escape: "escape",
    **dict.fromkeys(_ENTER, "enter"),
    "?": "help",
    ".": "repeat",
}
_EDITS: dict[str, Callable[[Editor], None]] = {
    Keys.Backspace: Editor.backspace,
    Keys.Tab: Editor.complete,
    **dict.fromkeys((Keys.ControlW, ALT + Keys.Backspace), Editor.delete_word),
    **dict.fromkeys((Keys.ControlDelete, ALT + "d", ALT + Keys.Delete), Editor.delete_next_word),
    **dict.fromkeys((Keys.ControlLeft, ALT + "b", ALT + Keys.Left), Editor.word_back),
    **dict.fromkeys((Keys.ControlRight, ALT + "f", ALT + Keys.Right), Editor.word_forward),
    **dict.fromkeys((Keys.Left, Keys.ControlB), lambda editor: editor.move(-1)),
    **dict.fromkeys((Keys.Right, Keys.ControlF), lambda editor: editor.move(1)),
    **dict.fromkeys((Keys.Delete, Keys.ControlD), Editor.delete),
    **dict.fromkeys((Keys.Escape, Keys.ControlU), Editor.clear),
    **dict.fromkeys((Keys.Home, Keys.ControlA), lambda editor: editor.move(-LONGEST_LINE)),
    **dict.fromkeys((Keys.End, Keys.ControlE), lambda editor: editor.move(LONGEST_LINE)),
    **dict.fromkeys((Keys.Up, Keys.PageUp, Keys.ControlP), lambda editor: editor.recall(1)),
    **dict.fromkeys((Keys.Down, Keys.PageDown, Keys.ControlN), lambda editor: editor.recall(-1)),
}


class Keyboard:
    """A reader of the terminal, raw until closed. Both callbacks run on the main thread.

    `press_to_talk` says whether it took the space bar. If `locked`, Ctrl-C and Ctrl-D are Escape.
    """

    def __init__(
        self,
        inbox: Inbox,
        screen: Screen,
        dialogue: Dialogue,
        press_to_talk: Callable[[], bool],
        on_end: Callable[[], None],
        locked: bool,
    ) -> None:
        self._inbox, self._screen = inbox, screen
        self._press_to_talk, self._on_end, self._locked = press_to_talk, on_end, locked
        self._editor = Editor(
            screen, lambda line: completions(line, grammar_for(dialogue.grammar_context))
        )
        self._input = create_input()
        self._raw = self._input.raw_mode()
        self._raw.__enter__()
        self._closed = threading.Event()
        inbox.spawn(self._read)

    def close(self) -> None:
        self._closed.set()
        self._screen.end_draft()
        self._raw.__exit__(None, None, None)

    def _read(self) -> None:
        for key in presses(self._input, self._closed):
            self._pass_on(key if key in _EDITS else key.removeprefix(ALT))
        if not self._closed.is_set():
            self._inbox.offer(self._on_end)

    def _pass_on(self, key: str) -> None:
        if self._locked and key in (Keys.ControlC, *_END):
            self._pass_on(Keys.Escape)
        elif key == Keys.ControlC:
            signal.raise_signal(signal.SIGINT)
        else:
            self._inbox.offer(partial(self._press, key))

    def _press(self, key: str) -> None:
        empty = not self._editor.text
        if name := _ALWAYS.get(key) or (empty and _ON_EMPTY_LINE.get(key)):
            self._inbox.post(KeyPressed(name))
        elif empty and key == " ":
            if not self._press_to_talk():
                self._inbox.post(KeyPressed("silence"))
        elif empty and key in _END:
            self._on_end()
        elif key in _ENTER:
            self._inbox.post(Typed(self._editor.enter()))
        elif key in _EDITS:
            _EDITS[key](self._editor)
        elif len(key) == 1:
            self._editor.insert(key)
            self._inbox.post(KeyPressed("typing"))
