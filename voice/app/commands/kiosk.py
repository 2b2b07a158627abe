"""`lanternless kiosk`: runs unattended, and wakes to "Hey Keeper"."""

import argparse
from datetime import datetime
from functools import reduce
from random import Random

from msgspec.structs import replace

from voice.app.arguments import whole_number
from voice.app.commands import greet
from voice.app.running import run_dialogue
from voice.app.visit_counts import DayCounts, VisitCounts
from voice.app.watchdog import Watchdog
from voice.dialogue.kiosk.config import LONGEST_IDLE, KioskConfig
from voice.dialogue.kiosk.kiosk import Kiosk
from voice.frontends.web.site import Site
from voice.script import read_content
from voice.storage import home_folder, read_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    greet.add_arguments(parser)
    parser.add_argument(
        "--idle",
        type=whole_number(1, LONGEST_IDLE),
        metavar="SECONDS",
        help="warn a silent visitor after this long",
    )
    parser.add_argument("--counts", action="store_true", help="print the counts of visits")


def run(args: argparse.Namespace) -> int:
    if args.counts:
        return _print_counts()
    home, watchdog = home_folder(), Watchdog()
    options = read_options(home / "kiosk.toml", KioskConfig, read_content("kiosk")["title"])
    idle = {"idle_seconds": args.idle} if args.idle else {}
    config = replace(options.values, **greet.overrides(args), **idle)
    if config.voice == "auto" and not args.text:
        from voice.speaking import is_installed

        config = replace(config, voice="piper" if is_installed("piper") else "system")
    return run_dialogue(
        Kiosk(config, Random(), datetime.now, VisitCounts(home).count, options.complaints),
        text=args.text,
        events=args.events,
        heartbeat=watchdog.beat,
        endless=True,
        locked=watchdog.present,
        site=Site(("screen",), config.page_port) if config.page_port else None,
    )


def _print_counts() -> int:
    days = VisitCounts(home_folder()).days()
    rows = {str(day): counts for day, counts in sorted(days.items())}
    rows["In all"] = reduce(DayCounts.plus, days.values(), DayCounts())
    for name, row in rows.items():
        print(
            f"{name}: visits {row.visits}, understood {row.understood}, "
            f"asked about {row.doubted}, not understood {row.not_understood}."
        )
    return 0
