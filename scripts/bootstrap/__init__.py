"""Setting up a checkout with the standard library alone.

This file and `pythons` run on Python 3.6, so that an old one can find a newer one.
"""

import os
import subprocess
import sys
from pathlib import Path
from typing import Callable, NoReturn  # noqa: UP035

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
LOCK = ROOT / "constraints.txt"


class Stuck(Exception):
    """Setting up can't go on. The message is one line, with the cause and the cure."""


def say(line: str) -> None:
    """Standard output belongs to the program that is being started."""
    print(line, file=sys.stderr, flush=True)


def start(main: Callable[[], int]) -> NoReturn:
    """Run a script's work on a Python that can do it, and exit with its status."""
    from bootstrap.pythons import another, objection

    try:
        reason = objection()
        if reason:
            become([another(reason), *sys.argv])
        sys.exit(main())
    except Stuck as reason:
        sys.exit(str(reason))
    except OSError as error:
        sys.exit(f"Setting up failed: {error}. Check the free space and the folder's permissions.")
    except KeyboardInterrupt:
        say("Stopped. Run the same command to go on.")
        sys.exit(130)


def become(command: "list[str]") -> NoReturn:
    """Give a program this process's streams, signals and exit status."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    import signal

    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The console sends Ctrl+C to the child as well.
    sys.exit(child.wait())


def succeeds(command: "list[str]") -> bool:
    """Run a command that reads and shows nothing."""
    nothing = subprocess.DEVNULL
    try:
        return subprocess.call(command, stdin=nothing, stdout=nothing, stderr=nothing) == 0
    except OSError:
        return False


def program(name: str) -> str:
    return str(VENV / "Scripts" / f"{name}.exe" if sys.platform == "win32" else VENV / "bin" / name)
