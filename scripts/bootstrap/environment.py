"""The checkout's `.venv`: made once, mended when it must be, and otherwise left alone."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bootstrap import LOCK, ROOT, VENV, Stuck, libraries, program, say, succeeds
from bootstrap.libraries import Need
from bootstrap.pythons import suitable

_STAMP, _BUSY, _LOG = VENV / "setup.json", VENV / "setup.lock", VENV / "setup.log"
_SURVEY = Path(__file__).with_name("survey.py")
_OFFLINE = "Check the connection"
# The first of these that pip's log holds gives the cure.
_CURES = {
    "No space left|not enough space": "Free some space",
    "Retrying |Could not fetch URL|timed out|Connection broken": _OFFLINE,
    "No matching distribution|ResolutionImpossible|Failed (to build|building)": (
        "A package has no build for this system. See Systems in docs/install.md"
    ),
    "": "Check the connection and the free space",
}


def prepare(extras: Sequence[str] = (), needs: Sequence[Need] = libraries.FOR_PLAY) -> None:
    """Make `.venv` hold the project with these extras, and the system hold these needs."""
    if not LOCK.exists():
        raise Stuck(f"{LOCK.name} is missing. Restore it from git.")
    stamp = _read_stamp()
    if not (find_spec("ensurepip") or Path(program("pip")).exists()):
        needs = [*needs, libraries.VENV]
    tried = libraries.provide(needs, stamp["tried"])
    if tried == stamp["tried"] and _is_ready(stamp, extras):
        return
    with _alone():
        if not _is_ready(stamp := _read_stamp(), extras):
            known = stamp["extras"] if _is_ready(stamp, ()) else []
            fingerprint = _fingerprint() if _install(extras) else ""
            stamp |= {"fingerprint": fingerprint, "extras": sorted({*known, *extras})}
        _STAMP.write_text(json.dumps(stamp | {"tried": tried}), "utf-8")


def _read_stamp() -> dict[str, Any]:
    blank: dict[str, Any] = {"format": 1, "fingerprint": "", "extras": [], "tried": []}
    with suppress(OSError, ValueError, TypeError, KeyError):
        stamp = json.loads(_STAMP.read_bytes())
        return {name: type(value)(stamp[name]) for name, value in blank.items()}
    return blank


def _is_ready(stamp: dict[str, Any], extras: Sequence[str]) -> bool:
    whole = all(Path(program(name)).exists() for name in ("python", "lanternless"))
    return whole and stamp["fingerprint"] == _fingerprint() and {*extras} <= {*stamp["extras"]}


def _in_packages(pattern: str) -> list[Path]:
    folders = [*VENV.glob("lib/python*/site-packages"), VENV / "Lib" / "site-packages"]
    return [path for folder in folders for path in folder.glob(pattern)]


def _fingerprint() -> str:
    """It changes with the checkout's place, what it asks for, and what is installed."""
    installed = sorted(path.name for path in _in_packages("*") if path.name != "__pycache__")
    asked = [path.read_bytes() for path in (ROOT / "pyproject.toml", LOCK)]
    facts = (ROOT, Path(program("python")).resolve(), installed, asked)
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _install(extras: Sequence[str]) -> bool:
    """False if the next start should try again. pip fetches nothing that is already there."""
    project = read_pyproject()["project"]
    if not Path(program("lanternless")).exists():
        say("Setting up Lanternless. This takes a minute or two, and only the first time.")
    elif _STAMP.exists():
        say("Bringing Lanternless's packages up to date.")
    _mend_link()
    if not (suitable(program("python")) and _has_pip()):
        _create()
    survey = [program("python"), "-I", str(_SURVEY), str(ROOT), project["version"]]
    linked = succeeds([*survey, *project["scripts"].values()])
    optional = project.get("optional-dependencies", {})
    settled = _add([*project["dependencies"], *(p for extra in extras for p in optional[extra])])
    if not linked:
        # Only these reach the build's own environment. They split at spaces, hence the address.
        pins = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), LOCK.as_uri())
        _pip("--no-deps", "--editable", str(ROOT), **(pins if (VENV / LOCK.name).exists() else {}))
        _mend_link()
    return settled


