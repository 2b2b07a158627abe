"""Installing from a folder or an archive, for a machine with no network."""

import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from voice.models import manifest
from voice.models.archives import unpack
from voice.models.folder import build, held, machine_errors, problems, put, work_folder
from voice.models.recipe import ModelUnavailable, Recipe, Report

_DEPTH = 3
_MOST_FOLDERS = 500


def install_from(source: Path, recipes: Sequence[Recipe], report: Report) -> list[Recipe]:
    """Install every model found: one built elsewhere, or the files that its publisher offers."""
    with machine_errors():
        if source.is_dir():
            found = _install_all(source, recipes, report)
        elif source.is_file():
            found = _install_archive(source, recipes, report)
        else:
            raise ModelUnavailable(f"There is no folder or archive {source}. Check the path.")
    if not found:
        raise ModelUnavailable(
            f"I found no model in {source}. Give me a copy of another computer's models folder, "
            "or a model's files as they are published."
        )
    return found


def _install_archive(archive: Path, recipes: Sequence[Recipe], report: Report) -> list[Recipe]:
    with held("archive") as scratch:
        shutil.rmtree(scratch, ignore_errors=True)  # A killed copy may have left it full.
        scratch.mkdir()
        try:
            unpack(archive, scratch)
            return _install_all(scratch, recipes, report)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _install_all(top: Path, recipes: Sequence[Recipe], report: Report) -> list[Recipe]:
    folders, found = _folders(top), []
    for recipe in recipes:
        if fill := next(filter(None, (_filler(recipe, f, report) for f in folders)), None):
            with work_folder(recipe, report) as work:
                put(recipe, work, fill, report)
            found.append(recipe)
    return found


def _folders(top: Path) -> list[Path]:
    """The top and the folders a few levels below it, nearest first."""
    folders, level = [top], [top]
    for _ in range(_DEPTH):
        below = (path for folder in level for path in sorted(folder.glob("[!.]*/")))
        level = [path for path in below if path.is_dir()][:_MOST_FOLDERS]
        folders += level
    return folders


def _filler(recipe: Recipe, folder: Path, report: Report) -> Callable[[Path], object] | None:
    """How to make the model from this folder, if it can be."""
    try:
        built = (folder / manifest.MANIFEST).exists()
        files = {source.name: folder / source.name for source in recipe.sources}
        published = all(path.is_file() for path in files.values())
        fits = recipe.fits(folder)
    except PermissionError:
        return None
    listing = manifest.read(folder)
    if (listing.name == recipe.name) if listing else (fits and (built or recipe.unpacks_as)):
        return partial(_copy, recipe, folder)
    return partial(build, recipe, files, report=report) if published else None


def _copy(recipe: Recipe, folder: Path, out: Path) -> None:
    """The copy is what gets checked, so a fault in copying is caught too."""
    for path in folder.rglob("*"):
        if path.is_file() and out not in path.parents:
            copy = out / path.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    if bad := problems(recipe, out, thorough=True):
        raise ModelUnavailable(
            f"This copy of {recipe.title} is damaged or from another version: {bad[0]} "
            "is not as it should be. Fetch and copy it again."
        )
