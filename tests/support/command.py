"""The real `lanternless` command in a process of its own, watched through its events."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

LANTERNLESS = (sys.executable, "-m", "voice")
ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 90.0  # Long, because a wait ends as soon as it can, and machines are often busy.
_LIBRARIES = {"voice": "espeak-ng.so", "recogniser": "onnxruntime", "device": "libportaudio"}


def lanternless(*words, stdin=b"", env=None, timeout=PATIENCE):
    """Run to the end. The result's `stdout` and `stderr` are text."""
    done = subprocess.run(
        [*LANTERNLESS, *map(str, words)],
        input=stdin if isinstance(stdin, bytes) else stdin.encode(),
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        cwd=ROOT,
        timeout=timeout,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def read_events(path):
    """The whole lines so far."""
    lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    return [json.loads(line) for line in lines]


class Running:
    """The command, still running. `wait` reads on through its events, and matches each once."""

    def __init__(self, words, folder, env=None, prefix=(), events=True, root=ROOT):
        folder.mkdir(parents=True)
        self._events, self._output = folder / "events.jsonl", folder / "output.txt"
        self._next = 0
        words = [*words, "--events", self._events] if events else words
        self.launched = time.time()
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                [*prefix, *LANTERNLESS, *map(str, words)],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=subprocess.STDOUT,
                env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
                cwd=root,
            )

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8", errors="replace")

    def events(self, *types):
        return [e for e in read_events(self._events) if not types or e["type"] in types]

    def until(self, found, what, timeout=PATIENCE):
        """The first true result of `found()`. A failure shows the end of the transcript."""
        deadline = time.monotonic() + timeout
        while True:
            over = self.process.poll() is not None or time.monotonic() > deadline
            if result := found():
                return result
            if over:
                last = "\n".join(map(json.dumps, self.events()[-12:]))
                raise AssertionError(f"Never came: {what}\n{self.output[-2500:]}\n{last}")
            time.sleep(0.03)

    def wait(self, *types, timeout=PATIENCE, having="", **fields):
        """The next event of one of these types, with these fields and `having` in its text."""

        def found():
            for at, event in enumerate(self.events()[self._next :], self._next + 1):
                fits = event["type"] in types and fields.items() <= event.items()
                if fits and having.lower() in event.get("text", "").lower():
                    self._next = at
                    return event
            return None

        return self.until(found, f"{types} {fields} {having}", timeout)

    def skip(self):
        """Let `wait` pass over all that has happened so far."""
        self._next = len(self.events())

    def settle(self, seconds=0.4, timeout=PATIENCE):
        """Wait until the Keeper has been quiet for so long."""

        def quiet():
            last = self.events("said", "quiet", "heard")[-1:]
            return last and last[0]["type"] != "said" and time.time() - last[0]["t"] > seconds

        self.until(quiet, "quiet", timeout)

    def prints(self, text, timeout=PATIENCE):
        self.until(lambda: text in self.output, f"the words {text!r}", timeout)

    def type(self, line):
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()

    def processes(self):
        """The program and all its children."""
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def child(self, part):
        """The process of the system's "voice", Whisper's "recogniser" or the "device", on Linux."""

        def found():
            for process in self.processes()[1:]:
                with suppress(psutil.Error):
                    if any(_LIBRARIES[part] in piece.path for piece in process.memory_maps()):
                        return process
            return None

        return self.until(found, f"a process for the {part}")

    def end(self):
        """Ask it to stop, as a system would, and return its exit code."""
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.process.kill()
            with suppress(OSError):
                self.process.stdin.close()
