"""`lanternless hear`: recordings go through the microphone's path, each as if it came alone."""

import argparse
import json
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from voice.dialogue import hear_contexts
from voice.errors import UsageError
from voice.frontends.audio.loading import open_tested
from voice.frontends.audio.notices import notice
from voice.frontends.progress import print_progress
from voice.hearing.audio.recording import BadRecording, read_recording
from voice.hearing.engines.process import RecogniserProcess
from voice.hearing.engines.registry import RECOGNISER_CHOICES
from voice.hearing.replay import ReplayResult, hear
from voice.language.free.supply import SUPPLY
from voice.models import ModelUnavailable
from voice.script import written

CONTEXTS = ("claim", "race", "table", "code", "confirm")
SOME_REFUSED = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--context", required=True, choices=CONTEXTS, help="the moment of play")
    parser.add_argument("--recogniser", choices=RECOGNISER_CHOICES, default="auto")
    parser.add_argument("--json", action="store_true", help="print one JSON object a file")
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV, FLAC or Ogg")


def run(args: argparse.Namespace) -> int:
    """A bad file gets one line, and the others are still heard."""
    refused = False
    SUPPLY.load_on_demand()
    with ExitStack() as stack:
        recogniser = None
        for name in args.files:
            try:
                samples = read_recording(Path(name))
            except BadRecording as error:
                _notice(str(error))
                refused = True
                continue
            recogniser = recogniser or stack.enter_context(closing(_open(args.recogniser)))
            result = hear(samples, hear_contexts.CONTEXTS[args.context], recogniser)
            print(_as_json(name, result) if args.json else _as_text(name, result), flush=True)
    return SOME_REFUSED if refused else 0


def _open(name: str) -> RecogniserProcess:
    try:
        return open_tested(
            name, print_progress, lambda why: _notice(written(notice(f"passed_over.{why}").script))
        )
    except ModelUnavailable as error:
        raise UsageError(str(error)) from error


def _notice(line: str) -> None:
    print(" ".join(line.splitlines()), file=sys.stderr, flush=True)


def _as_json(name: str, result: ReplayResult) -> str:
    heard = result.heard
    fields = {"file": name, "verdict": heard.verdict, "text": heard.text, "ms": round(result.ms)}
    return json.dumps(fields | ({"rival": heard.runner_up.text} if heard.runner_up else {}))


def _as_text(name: str, result: ReplayResult) -> str:
    heard = result.heard
    words = " or ".join(f'"{intent.text}"' for intent in (heard.intent, heard.runner_up) if intent)
    return f"{name}: {f'{heard.verdict} {words}'.strip()}, {result.ms:.0f} ms"
