"""One page's connection, whether by WebSocket or by plain requests."""

import asyncio
import time
from itertools import count
from typing import Protocol

from voice.frontends.web.messages import (
    MOST_BYTES,
    Leave,
    Line,
    Listen,
    Message,
    Output,
    Pong,
    Press,
    Refused,
    read_message,
)
from voice.frontends.web.outbox import Outbox
from voice.frontends.web.page_clock import PageClock
from voice.frontends.web.roster import Page, Roster

PING_SECONDS = 2.0
SILENT_SECONDS = 8.0  # Sooner would pause the game for a hiccup in the Wi-Fi.
_FIRST_PINGS, _FIRST_PING_SECONDS = 12, 0.1  # So that a new page's first press is dated well.


class Receiver(Protocol):
    """Whoever the pages speak to. Each method is called on the server's thread, and can't wait."""

    def connected(self, page: Page) -> None: ...
    def changed(self, page: Page) -> None: ...
    def checked(self, page: Page) -> None: ...
    def pressed(self, page: Page, at: float, keypad: bool) -> None: ...
    def received(self, page: Page, message: Message | bytes) -> None: ...


class Connection:
    """Takes the place of the page's earlier one. It pings until the page falls silent or leaves."""

    def __init__(self, page: Page, roster: Roster, receiver: Receiver) -> None:
        self._page, self._roster, self._receiver = page, roster, receiver
        if page.outbox:
            page.dismiss("replaced")
        self.outbox = page.outbox = Outbox()
        self._clock = PageClock()
        self._pings: dict[int, float] = {}
        page.seen_at = self._answered_at = time.monotonic()
        receiver.connected(page)
        self.alive = asyncio.create_task(self._keep_alive())

    def take(self, data: str | bytes) -> None:
        """Text is a message and bytes are sound. A refusal is sent back, and a flood cut off."""
        if self.outbox.closed.is_set():
            return
        try:
            self._page.messages.spend()
            if isinstance(data, bytes):
                self._take_sound(data)
            else:
                self._take_message(read_message(data))
        except Refused as refusal:
            self.outbox.put({"type": "refused", "text": str(refusal)})
            if refusal.reason == "flood":
                self.outbox.close()

    def _take_sound(self, data: bytes) -> None:
        self._page.sound.spend(len(data))
        if len(data) > MOST_BYTES or len(data) % 2:
            raise Refused("message", 400)
        self._receiver.received(self._page, data)

    def _take_message(self, message: Message) -> None:
        page, now = self._page, time.monotonic()
        if isinstance(message, Line | Press | Listen | Output):
            page.commands.spend()
        match message:
            case Pong(ping, at) if ping in self._pings:
                self._clock.note(self._pings.pop(ping), at / 1000, now)
                page.seen_at = self._answered_at = now
            case Output():
                page.audible, page.reader = message.audible, message.reader
                self._receiver.changed(page)
            case Leave():
                self._roster.remove(page)
                self.outbox.close()
            case _ if page.role == "screen" and not isinstance(message, Pong):
                raise Refused("role")
            case Press(at, keypad):
                self._receiver.pressed(page, self._clock.when(at / 1000, now), keypad)
            case _:
                self._receiver.received(page, message)

    async def _keep_alive(self) -> None:
        """Silence is counted in pings, so that a stall of the server's own drops nobody."""
        page, unanswered, answered_at = self._page, 0.0, self._answered_at
        for number in count():
            unanswered = unanswered if answered_at == self._answered_at else 0.0
            answered_at = self._answered_at
            if self.outbox.closed.is_set() or unanswered >= SILENT_SECONDS:
                break
            self._pings[number] = time.monotonic()
            self._pings.pop(number - 2 * _FIRST_PINGS, None)
            self.outbox.put({"type": "ping", "ping": number})
            self._receiver.checked(page)
            wait = _FIRST_PING_SECONDS if number < _FIRST_PINGS else PING_SECONDS
            try:
                await asyncio.wait_for(self.outbox.closed.wait(), wait)
            except TimeoutError:
                unanswered += wait
        self.outbox.close()
        if page.outbox is self.outbox:
            page.outbox, page.audible, page.seen_at = None, False, time.monotonic()
            self._receiver.changed(page)
