"""`lanternless say`, and what it shares with `demo`."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from voice.dialogue.settings import Settings
from voice.errors import UsageError
from voice.frontends.device import play
from voice.frontends.progress import print_progress
from voice.script import Say, spoken
from voice.speaking import (
    Renderer,
    RenderSettings,
    TextTooLong,
    Voice,
    VoiceUnavailable,
    open_voice,
)
from voice.speaking.sound_file import CannotRecord, OutputFile
from voice.speaking.text import speakable
from voice.storage import DiskStore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="+", help="the words to speak")
    parser.add_argument("--out", metavar="FILE", help="write .wav, .flac, .ogg or .mp3 instead")
    add_voice(parser)


def add_voice(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--voice", choices=("system", "piper"), help="for this run only")


def run(args: argparse.Namespace) -> int:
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
    store = DiskStore()
    settings = store.settings()
    for notice in store.notices():
        print(spoken(notice), file=sys.stderr)
    return settings


def opened(name: str) -> closing[Voice]:
    return closing(open_voice(name, print_progress))


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except (CannotRecord, TextTooLong, VoiceUnavailable) as error:
        raise UsageError(str(error)) from error
