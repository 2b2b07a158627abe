"""Runs a mind against the terminal and, unless it plays in text, the sound device."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from voice.app.cli import INTERRUPTED, ending_signals
from voice.app.events import EventLog
from voice.app.inbox import Inbox
from voice.app.loop import Loop
from voice.app.stage import Stage
from voice.app.terminal import Screen, at_keyboard, in_background, lines_of
from voice.dialogue.signals import Closing, Mind, Typed


def run_mind(
    mind: Mind,
    *,
    text: bool,
    events: str | None,
    heartbeat: Callable[[], object] | None = None,
    endless: bool = False,
    locked: bool = False,
) -> int:
    """Play until the mind quits, and return the exit code.

    `heartbeat` is called once a second for as long as the mind answers. With `endless`, time runs
    even for piped lines, and a missing device or model is waited for. With `locked`, no key can
    end the program.
    """
    inbox = Inbox()
    piped_text = text and not sys.stdin.isatty() and not endless
    screen = Screen(on_gone=lambda: inbox.post(Closing()) if text and not endless else None)
    with ExitStack() as stack:
        log = stack.enter_context(closing(EventLog(events)))
        caught = stack.enter_context(_closing_on_signals(inbox))
        stage = stack.enter_context(closing(_stage(mind, inbox, text, endless)))
        opening = stage.open()
        ended = (lambda: None) if endless and not text else stage.input_ended
        if at_keyboard():
            from voice.app.terminal.keyboard import Keyboard

            keyboard = Keyboard(inbox, screen, mind, stage.press_to_talk, ended, locked)
            stack.enter_context(closing(keyboard))
        elif text or not in_background():
            echo = not text and not sys.stdin.isatty()
            inbox.spawn(lambda: _pass_lines(inbox, screen if echo else None, ended))
        try:
            Loop(mind, inbox, stage, screen, log, frozen=piped_text).run(opening, heartbeat)
        except Exception:
            stage.apologise()
            raise
    return INTERRUPTED if signal.SIGINT in caught else 0


def _stage(mind: Mind, inbox: Inbox, text: bool, endless: bool) -> Stage:
    if text:
        return Stage(inbox)
    from voice.app.sound.stage import VoiceStage

    return VoiceStage(inbox, mind.settings, patient=endless, keyboard=at_keyboard())


def _pass_lines(inbox: Inbox, echo: Screen | None, ended: Callable[[], None]) -> None:
    for line in lines_of(sys.stdin.fileno()):
        if echo:
            inbox.offer(partial(echo.player, line))
        inbox.offer(Typed(line))
    inbox.offer(ended)


@contextmanager
def _closing_on_signals(inbox: Inbox) -> Iterator[list[int]]:
    """A signal closes the game in good order. The same signal again doesn't wait for that."""
    caught: list[int] = []

    def close(number: int, _: object) -> None:
        if number in caught:
            sys.exit(128 + number)
        caught.append(number)
        inbox.post(Closing())

    before = {n: signal.signal(n, close) for n in (signal.SIGINT, *ending_signals())}
    try:
        yield caught
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
