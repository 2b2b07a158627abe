"""Wires a dialogue to its frontends, and runs it."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from voice.app.interpreter import Interpreter
from voice.app.loop import MainLoop
from voice.app.phones import ServerSwitch
from voice.dialogue.protocol import Closing, Dialogue
from voice.errors import INTERRUPTED, ending_signals
from voice.frontends.event_log import EventLog
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Playback
from voice.frontends.terminal import at_keyboard
from voice.frontends.terminal.frontend import TerminalFrontend
from voice.frontends.web.site import Site
from voice.language.free.supply import SUPPLY


def run_dialogue(
    dialogue: Dialogue,
    *,
    text: bool,
    events: str | None,
    heartbeat: Callable[[], object] | None = None,
    endless: bool = False,
    locked: bool = False,
    site: Site | None = None,
) -> int:
    """Play until the dialogue quits, and return the exit code.

    `heartbeat` is called once a second for as long as it answers. With `endless`, time runs
    even for piped lines, and a missing device or model is waited for. With `locked`, no key can
    end the program. A `site` is served from the start. If it offers a lead page, pages take the
    place of the sound device and the keyboard.
    """
    inbox = Inbox()
    piped_text = text and not sys.stdin.isatty() and not endless
    if piped_text:
        SUPPLY.load_on_demand()
    else:
        SUPPLY.load_in_background()
    on_pages = site is not None and "lead" in site.roles
    with ExitStack() as stack:
        log = stack.enter_context(closing(EventLog(events)))
        caught = stack.enter_context(_closing_on_signals(inbox))
        playback = stack.enter_context(closing(_playback(dialogue, inbox, text, endless, on_pages)))
        opening = playback.open()
        terminal = stack.enter_context(closing(TerminalFrontend(inbox, text, endless, locked)))
        frontends = [playback, terminal, log]
        server = stack.enter_context(closing(ServerSwitch(inbox, dialogue, playback, frontends)))
        frontends.append(server)
        if site:
            server.serve(site, needed=on_pages)
        if not on_pages:
            terminal.read_input(dialogue, playback)
        interpreter = Interpreter(dialogue, frontends)
        try:
            MainLoop(interpreter, inbox, frozen=piped_text).run(opening, heartbeat)
        except Exception:
            playback.apologise()
            raise
    return INTERRUPTED if signal.SIGINT in caught else 0


def _playback(
    dialogue: Dialogue, inbox: Inbox, text: bool, endless: bool, on_pages: bool
) -> Playback:
    if on_pages:
        from voice.frontends.web.playback import WebPlayback

        return WebPlayback(inbox, dialogue.settings)
    if text:
        return Playback(inbox)
    from voice.frontends.device.frontend import DeviceFrontend

    return DeviceFrontend(inbox, dialogue.settings, patient=endless, keyboard=at_keyboard())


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
