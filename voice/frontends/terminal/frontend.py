"""The terminal as a frontend: the transcript out, and keys or piped lines in."""

import sys
from collections.abc import Callable
from functools import partial

from voice.dialogue.protocol import Closing, Dialogue, Typed
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Frontend, Playback
from voice.frontends.terminal import at_keyboard, in_background
from voice.frontends.terminal.lines import lines_of
from voice.frontends.terminal.screen import Screen


class TerminalFrontend(Frontend):
    """The terminal. `text`: it is the only way to play. `run_dialogue` explains the rest."""

    def __init__(self, inbox: Inbox, text: bool, endless: bool, locked: bool) -> None:
        self._inbox, self._text, self._endless, self._locked = inbox, text, endless, locked
        self._screen = Screen(lambda: inbox.post(Closing()) if text and not endless else None)
        self._release: Callable[[], None] = lambda: None

    def read_input(self, dialogue: Dialogue, playback: Playback) -> None:
        ended = (lambda: None) if self._endless and not self._text else playback.input_ended
        if at_keyboard():
            from voice.frontends.terminal.keyboard import Keyboard

            self._release = Keyboard(
                self._inbox, self._screen, dialogue, playback.press_to_talk, ended, self._locked
            ).close
        elif self._text or not in_background():
            self._inbox.spawn(partial(self._pass_lines, ended))

    def show(self, text: str) -> None:
        self._screen.line(text)

    def show_heard(self, text: str) -> None:
        self._screen.player(text)

    def close(self) -> None:
        self._release()

    def _pass_lines(self, ended: Callable[[], None]) -> None:
        for line in lines_of(sys.stdin.fileno()):
            if not (self._text or sys.stdin.isatty()):
                self._inbox.offer(partial(self._screen.player, line))
            self._inbox.offer(Typed(line))
        self._inbox.offer(ended)
