"""The `lanternless` command. Whatever goes wrong, it ends with one line and no traceback."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from typing import NoReturn

from voice.app.arguments import Parser, plain, quoted
from voice.errors import FAILED, INTERRUPTED, REFUSED, UsageError, ending_signals

COMMANDS = {
    "play": "Go straight into a game.",
    "kiosk": 'Run unattended, and wake to "Hey Keeper".',
    "serve": "Serve a page on which to play, here or from phones.",
    "check": "Test the loudspeaker, microphone, echo, voice and recogniser.",
    "hear": "Run recordings through the microphone's path.",
    "say": "Speak a line in the Keeper's voice.",
    "deal": "Print a deal with its solutions.",
    "demo": "Record a stretch of play to a sound file.",
    "models": "List, fetch, verify and install models.",
}
_ABOUT = "Two card games played wholly by voice. With no command, the Keeper greets you."
_TAKE_A_VALUE = ("--events", "--voice", "--recogniser", "--recognizer")
_LONGEST_COMPLAINT = 600  # Room for a long path, and not for a pasted file.


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_process()
    try:
        code = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return code
    except UsageError as error:
        return _complain(str(error), REFUSED)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 0
    except Exception as error:
        if os.environ.get("LANTERNLESS_DEBUG"):
            raise
        return _complain(_explain(error), FAILED)
    finally:
        _drop_unwritable_output()


def _run(words: list[str]) -> int:
    name = _take_command(words)
    module = import_module(f"voice.app.commands.{name or 'greet'}")
    parser = Parser(prog=f"lanternless {name}", description=COMMANDS[name]) if name else _top()
    module.add_arguments(parser)
    return int(module.run(parser.read(words)))


def _take_command(words: list[str]) -> str | None:
    """Remove the command from the words, wherever it stands among the options."""
    for at, word in enumerate(map(plain, words)):
        if word.startswith("-") or (at and plain(words[at - 1]) in _TAKE_A_VALUE):
            continue
        del words[at]
        if word in COMMANDS:
            return word
        if word == "help":
            words.append("--help")
            return _take_command(words)
        if word in ("labyrinth", "library"):
            words.insert(0, word)
            return "play"
        near = get_close_matches(word[:40], COMMANDS, n=1)
        cure = f"Did you mean {near[0]}?" if near else f"Choose from {', '.join(COMMANDS)}."
        raise UsageError(f"There is no command {quoted(word)}. {cure}")
    return None


def _top() -> Parser:
    listed = "\n".join(f"  {name}: {about}" for name, about in COMMANDS.items())
    parser = Parser(
        prog="lanternless",
        usage="lanternless [COMMAND] [OPTIONS]",
        description=f"{_ABOUT}\n\ncommands:\n{listed}",
        epilog="For a command's own options, run: lanternless COMMAND --help",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    return parser


class _Version(argparse.Action):
    def __call__(self, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import version

        print(f"lanternless {version('lanternless')}")
        sys.exit(0)


def _prepare_process() -> None:
    # Idle BLAS threads would spin in this process and in every child.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115, PTH123
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for number in ending_signals():
        signal.signal(number, lambda number, _: sys.exit(128 + number))


def _explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        where = f" ({error.filename})" if error.filename else ""
        return f"Lanternless had to stop: {error.strerror}{where}. Mend that, and run it again."
    return (
        f"Lanternless stopped on a fault of its own ({type(error).__name__}: {error}). "
        "Every move so far is saved. To see the details, run it again with LANTERNLESS_DEBUG=1."
    )


def _complain(message: str, code: int) -> int:
    line = " ".join("".join(c if c.isprintable() else " " for c in message).split())
    if len(line) > _LONGEST_COMPLAINT:
        half = _LONGEST_COMPLAINT // 2
        line = f"{line[:half]}…{line[-half:]}"
    with suppress(OSError):
        print(line, file=sys.stderr, flush=True)
    return code


def _drop_unwritable_output() -> None:
    """Otherwise Python tries again on its way out, and prints an error."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
