"""A child process that can always be killed, for libraries that hang, crash or chatter."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any, Protocol

_SPAWN = multiprocessing.get_context("spawn")


class Pipe(Protocol):
    """One end of a duplex pipe, which is a different class on Windows."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float | None = ...) -> bool: ...
    def close(self) -> None: ...


class ChildLost(Exception):
    """The child died, failed or did not answer in time. The text says which."""


class _FatalError(str):
    """The exception that ended a child, sent in place of a traceback."""


class Child:
    """Runs `target(pipe, *args)`, a module-level function, in a fresh and silent process.

    One thread may send while another receives, and any thread may close.
    """

    def __init__(self, target: Callable[..., object], *args: object) -> None:
        self.pipe: Pipe
        self.pipe, theirs = _SPAWN.Pipe()
        # Pickled here, so that the target's imports run only once the child is silenced.
        job = pickle.dumps((target, args))
        self._process = _SPAWN.Process(target=_run, args=(theirs, job), daemon=True)
        self._closing = threading.Lock()
        self._closed = False
        with theirs, _interrupts_held():
            self._process.start()
        self.pid = self._process.pid

    def send(self, message: object) -> None:
        """Send a message. This waits if the child has left a pipeful unread."""
        try:
            self.pipe.send(message)
        except (OSError, TypeError) as error:  # TypeError: closed by another thread meanwhile
            raise ChildLost("its process has ended") from error

    def poll(self, timeout: float = 0.0) -> bool:
        """Whether `receive` would return or raise at once."""
        try:
            return self.pipe.poll(timeout)
        except (OSError, TypeError, ValueError):
            return True

    def receive(self, timeout: float | None = None) -> Any:
        """The next message. Raises `ChildLost` if there is none within `timeout` seconds."""
        try:
            if not self.pipe.poll(timeout):
                raise ChildLost("it did not answer in time")
            message = self.pipe.recv()
        except (EOFError, OSError, TypeError, ValueError) as error:
            raise ChildLost("its process has ended") from error
        if isinstance(message, _FatalError):
            raise ChildLost(str(message))
        return message

    def close(self) -> None:
        """Kill the child and free its descriptors. Closing twice is harmless."""
        with self._closing:
            if self._closed:
                return
            self._closed = True
            self._process.kill()
            self._process.join(5)
            self.pipe.close()
            with suppress(ValueError):  # Stuck in the kernel: it is reaped when it comes out.
                self._process.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits this, so Ctrl-C can't reach it while Python is still starting."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # Its first start would lift the mask.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(pipe: Pipe, job: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _silence()
    _die_with_parent()
    try:
        target, args = pickle.loads(job)
        target(pipe, *args)
    except Exception as error:
        with suppress(OSError):
            pipe.send(_FatalError(str(error) or type(error).__name__))
    os._exit(0)  # A library's own clean-up may hang.


def _silence() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    # A Windows console's streams refuse to write to anything but a console.
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    if sys.platform == "linux":
        import fcntl

        # The kernel does the killing, so it works on a child that is frozen or holds the GIL.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
