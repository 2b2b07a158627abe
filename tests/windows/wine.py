"""The last commit, set up on a Windows Python by `../shared/under-wine`, in an accented folder."""

import os
import re
import select
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.command import LANTERNLESS, ROOT

UNDER_WINE = ROOT.parent / "shared" / "under-wine"
USER = "users/José Núñez"
PLAY = ("wine", "cmd", "/c", r"scripts\play.cmd")
PATIENCE = 300
_SERVER = "/usr/lib/wine/wineserver"


def set_up(folder, version):
    """Skips the test where Wine can't be had. Returns what the first start printed."""
    if sys.platform != "linux" or os.uname().machine != "x86_64":
        pytest.skip("Wine needs Linux on x86-64")
    if not UNDER_WINE.exists() or not shutil.which("micromamba"):
        pytest.skip("this needs ../shared/under-wine and micromamba")
    if not Path("/usr/lib/wine/wine64").exists() and os.geteuid():
        pytest.skip("this needs Debian's wine and wine64")
    env = os.environ | {"UV_PYTHON_DOWNLOADS": "never", "WHEELS": str(folder / "locked.txt")}
    env.pop("PYTHONPATH", None)
    (folder / "build.txt").write_text("hatchling\neditables\n")
    options = "--extra piper --constraint constraints.txt --python-platform windows --quiet"
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", folder / "build.txt"]
    resolve += [*options.split(), "--python-version", version, "--output-file", env["WHEELS"]]
    subprocess.run(resolve, cwd=ROOT, env=env, check=True)
    command = [UNDER_WINE, folder, version, f"{USER}/lanternless"]
    if not Path("/usr/lib/wine/wine64").exists():
        command = ["flock", UNDER_WINE, *command]  # Two workers can't both install Wine at once.
    done = subprocess.run(command, cwd=ROOT, env=env, input=b"", capture_output=True)
    printed = done.stdout.decode(errors="replace")
    assert done.returncode == 0, printed + done.stderr.decode(errors="replace")[-2000:]
    return printed


class Wine:
    """Runs `scripts\\play` there. The saves and the models are in the accented folder too."""

    def __init__(self, folder):
        listing = subprocess.check_output(["bash", "-c", ". ./env.sh; env -0"], cwd=folder)
        self.env = dict(pair.split("=", 1) for pair in os.fsdecode(listing).split("\0") if pair)
        self.checkout = Path(self.env["CHECKOUT"])
        self.home = self.checkout.with_name("home")
        self.home.mkdir(exist_ok=True)
        if (folder / "models").exists():
            (folder / "models").rename(self.checkout.with_name("models"))
        self.env |= {
            "LANTERNLESS_HOME": f"C:/{USER}/home",
            "LANTERNLESS_MODELS": f"C:/{USER}/models",
            "PYTHONPATH": "",
        }
        # Otherwise each command starts Wine's services, and they hold its output open.
        self.stop()
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        for command in ([_SERVER, "-p"], ["wine", "cmd", "/c", "exit"]):
            subprocess.run(command, env=self.env, check=True, **quiet)

    def play(self, *words, stdin=""):
        """Run to a good end, and return what was printed."""
        done = subprocess.run(
            [*PLAY, *words],
            input=stdin.encode(),
            cwd=self.checkout,
            env=self.env,
            capture_output=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
        return done.stdout.decode(errors="replace")

    def play_in(self, room, *words):
        """Like `room.run`. Python under Wine can't start with a file for its output, hence cat."""
        on_drive_z = '"${@/#\\//Z:/}"'
        line = f'shift {len(LANTERNLESS)}; cd "$CHECKOUT"; {shlex.join(PLAY)} {on_drive_z}'
        prefix = ("bash", "-o", "pipefail", "-c", f"{line} 2>&1 | cat", "bash")
        return room.run(*words, prefix=prefix, env=self.env | room.env)

    def stop(self):
        """End every process of this copy of Wine, and of no other."""
        for kill_then_wait in ("-k", "-w"):
            subprocess.run([_SERVER, kill_then_wait], env=self.env)


class Console:
    """`scripts\\play` at a Windows console, which Wine draws on a pseudo-terminal."""

    def __init__(self, wine, *words):
        self._outside, inside = os.openpty()
        self._shown = b""
        sized = ("sh", "-c", 'stty cols 200 rows 50; exec "$@"', "sh")
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "--wait", *sized, *PLAY, *words],
            cwd=wine.checkout,
            env=wine.env | {"TERM": "xterm"},
            **dict.fromkeys(("stdin", "stdout", "stderr"), inside),
        )
        os.close(inside)

    def type(self, keys):
        self._shown = b""
        os.write(self._outside, keys.encode())

    def shows(self, text):
        """Wait for these words. Wine may draw a space as a move of the cursor."""
        deadline, wanted = time.monotonic() + PATIENCE, text.replace(" ", "").encode()
        while wanted not in re.sub(rb"\x1b\[[\d;?]*[A-Za-z]|\s", b"", self._shown):
            assert time.monotonic() < deadline, f"Never came: {text}\n{self._shown}"
            if select.select([self._outside], [], [], 1)[0]:
                self._shown += os.read(self._outside, 4096)

    def close(self):
        self.process.kill()
        os.close(self._outside)
