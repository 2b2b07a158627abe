"""`lanternless demo`: a stretch of real play in a sound file, with no sound card."""

import argparse

from voice.app.arguments import whole_number
from voice.app.commands import say
from voice.app.demo_recorder import DemoRecorder, demo_start
from voice.dialogue.seeds import LARGEST_SEED
from voice.speaking import RATE, Renderer
from voice.speaking.sound_file import OutputFile

_SEED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=("labyrinth", "library"), help="which game")
    parser.add_argument("--out", metavar="FILE", required=True, help=".wav, .flac, .ogg or .mp3")
    parser.add_argument(
        "--seed", type=whole_number(0, LARGEST_SEED), default=_SEED, metavar="N", help="the deal"
    )
    say.add_voice(parser)


def run(args: argparse.Namespace) -> int:
    with say.refusing():
        recording, settings = OutputFile(args.out), say.players_settings()
        with say.opened(args.voice or settings.voice) as voice:
            start = demo_start(args.game, args.seed)
            samples = DemoRecorder(start, settings, Renderer(voice)).record()
        recording.save(samples.clip(-1, 1))
    print(f"Wrote {len(samples) / RATE:.0f} seconds to {args.out}.")
    return 0
