"""Plain lines out, and lines and keys in."""

import os
import sys


def at_keyboard() -> bool:
    """Whether keys can be taken one by one, and shown as they are typed."""
    return sys.stdin.isatty() and sys.stdout.isatty() and not in_background()


def in_background() -> bool:
    """Whether the shell would stop the program for touching its terminal."""
    if sys.platform == "win32":
        return False
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    except OSError:
        return False
