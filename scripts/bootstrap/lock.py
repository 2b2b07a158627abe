"""The lock: the tested version of every package, for every system, as pip's constraints.

It holds no addresses, so pip goes on using whichever index the machine is set to.
"""

import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from bootstrap import LOCK, ROOT, Stuck
from bootstrap.environment import read_pyproject
from bootstrap.pythons import OLDEST, uv

_HEADER = "# The tested versions. scripts/lock writes this file from pyproject.toml.\n"
_UNLOCKED = "benchmark"  # Each machine needs its own build of PyTorch.


def requirements() -> list[str]:
    """All that the lock must cover. Hatchling adds `editables` when it links a checkout."""
    pyproject = read_pyproject()
    project = pyproject["project"]
    extras = [v for name, v in project["optional-dependencies"].items() if name != _UNLOCKED]
    lists = [project["dependencies"], *extras, pyproject["build-system"]["requires"], ["editables"]]
    return [requirement for each in lists for requirement in each]


def update(arguments: Sequence[str]) -> int:
    if not (tool := uv()):
        raise Stuck("Locking needs uv, which could not be fetched. Check the connection.")
    with TemporaryDirectory() as folder:
        draft = Path(folder) / LOCK.name
        draft.write_bytes(LOCK.read_bytes())
        command = [tool, "pip", "compile", "-", "--quiet", "--universal", "--output-file", draft]
        command += [
            "--python-version",
            "{}.{}".format(*OLDEST),
            "--no-python-downloads",
            *arguments,
        ]
        wanted = "\n".join(requirements()).encode()
        if status := subprocess.run(list(map(str, command)), input=wanted, cwd=ROOT).returncode:
            return status
        pins = [line for line in draft.read_text("utf-8").splitlines() if line[:1].isalnum()]
    # A constraint installs nothing, so it needs a marker only where systems differ in version.
    versions = Counter(pin.partition("==")[0] for pin in pins)
    lines = [pin if versions[pin.partition("==")[0]] > 1 else pin.split()[0] for pin in pins]
    LOCK.write_text(_HEADER + "\n".join(lines) + "\n", "utf-8", newline="\n")
    return 0
