"""The queue by which other threads reach the main thread, which alone touches the dialogue."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue

from voice.dialogue.protocol import InputEvent

InboxItem = InputEvent | Callable[[], object]


@dataclass
class _Offer:
    item: InboxItem
    taken: threading.Event = field(default_factory=threading.Event)


class Inbox:
    """A queue of input for the dialogue, and of functions to be called on its thread."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[InboxItem | _Offer | Exception] = SimpleQueue()

    def post(self, item: InboxItem) -> None:
        """Never waits, and is safe in a signal handler."""
        self._queue.put(item)

    def offer(self, item: InboxItem) -> None:
        """Wait until all else has been dealt with, and this is taken. For one thread only."""
        offer = _Offer(item)
        self._queue.put(offer)
        offer.taken.wait()

    def take(self, timeout: float) -> InboxItem | None:
        """The next item. Raises whatever ended a thread that `spawn` started."""
        try:
            item = self._queue.get(timeout=timeout)
            while isinstance(item, _Offer) and not self._queue.empty():
                self._queue.put(item)
                item = self._queue.get()
        except Empty:
            return None
        if isinstance(item, Exception):
            raise item
        if isinstance(item, _Offer):
            item.taken.set()
            return item.item
        return item

    def spawn(self, work: Callable[[], object]) -> threading.Thread:
        def guarded() -> None:
            try:
                work()
            except Exception as error:
                self._queue.put(error)

        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread
