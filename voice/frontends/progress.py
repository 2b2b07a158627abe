"""A model's progress, in words."""

import sys
from contextlib import suppress
from typing import TextIO

from voice.models import Progress, Recipe
from voice.script import Script, written
from voice.storage.notices import phrase, sentence


def progress_script(progress: Progress) -> Script:
    return sentence(
        f"models.{progress.stage}",
        title=progress.recipe.title,
        size=download_size(progress.recipe),
        percent=progress.percent,
    )


def print_progress(progress: Progress, file: TextIO | None = None) -> None:
    with suppress(BrokenPipeError):  # A reader that has left must not stop a download.
        print(written(progress_script(progress)), file=file or sys.stderr, flush=True)


def download_size(recipe: Recipe) -> str:
    megabytes = recipe.megabytes
    if megabytes >= 900:
        return phrase("models.gigabytes", count=round(megabytes / 1000))
    return phrase("models.megabytes", count=megabytes)