def _add(packages: Sequence[str]) -> bool:
    """Install the locked versions or, failing that, any that fit. False if for want of a network.

    The game installs Piper by the copy of the lock that is left in `.venv`.
    """
    try:
        _pip("--constraint", str(LOCK), *packages)
    except Stuck:
        offline = _cure() == _OFFLINE
        _pip(*packages)
        (VENV / LOCK.name).unlink(missing_ok=True)
        cause = "can't be fetched now" if offline else "can't be installed on this system"
        say(f"The tested versions of some packages {cause}. Going on with others.")
        return not offline
    shutil.copyfile(LOCK, VENV / LOCK.name)
    return True


def _mend_link() -> None:
    """Name the checkout by a relative path, which has no accents.

    Python 3.11 reads a `.pth` file in the locale's encoding, which on Windows is seldom UTF-8.
    """
    for link in _in_packages("*lanternless.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), "ascii")


def read_pyproject() -> dict[str, Any]:
    try:
        pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8-sig"))
        return pyproject | {"project": pyproject["project"]}
    except (ValueError, KeyError) as error:
        raise Stuck(f"pyproject.toml is damaged: {error}. Restore it from git.") from error


def _has_pip() -> bool:
    """An environment that another tool made, or that was cut short, is given pip first."""
    module = [program("python"), "-I", "-m"]
    works = [*module, "pip", "install", "--help"]
    return succeeds(works) or (succeeds([*module, "ensurepip"]) and succeeds(works))


def _create() -> None:
    for path in set(VENV.iterdir()) - {_BUSY}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    make = [sys.executable, "-m", "venv", str(VENV)]
    if find_spec("ensurepip"):
        _run(make, "Making .venv")
    elif succeeds([*make, "--without-pip"]):  # Debian leaves ensurepip out of its Python.
        succeeds([sys.executable, "-m", "pip", "--python", program("python"), "install", "pip"])
    if not _has_pip():
        raise Stuck("This Python can't make a virtual environment. Install python3-venv first.")


def _pip(*arguments: str, **variables: str) -> None:
    options = ["--prefer-binary", "--no-input", "--disable-pip-version-check", "--retries", "2"]
    command = [program("python"), "-I", "-m", "pip", "install", *options, *arguments]
    _run(command, "Installing the Python packages", **variables)


def _run(command: list[str], doing: str, **variables: str) -> None:
    """Hundreds of lines would bury a screen reader, so they go to a log."""
    with _LOG.open("wb") as log:
        status = subprocess.call(
            command,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env=os.environ | {"PIP_USER": "0", "PYTHONIOENCODING": "utf-8", **variables},
        )
    if status:
        lines = _LOG.read_text("utf-8", "replace").strip().splitlines() or ["no reason given"]
        last = next((line for line in reversed(lines) if line.startswith("ERROR")), lines[-1])
        raise Stuck(
            f"{doing} failed ({last.removeprefix('ERROR: ')[:200]}). {_cure()}, "
            f"then run this again. The details are in {_LOG}"
        )


def _cure() -> str:
    log = _LOG.read_text("utf-8", "replace")
    return next(cure for sign, cure in _CURES.items() if re.search(sign, log))


@contextmanager
def _alone() -> Iterator[None]:
    """Keep other copies of the scripts out. The lock dies with its process."""
    VENV.mkdir(exist_ok=True)
    with _BUSY.open("ab") as file:
        if not _take(file.fileno()):
            say("Another copy is setting up. Waiting for it.")
            while not _take(file.fileno()):
                time.sleep(0.2)
        yield


def _take(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # Any other error is from a file system that has no locks.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True
