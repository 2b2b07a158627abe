"""`lanternless say`, and what it shares with `demo`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from voice.errors import UsageError

if TYPE_CHECKING:
    from voice.dialogue.settings import Settings
    from voice.models import Progress
    from voice.speaking import Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="+", help="the words to speak")
    parser.add_argument("--out", metavar="FILE", help="write .wav, .flac, .ogg or .mp3 instead")
    add_voice(parser)


def add_voice(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--voice", choices=("system", "piper"), help="for this run only")


def run(args: argparse.Namespace) -> int:
    from voice.frontends.device import play
    from voice.script import Say
    from voice.speaking import Renderer, RenderSettings
    from voice.speaking.sound_file import OutputFile
    from voice.speaking.text import speakable

    text = " ".join(args.text)
    with refusing():
        if not speakable(text):
            raise UsageError('There are no words to say. Try: lanternless say "Hello."')
        deliver = play if args.out is None else OutputFile(args.out).save
        settings = players_settings()
        with opened(args.voice or settings.voice) as voice:
            samples = Renderer(voice).render(Say(text), RenderSettings.chosen_in(settings))
        if not samples.any():
            raise UsageError("The voice can't pronounce that. Give it words in English.")
        deliver(samples)
    return 0


def players_settings() -> Settings:
    """The saved settings. Whatever is wrong with their file is printed."""
    from voice.script import spoken
    from voice.storage import DiskStore

    store = DiskStore()
    settings = store.settings()
    for notice in store.notices():
        print(spoken(notice), file=sys.stderr)
    return settings


def opened(name: str) -> closing[Voice]:
    from voice.speaking import open_voice

    return closing(open_voice(name, _print_progress))


@contextmanager
def refusing() -> Iterator[None]:
    from voice.speaking import TextTooLong, VoiceUnavailable
    from voice.speaking.sound_file import CannotRecord

    try:
        yield
    except (CannotRecord, TextTooLong, VoiceUnavailable) as error:
        raise UsageError(str(error)) from error


def _print_progress(progress: Progress) -> None:
    percent = f", {progress.percent}%" if progress.stage == "downloading" else ""
    print(f"Getting {progress.recipe.title}: {progress.stage}{percent}.", file=sys.stderr)
