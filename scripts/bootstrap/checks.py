"""What `scripts/test` runs: the static checks, then the tests in lanes that suit them."""

import argparse
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from xml.etree import ElementTree

from bootstrap import ROOT, libraries, program, say
from bootstrap.environment import prepare

_STATIC = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}
_MOST_WORKERS = 4  # Each may load a recogniser of its own.
_PLAIN = "not room and not long"
_SWEEPS = "long and not room and not wine"
_LONG_ROOMS = "room and long and not endurance and not alone and not echo"
_LOWEST_PRIORITY = 19
_NO_TESTS = 5


def run(arguments: Sequence[str]) -> int:
    options, passed_on = _parser().parse_known_args(arguments)
    passed_on = [_anchored(argument) for argument in passed_on]
    room = libraries.FOR_ROOM if (ROOT.parent / "shared" / "virtual-room").exists() else ()
    prepare(["test", "piper"], [*libraries.FOR_PLAY, *libraries.FOR_TESTS, *room])
    os.chdir(ROOT)
    failed = [name for name, command in _STATIC.items() if _check(name, command)]
    if subprocess.call([program("lanternless"), "models", "fetch", "whisper", "piper"]):
        say("Going on, but the tests that need that model can't pass.")
    with TemporaryDirectory(prefix="lanternless-reports-") as reports:
        lanes = _Lanes(passed_on, options.marks, Path(reports))
        statuses = lanes.run_long() if options.long else lanes.run()
        counts = lanes.counts()
    if set(statuses) - {_NO_TESTS} != {0}:
        failed.append("pytest")
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEvery check passed.")
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    return 1 if failed else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/test",
        description="Run ruff, mypy, import-linter and pytest. Other arguments go to pytest.",
        allow_abbrev=False,
    )
    parser.add_argument("--long", action="store_true", help="add the sweeps and the long runs")
    parser.add_argument("-m", dest="marks", help="only the tests that match these pytest marks")
    return parser


def _anchored(argument: str) -> str:
    """A test's path still holds after the move to the checkout's top."""
    path, colons, name = argument.partition("::")
    is_path = path.endswith(".py") or "/" in path or os.sep in path
    if is_path and os.path.exists(path):  # noqa: PTH110 (it never raises)
        return f"{Path(path).absolute()}{colons}{name}"
    return argument


def _check(name: str, command: list[str]) -> int:
    print(f"\n{name}", flush=True)
    return subprocess.call([program("python"), *command])


class _Lanes:
    """Tests in real time fail if they are starved, so no other work takes their turn."""

    def __init__(self, arguments: Sequence[str], marks: str | None, reports: Path) -> None:
        self._arguments, self._marks, self._reports = arguments, marks, reports
        self._cores = min(os.cpu_count() or 1, _MOST_WORKERS)

    def run(self) -> list[int]:
        plain = self._start(_PLAIN, _spread(self._cores, "loadfile")).wait()
        return [plain, self._start("room and not long").wait()]

    def run_long(self) -> list[int]:
        """The tests that can't bear a load come first. The sweeps then use what others leave."""
        statuses = [self._start("alone").wait()]
        statuses.append(self._start("echo", _spread(2, "worksteal")).wait())
        with ExitStack() as stack:
            behind = [
                self._start_behind("endurance", 1, stack),
                self._start_behind(_SWEEPS, self._cores, stack, _LOWEST_PRIORITY),
            ]
            for lane, options in (
                ("room and not long", ()),
                (_LONG_ROOMS, _spread(2, "worksteal")),  # They mostly wait.
                (_PLAIN, _spread(self._cores, "loadfile")),
                ("wine", _spread(self._cores, "loadgroup")),
            ):
                statuses.append(self._start(lane, options).wait())
            say("Waiting for the sweeps.")
            for process, log in behind:
                statuses.append(process.wait())
                log.seek(0)
                print(log.read())
        return statuses

    def _start_behind(
        self, lane: str, workers: int, stack: ExitStack, niceness: int = 0
    ) -> "tuple[subprocess.Popen[bytes], IO[str]]":
        """Its output waits in a file, so that it is not mixed with another lane's."""
        log = stack.enter_context((self._reports / f"{lane}.log").open("w+", errors="replace"))
        process = self._start(lane, _spread(workers, "worksteal"), log)
        if sys.platform != "win32" and niceness:
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)  # Its workers inherit it.
        return process, log

    def counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for report in self._reports.glob("*.xml"):
            for case in ElementTree.parse(report).iter("testcase"):
                tags = {child.tag for child in case}
                fine = "skipped" if "skipped" in tags else "passed"
                counts["failed" if tags & {"failure", "error"} else fine] += 1
        return counts

    def _start(
        self, lane: str, options: Sequence[str] = (), log: IO[str] | None = None
    ) -> "subprocess.Popen[bytes]":
        print(f"\npytest: {lane}", file=log or sys.stdout, flush=True)
        report = f"--junitxml={self._reports / lane}.xml"
        command = self._command(lane, [report, *options])
        return subprocess.Popen(command, stdout=log, stderr=log)

    def _command(self, lane: str, options: Sequence[str]) -> list[str]:
        marks = f"({self._marks}) and {lane}" if self._marks else lane
        return [program("python"), "-m", "pytest", "-m", marks, *options, *self._arguments]


def _spread(workers: int, how: str) -> list[str]:
    return ["--numprocesses", str(workers), "--dist", how] if workers > 1 else []
