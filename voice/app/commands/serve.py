"""`lanternless serve`: both games on a page, for this computer or the phones in the house."""

import argparse
from pathlib import Path

from voice.app.arguments import whole_number
from voice.app.commands import greet
from voice.app.running import run_dialogue
from voice.dialogue.start import Start
from voice.errors import UsageError
from voice.frontends.web.site import USUAL_PORT, Site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lan", action="store_true", help="let phones on the home network join")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), default=USUAL_PORT, metavar="N", help="0: any free"
    )
    parser.add_argument("--certificate", metavar="FILE", help="your own for HTTPS, with its key")
    greet.add_events(parser)
    greet.add_overrides(parser)


def run(args: argparse.Namespace) -> int:
    if args.certificate and not args.lan:
        raise UsageError("--certificate is for phones, and this computer needs none. Add --lan.")
    certificate = Path(args.certificate).expanduser() if args.certificate else None
    site = Site(("lead", "seat", "screen"), args.port, args.lan, certificate)
    return run_dialogue(greet.keeper_for(Start(), args), text=False, events=args.events, site=site)
