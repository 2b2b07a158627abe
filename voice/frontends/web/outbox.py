"""The messages that wait to go to one page."""

import asyncio
from contextlib import suppress

import msgspec

MOST_WAITING_BYTES = 2_000_000  # Ten seconds of sound. A page that is further behind is cut off.


class Outbox:
    """A bounded queue. Any thread may `put` and `close`, and the server's thread takes."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: list[str | bytes] = []
        self._size = 0
        self._stirred = asyncio.Event()
        self.closed = asyncio.Event()

    def put(self, message: object) -> None:
        data = message if isinstance(message, bytes) else msgspec.json.encode(message).decode()
        self._soon(data)

    def close(self) -> None:
        """What is waiting can still be taken."""
        self._soon(None)

    async def take(self) -> list[str | bytes]:
        """All that is waiting, once there is any. Nothing means that it is closed."""
        while not (self._waiting or self.closed.is_set()):
            self._stirred.clear()
            await self._stirred.wait()
        taken, self._waiting, self._size = self._waiting, [], 0
        return taken

    def _soon(self, data: str | bytes | None) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._add, data)

    def _add(self, data: str | bytes | None) -> None:
        if data is None or self.closed.is_set():
            self.closed.set()
        elif self._size + len(data) > MOST_WAITING_BYTES:
            self._waiting.clear()
            self.closed.set()
        else:
            self._waiting.append(data)
            self._size += len(data)
        self._stirred.set()
