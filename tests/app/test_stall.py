"""A shut laptop is not charged as play."""

from random import Random
from types import SimpleNamespace

from tests.support.session import TODAY
from voice.app import loop
from voice.app.interpreter import Interpreter
from voice.dialogue.keeper import Keeper
from voice.dialogue.protocol import Closing, Ready, Started
from voice.dialogue.start import Start
from voice.frontends.inbox import Inbox
from voice.frontends.protocol import Playback
from voice.storage import DiskStore


def test_a_frozen_minute_is_not_charged_and_the_seconds_around_it_are(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: clock.now))
    inbox = Inbox()
    gaps = [0.5] * 10 + [60] + [0.5] * 10
    take = inbox.take

    def take_or_let_time_pass(timeout):
        if item := take(0):
            return item
        if not gaps:
            return Closing()
        clock.now += gaps.pop()
        return None

    monkeypatch.setattr(inbox, "take", take_or_let_time_pass)
    keeper = Keeper(DiskStore(), Start("library", seed=3, short=True), Random(0), TODAY)
    opening = [Started(hearing=False, text=True), Ready(hearing=False, recogniser="")]
    loop.MainLoop(Interpreter(keeper, [Playback(inbox)]), inbox, False).run(opening, None)
    assert keeper.context.clock.played == 10
