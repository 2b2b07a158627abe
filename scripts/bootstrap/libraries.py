"""The sound and speech libraries of Linux. On macOS and Windows, Python's packages bring theirs."""

import ctypes.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

from bootstrap import say, succeeds

# None of these may remove a package: PulseAudio must never push out a desktop's PipeWire.
_INSTALL = {
    "apt-get": "apt-get install -y -qq --no-install-recommends --no-remove",
    "dnf": "dnf install -y -q",
    "pacman": "pacman -S --needed --noconfirm",
    "zypper": "zypper --non-interactive install",
}


@dataclass(frozen=True)
class Need:
    """`packages` has the names for each package manager, in the order of `_INSTALL`."""

    title: str
    present: Callable[[], object]
    packages: tuple[str, str, str, str]


def _library(*names: str) -> Callable[[], bool]:
    return lambda: any(map(ctypes.util.find_library, names))


def _programs(*names: str) -> Callable[[], bool]:
    return lambda: all(map(shutil.which, names))


def _has_pulse_plugin() -> bool:
    places = ("lib*/alsa-lib", "lib/*/alsa-lib")
    return any(any(Path("/usr").glob(f"{p}/libasound_module_pcm_pulse.so")) for p in places)


_ESPEAK = ("espeak-ng",) * 4
VENV = Need("Python's venv module", lambda: find_spec("ensurepip"), ("python3-venv", "", "", ""))
FOR_PLAY = (
    Need(
        "PortAudio",
        _library("portaudio"),
        ("libportaudio2", "portaudio", "portaudio", "libportaudio2"),
    ),
    Need("eSpeak NG", _library("espeak-ng", "espeak"), _ESPEAK),
    # Vosk's builds for ARM link to it.
    Need(
        "libatomic",
        lambda: os.uname().machine == "x86_64" or _library("atomic")(),
        ("libatomic1", "libatomic", "gcc-libs", "libatomic1"),
    ),
)
FOR_TESTS = (
    Need("the espeak-ng command", _programs("espeak-ng"), _ESPEAK),
    Need("Flite", _programs("flite"), ("flite", "flite", "flite", "")),
    Need(
        "Chromium",
        lambda: any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
        ("chromium",) * 4,
    ),
)
FOR_ROOM = (
    Need(
        "PulseAudio",
        _programs("pulseaudio", "pactl", "paplay", "parec"),
        (
            "pulseaudio pulseaudio-utils",
            "pulseaudio pulseaudio-utils",
            "pulseaudio",
            "pulseaudio pulseaudio-utils",
        ),
    ),
    Need(
        "ALSA's PulseAudio plug-in",
        _has_pulse_plugin,
        ("libasound2-plugins", "alsa-plugins-pulseaudio", "alsa-plugins", "alsa-plugins-pulse"),
    ),
)


def provide(needs: Sequence[Need], tried: Sequence[str]) -> list[str]:
    """Install what is missing, or say in one line how to.

    Returns the titles that were refused or failed. Given back as `tried`, they are not tried again.
    """
    missing = [need for need in needs if not need.present()] if sys.platform == "linux" else []
    manager = next(filter(shutil.which, _INSTALL), "")
    fresh = [need for need in missing if need.title not in tried]
    if manager and _packages(fresh, manager) and _offer(fresh, manager):
        invalidate_caches()
        missing = [need for need in missing if not need.present()]
        tried = [*tried, *(need.title for need in fresh if need in missing)]
    if missing:
        cure = "Your system's package manager should have what is missing."
        if manager and (packages := _packages(missing, manager)):
            verb = "-S" if manager == "pacman" else "install"
            cure = f"To mend that, run: {' '.join([*_as_root(), manager, verb, *packages])}"
        say(f"Going on without {_titles(missing)}. {cure}")
    return list(tried)


def _packages(needs: Sequence[Need], manager: str) -> list[str]:
    column = list(_INSTALL).index(manager)
    return list(dict.fromkeys(name for need in needs for name in need.packages[column].split()))


def _titles(needs: Sequence[Need]) -> str:
    *others, last = (need.title for need in needs)
    return f"{', '.join(others)} and {last}" if others else last


def _as_root() -> list[str]:
    if os.geteuid() == 0:
        return []
    return [next(filter(shutil.which, ("sudo", "doas")), "sudo")]


def _offer(needs: Sequence[Need], manager: str) -> bool:
    """Install, with consent if that takes sudo. False if nobody could be asked."""
    if root := _as_root():
        question = f"Lanternless needs {_titles(needs)}. May I install that with {root[0]}?"
        agreed = _ask(question) if shutil.which(root[0]) else None
        if not agreed:
            return agreed is not None
    say(f"Installing {_titles(needs)}.")
    if root and subprocess.call([*root, "true"], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        return True
    if manager == "apt-get":
        root += ["env", "DEBIAN_FRONTEND=noninteractive"]
        succeeds([*root, "apt-get", "update"])
    install = [*root, *_INSTALL[manager].split()]
    if not succeeds([*install, *_packages(needs, manager)]) and len(needs) > 1:
        for need in needs:  # One package that can't be had must not hold back the rest.
            if packages := _packages([need], manager):
                succeeds([*install, *packages])
    return True


def _ask(question: str) -> bool | None:
    """Ask at the terminal itself, since standard input may be a game's moves. None if none."""
    try:
        with Path("/dev/tty").open("r+b", buffering=0) as terminal:
            while True:
                terminal.write(f"{question} Type yes or no: ".encode())
                line = terminal.readline()
                answer = line.strip().lower()
                if not line or answer in (b"y", b"yes", b"n", b"no"):
                    return answer.startswith(b"y")
    except OSError:
        return None
