"""`lanternless` with no command, and what every command that runs the Keeper shares."""

import argparse
from datetime import date
from random import Random

from voice.app.running import run_dialogue
from voice.dialogue.keeper import Keeper
from voice.dialogue.seats.seated_keeper import SeatedKeeper
from voice.dialogue.start import Start
from voice.hearing.engines.registry import RECOGNISER_CHOICES
from voice.storage import DiskStore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="read and type, with no sound")
    add_events(parser)
    add_overrides(parser)


def add_events(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--events", metavar="FILE", help="add a line of JSON for each event")


def add_overrides(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--recogniser", choices=RECOGNISER_CHOICES, help="for this run only")
    parser.add_argument("--voice", choices=("system", "piper"), help="for this run only")


def overrides(args: argparse.Namespace) -> dict[str, object]:
    """The settings that the options change for this run."""
    return {name: getattr(args, name) for name in ("voice", "recogniser") if getattr(args, name)}


def run(args: argparse.Namespace) -> int:
    return run_keeper(Start(), args)


def run_keeper(start: Start, args: argparse.Namespace) -> int:
    return run_dialogue(keeper_for(start, args), text=args.text, events=args.events)


def keeper_for(start: Start, args: argparse.Namespace) -> SeatedKeeper:
    keeper = Keeper(DiskStore(), start, Random(start.seed), date.today(), overrides(args))
    return SeatedKeeper(keeper)
