"""The ways that a command ends early: bad input, and signals."""

import signal

FAILED, REFUSED, INTERRUPTED = 1, 2, 130  # Exit codes.


class UsageError(Exception):
    """The command can't do what was asked. The message is one line, with the cause and the cure."""


def ending_signals() -> list[int]:
    """The ways that a system asks a program to end, less any that `nohup` has turned off."""
    numbers = [getattr(signal, name, None) for name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    return [n for n in numbers if n is not None and signal.getsignal(n) != signal.SIG_IGN]
