"""A model's progress, in words."""

from voice.models import Progress, Recipe
from voice.script import Script
from voice.storage.notices import phrase, sentence


def progress_script(progress: Progress) -> Script:
    return sentence(
        f"models.{progress.stage}",
        title=progress.recipe.title,
        size=download_size(progress.recipe),
        percent=progress.percent,
    )


def download_size(recipe: Recipe) -> str:
    megabytes = recipe.megabytes
    if megabytes >= 900:
        return phrase("models.gigabytes", count=round(megabytes / 1000))
    return phrase("models.megabytes", count=megabytes)
