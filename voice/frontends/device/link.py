"""The parent's end of the device's process."""

import threading
import time
from contextlib import ExitStack, closing, suppress
from queue import SimpleQueue

from voice.child import Child, ChildLost
from voice.errors import UsageError
from voice.frontends.device.messages import Block, NoDevice, Opened
from voice.frontends.device.process import look_for_microphone, serve
from voice.speaking import CueReport, Samples
from voice.speaking.samples import silence

_OPEN_SECONDS = 10.0
_TRIES = 3
_FROZEN_SECONDS = 3.0  # Less would take a busy machine for a lost device.
TAIL_SECONDS = 0.25  # A card's buffers still hold this much when the mixer has finished.


class Device:
    """A running stream. It raises `NoDevice` if there can be none, and is no use once lost.

    Only `read` ever waits, and any thread may call the rest.
    """

    def __init__(self, listen: bool = True, before: Opened | None = None) -> None:
        self._child, self.opened = _open(listen, before)
        self._heard_at = self._played_at = 0.0
        self._outbox: SimpleQueue[tuple[object, ...] | None] = SimpleQueue()
        threading.Thread(target=self._send, daemon=True).start()

    def queue(self, cue: int, samples: Samples, more: bool = False) -> None:
        self._outbox.put(("queue", cue, samples, more))

    def stop(self) -> None:
        self._outbox.put(("stop",))

    def set_ambience(self, samples: Samples | None) -> None:
        self._outbox.put(("set_ambience", samples))

    def hurry(self, hurried: bool) -> None:
        """Unless it is hurried, or something sounds, a block holds a third of a second."""
        self._outbox.put(("hurry", hurried))

    def read(self) -> Block:
        """The next block. Raises `ChildLost` if the device has gone, or either half has frozen."""
        block: Block = self._child.receive(_FROZEN_SECONDS)
        if len(block.heard) or not self._heard_at or not self.opened.microphone:
            self._heard_at = block.at
        if len(block.played) or not self._played_at:
            self._played_at = block.at
        if len(block.heard) and len(block.played):
            return block
        if block.at - min(self._heard_at, self._played_at) > _FROZEN_SECONDS:
            raise ChildLost("one of its streams has stopped")
        return block

    def close(self) -> None:
        self._outbox.put(None)
        self._child.close()

    def _send(self) -> None:
        with suppress(ChildLost):
            while call := self._outbox.get():
                self._child.send(call)


def _open(listen: bool, before: Opened | None) -> tuple[Child, Opened]:
    """A stream may die of an underrun in its first moments, so a quick failure is tried again."""
    deadline, tries = time.monotonic() + _OPEN_SECONDS / 2, _TRIES
    while True:
        with ExitStack() as failing:
            child = failing.enter_context(closing(Child(serve, listen, before)))
            try:
                answer: Opened | NoDevice = child.receive(_OPEN_SECONDS)
                if isinstance(answer, NoDevice):
                    raise answer
                child.receive(_FROZEN_SECONDS)  # A stream can open, and never run.
            except ChildLost as error:
                tries -= 1
                if tries and time.monotonic() < deadline:
                    continue
                cure = "Restart it, or the computer"
                raise NoDevice(f"The sound system won't start: {error}. {cure}.") from error
            failing.pop_all()
            return child, answer


def has_microphone() -> bool:
    """Whether one can be opened now, without disturbing a loudspeaker in use."""
    with suppress(ChildLost, OSError), closing(Child(look_for_microphone)) as child:
        return bool(child.receive(_OPEN_SECONDS))
    return False


def play(samples: Samples) -> None:
    """Play to the end, with no microphone."""
    try:
        with closing(Device(listen=False)) as device:
            device.queue(0, silence(TAIL_SECONDS))  # Time for a sleeping headset to wake.
            device.queue(1, samples)
            while CueReport(1, began=False) not in device.read().reports:
                pass
            time.sleep(TAIL_SECONDS)
    except NoDevice as error:
        raise UsageError(str(error)) from error
    except ChildLost as error:
        raise UsageError("The sound device stopped. Check its plug, and try again.") from error
