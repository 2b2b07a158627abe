"""Installing the piper-tts package, once a player has asked for its voice."""

import importlib
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from voice.speaking.voices import VoiceUnavailable

REQUIREMENT = "piper-tts>=1.3,<2"
_INSTALL_SECONDS = 600


def has_piper() -> bool:
    importlib.invalidate_caches()
    return find_spec("piper") is not None


def install_piper() -> None:
    """Install into the running virtual environment. A system's own Python is never changed."""
    command = _command()
    if sys.prefix == sys.base_prefix:
        cause = "I only install into a virtual environment"
    elif not shutil.which(command[0]):
        cause = "there is neither pip nor uv here"
    elif not _succeeds(command) or not has_piper():
        cause = "installing it failed, perhaps for lack of a connection"
    else:
        return
    typed = " ".join(f'"{word}"' if shlex.quote(word) != word else word for word in command)
    raise VoiceUnavailable(
        f"The natural voice needs the piper-tts package, and {cause}. To install it, run: {typed}"
    )


def _command() -> list[str]:
    """In a checkout's environment, set-up has left a copy of the lock."""
    lock = Path(sys.prefix) / "constraints.txt"
    wanted = [REQUIREMENT, "--constraint", str(lock)] if lock.exists() else [REQUIREMENT]
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "install", *wanted]
    return ["uv", "pip", "install", "--python", sys.executable, *wanted]


def _succeeds(command: list[str]) -> bool:
    try:
        done = subprocess.run(command, input=b"", capture_output=True, timeout=_INSTALL_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0
