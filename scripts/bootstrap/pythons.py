"""Which Pythons the locked packages have builds for, and how to come by one."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from bootstrap import LOCK, ROOT, Stuck, program, say, succeeds

OLDEST, NEWEST = (3, 11), (3, 14)
_USUAL = "3.13"  # It suits every system.
_VERSIONS = (_USUAL, "3.12", "3.11", "3.14")


def objection() -> str:
    """Why the running Python can't work, or nothing if it can."""
    version, system = sys.version_info[:2], sysconfig.get_platform()
    name = f"Python {version[0]}.{version[1]}"
    if version < OLDEST:
        return f"{name} is too old for Lanternless"
    if version > NEWEST:
        kind = name
    elif version > (3, 13) and system.startswith("macosx") and platform.machine() == "x86_64":
        kind = f"{name} on an Intel Mac"
    elif system == "win-arm64":
        kind = "an ARM Python on Windows"
    elif sys.maxsize < 2**32:
        kind = "a 32-bit Python"
    elif sysconfig.get_config_var("Py_GIL_DISABLED"):
        kind = "a free-threaded Python"
    elif platform.python_implementation() != "CPython":
        kind = platform.python_implementation()
    else:
        return ""
    return f"Lanternless's speech packages have no builds for {kind}"


def suitable(*command: str) -> str:
    """The path of the Python behind a launcher or a virtual environment, if it can work."""
    answer = _output(*command, "-m", "bootstrap.pythons")
    return str(json.loads(answer.splitlines()[-1])) if answer else ""


def another(reason: str) -> str:
    """A Python that can work: one that is here, or else one that uv finds or fetches."""
    windows = sys.platform == "win32"
    named = [("py", f"-{v}") if windows else (f"python{v}",) for v in _VERSIONS]
    for command in [(program("python"),), *named]:
        found = suitable(*command)
        if found:
            return found
    if sys.platform == "linux" and sys.maxsize < 2**32:
        raise Stuck(f"{reason}. Install a 64-bit system, such as Raspberry Pi OS, 64-bit.")
    wanted = f"cpython-{_USUAL}-windows-x86_64" if windows else f"cpython-{_USUAL}"
    tool = uv()
    find = (tool, "python", "find", "--system", "--no-project", wanted)
    if tool and not _output(*find):
        say(f"{reason}. Fetching Python {_USUAL}, which takes a minute.")
        # The player's own `python` stays as it is.
        os.environ.update(UV_PYTHON_INSTALL_BIN="0", UV_PYTHON_INSTALL_REGISTRY="0")
        succeeds([tool, "python", "install", wanted])
    found = suitable(_output(*find))
    if found:
        return found
    source = 'the "Windows installer (64-bit)" at python.org' if windows else "python.org"
    if sys.platform == "linux":
        source = "your package manager"
    raise Stuck(
        f"{reason}, and no other could be fetched. "
        f"Install Python {_USUAL} from {source}, then run this again."
    )


def uv() -> str:
    """The system's uv, or else a copy in the checkout. Nothing if neither can be had."""
    own = ROOT / ".uv"
    places = os.pathsep.join([*os.get_exec_path(), str(own / "bin"), str(own / "Scripts")])
    if not shutil.which("uv", path=places):
        say("Fetching uv, a tool that manages Pythons and their packages.")
        pin = re.search(r"^uv==\S+", LOCK.read_text("utf-8"), re.MULTILINE)
        install = ["-m", "pip", "install", "--retries", "2", "--only-binary", ":all:", "--upgrade"]
        install += ["--no-user", "--target", str(own), pin.group() if pin else "uv"]
        if not succeeds([sys.executable, *install]):
            with TemporaryDirectory() as spare:  # Some Pythons have pip only in an environment.
                succeeds([sys.executable, "-m", "venv", spare])
                folder = "Scripts" if sys.platform == "win32" else "bin"
                succeeds([str(Path(spare, folder, "python")), *install])
    return shutil.which("uv", path=places) or ""


def _output(*command: str) -> str:
    """What a command prints, or nothing if it fails."""
    nothing = subprocess.DEVNULL
    try:
        printed = subprocess.check_output(
            command, stdin=nothing, stderr=nothing, cwd=str(ROOT / "scripts")
        )
    except (OSError, subprocess.CalledProcessError):
        return ""
    return os.fsdecode(printed).strip()


if __name__ == "__main__":
    print(json.dumps(getattr(sys, "_base_executable", sys.executable)))
    sys.exit(objection() or 0)
