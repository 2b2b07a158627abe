"""constraints.txt covers all that is asked for, on every system."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bootstrap import LOCK, ROOT
from bootstrap.lock import requirements

LINES = LOCK.read_text("utf-8").splitlines()[1:]
SYSTEMS = [
    (system, version)
    for system in (
        "x86_64-manylinux_2_28",
        "aarch64-manylinux_2_28",
        "aarch64-apple-darwin",
        "x86_64-apple-darwin",
        "x86_64-pc-windows-msvc",
    )
    for version in ("3.11", "3.12", "3.13", "3.14")
    if (system, version) != ("x86_64-apple-darwin", "3.14")
]


def unlocked(wanted):
    """Those of these requirements, and of theirs in turn, that no pin satisfies."""
    pins = {}
    for pin in map(Requirement, LINES):
        if not pin.marker or pin.marker.evaluate():
            pins[pin.name] = str(pin.specifier).removeprefix("==")
    waiting, seen = list(wanted), set()
    while waiting:
        need = Requirement(waiting.pop())
        name = canonicalize_name(need.name)
        if need.marker and not need.marker.evaluate({"extra": ""}):
            continue
        if name not in pins or not need.specifier.contains(pins[name], prereleases=True):
            yield str(need)
        elif name not in seen:
            seen.add(name)
            with suppress(metadata.PackageNotFoundError):
                if metadata.version(name) == pins[name]:
                    waiting += metadata.requires(name) or []


def test_the_lock_is_not_stale():
    assert list(unlocked(requirements())) == [], "Run scripts/lock."


@pytest.mark.parametrize("need", ["a-new-package", "numpy<1"])
def test_a_new_or_changed_requirement_makes_it_stale(need):
    assert list(unlocked([*requirements(), need])) == [need]


def test_it_holds_exact_versions_and_no_addresses():
    assert [line for line in LINES if not re.fullmatch(r"[\w-]+==[\w.]+( ; [^/:@]+)?", line)] == []


@pytest.mark.long
@pytest.mark.parametrize(("system", "version"), SYSTEMS)
def test_each_system_gets_only_locked_versions_and_needs_no_compiler(system, version):
    """Only srt, which Vosk needs, is built from source. It is pure Python."""
    options = f"--python-platform {system} --python-version {version} --no-config --no-annotate"
    options += f" --no-header --only-binary :all: --no-binary srt --constraint {LOCK.name}"
    done = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", "-", *options.split()],
        input="\n".join(requirements()),
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0", "UV_PYTHON_DOWNLOADS": "never"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "vosk==" in done.stdout
    assert {*done.stdout.split()} <= {line.split()[0] for line in LINES}
