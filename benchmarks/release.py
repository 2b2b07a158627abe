"""This checkout and the first release, each run as a program, so that both meet the same sounds."""

import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import soundfile

from tests.support.command import ROOT
from voice.hearing.audio.samples import RATE, Samples

RELEASE = "cf41716"


@dataclass(frozen=True)
class Checkout:
    """A copy of the source, and the recogniser to run it with."""

    name: str
    root: Path
    recogniser: str

    @property
    def env(self) -> dict[str, str]:
        """The first release leaves ONNX Runtime's telemetry on unless it is told."""
        return {"PYTHONPATH": str(self.root), "ORT_DISABLE_TELEMETRY": "1"}

    def python(self, *words: object) -> list[Any]:
        """The lines of JSON that a program prints."""
        env = {**os.environ, **self.env, "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, *map(str, words)]
        done = subprocess.run(command, cwd=self.root, env=env, capture_output=True, text=True)
        if done.returncode:
            raise ValueError(f"{self.name} failed: {done.stderr.strip()[-300:]}")
        return [json.loads(line) for line in done.stdout.splitlines()]

    def hear(self, sounds: Sequence[tuple[str, Samples]]) -> list[dict[str, Any]]:
        """What `lanternless hear` makes of each sound, in its context."""
        with TemporaryDirectory() as folder:
            files: dict[str, list[Path]] = {}
            for n, (context, samples) in enumerate(sounds):
                files.setdefault(context, []).append(Path(folder, f"{n}.wav"))
                soundfile.write(files[context][-1], samples, RATE, "FLOAT")
            hear = ("-m", "voice", "hear", "--json", "--recogniser", self.recogniser, "--context")
            lines = [line for c, paths in files.items() for line in self.python(*hear, c, *paths)]
        return sorted(lines, key=lambda line: int(Path(line["file"]).stem))


@contextmanager
def checkouts(recogniser: str) -> Iterator[list[Checkout]]:
    """The release, out of git's history if that is here, and then this checkout."""
    ours = Checkout("now", ROOT, recogniser)
    try:
        command = ["git", "archive", RELEASE, "voice", "grammars"]
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        print(f"{RELEASE} is not in this clone's history, so there is no peer.")
        yield [ours]
        return
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield [Checkout(RELEASE, Path(folder), recogniser), ours]
