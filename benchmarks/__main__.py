"""The benchmark's command line."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import median

import pytest

from benchmarks import accuracy, names, pace, play, real_rooms, understanding, vosk
from benchmarks.conditions import ROOMS, TARGETS
from benchmarks.corpus import Clip, read_index
from benchmarks.lines import read_lines
from benchmarks.peers import PocketSphinx, StockWhisper
from benchmarks.table import met
from voice.dialogue.hear_contexts import CONTEXTS
from voice.hearing.audio.recording import BadRecording
from voice.hearing.choose import open_recogniser
from voice.hearing.engines.registry import RECOGNISERS
from voice.hearing.recogniser import Recogniser
from voice.models import ModelUnavailable

PARTS = ("accuracy", "peers", "pace", "rooms", "names", "vosk", "play", "typed", "spoken")
PARTS += real_rooms.PARTS
USUAL = ("accuracy", "peers", "pace", *real_rooms.PARTS)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description="Measure Lanternless.")
    parser.add_argument(
        "folder", type=Path, help="recordings with an index.csv, or a file of lines"
    )
    parser.add_argument("--recogniser", choices=RECOGNISERS, default="whisper")
    parser.add_argument("--speakers", choices=("held-out", "tuning", "all"), default="held-out")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=USUAL)
    parser.add_argument("--sample", type=int, help="clips a row, or voices a name, at most")
    parser.add_argument("--every", type=int, default=1, help="speak only one line in so many")
    parser.add_argument("--misses", action="store_true", help="list the lines that went wrong")
    args = parser.parse_args()
    try:
        if args.folder.is_file():
            return _lines(args)
        clips = _chosen(read_index(args.folder), args.speakers)
        with closing(open_recogniser(args.recogniser, lambda progress: None)) as recogniser:
            speed = _hearing(recogniser, clips, args.parts, args.sample)
    except (OSError, ValueError, BadRecording, ModelUnavailable) as error:
        print(f"The benchmark can't run: {error}. See docs/hearing.md.", file=sys.stderr)
        return 2
    try:
        if set(args.parts) & set(real_rooms.PARTS):
            real_rooms.report(args.recogniser, clips, args.parts, args.sample)
        if "pace" in args.parts:
            speed += pace.measure(args.recogniser, clips)
    except pytest.skip.Exception as why:
        print(f"\nThe figures in real time were not measured: {why}.")
    if speed:
        pace.report(speed)
    if "vosk" in args.parts:
        vosk.report()
    if "play" in args.parts:
        play.report()
    return 0


def _lines(args: argparse.Namespace) -> int:
    """Natural lines are typed and spoken, unless the parts name only `typed`."""
    lines = read_lines(args.folder)
    if "typed" in args.parts and "spoken" not in args.parts:
        understanding.report(lines, None, 1, args.misses)
        return 0
    with closing(open_recogniser(args.recogniser, lambda progress: None)) as recogniser:
        understanding.report(lines, recogniser, max(args.every, 1), args.misses)
    return 0


def _chosen(clips: list[Clip], speakers: str) -> list[Clip]:
    """A folder of a few people's own voices is too small to split."""
    if unknown := {clip.context for clip in clips} - set(CONTEXTS):
        raise ValueError(f"index.csv names the unknown context {min(unknown)!r}")
    if speakers != "all" and len({clip.speaker for clip in clips}) >= 10:
        clips = [clip for clip in clips if clip.held_out == (speakers == "held-out")]
    people = len({clip.speaker for clip in clips if clip.said})
    print(f"{len(clips)} clips by {people} speakers, on {os.cpu_count()} cores.")
    return clips


def _hearing(
    recogniser: Recogniser, clips: Sequence[Clip], parts: Sequence[str], sample: int | None
) -> list[list[str]]:
    """Prints its tables, and returns the rows that belong to the table of speed."""
    ours, most = accuracy.Ours(recogniser), sample or 20
    if "accuracy" in parts:
        accuracy.report(ours, clips, TARGETS)
    if "rooms" in parts:
        accuracy.report(ours, clips, ROOMS, most)
    if "names" in parts:
        names.report(recogniser, sample)
    if "peers" not in parts:
        return []
    totals = accuracy.compare([ours, StockWhisper(), PocketSphinx()], clips, most)
    own, stock = totals[ours.name], totals[StockWhisper.name]
    if not own.count:
        return []
    times = median(stock.ms) / median(own.ms)
    measured = (
        f"{times:.0f} times faster; {own.right} right and {own.wrong} wrong, "
        f"against {stock.right} and {stock.wrong}"
    )
    passed = times >= 10 and own.right >= stock.right and own.wrong <= stock.wrong
    return [["A verdict, against stock Whisper", measured, f"10 times, as accurate: {met(passed)}"]]


if __name__ == "__main__":
    sys.exit(main())
