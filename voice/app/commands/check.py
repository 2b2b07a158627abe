"""`lanternless check`: tests the loudspeaker, microphone, echo, voice and recogniser."""

import argparse
from contextlib import ExitStack

from voice.app.check.steps import Check
from voice.app.commands import greet
from voice.storage import DiskStore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    greet.add_overrides(parser)


def run(args: argparse.Namespace) -> int:
    with ExitStack() as stack:
        return 1 if Check(DiskStore(), greet.overrides(args), stack).run() else 0
