"""The models folder. A model is made beside its place and then renamed into it."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import platformdirs

from voice.models import manifest
from voice.models.recipe import Consent, ModelUnavailable, Progress, Recipe, Report


def models_folder() -> Path:
    moved = os.environ.get("LANTERNLESS_MODELS", "").strip()
    if moved:
        return Path(os.path.expanduser(moved)).absolute()  # noqa: PTH111 (it never raises)
    return platformdirs.user_data_path("lanternless", appauthor=False) / "models"


def installed(recipe: Recipe) -> Path | None:
    """The model's folder, if it is whole. It checks sizes only, so it is quick, and offline."""
    return next((place for place in _places(recipe) if not problems(recipe, place, False)), None)


def faults(recipe: Recipe) -> list[str] | None:
    """The files that are missing or fail their checksums. None if the model is not there."""
    place = installed(recipe) or next(iter(_places(recipe)), None)
    return problems(recipe, place, True) if place else None


def ensure(
    recipe: Recipe, report: Report = lambda _: None, consent: Consent = lambda _: True
) -> Path:
    """The model's folder, fetched and built if it is missing or fails its checksums.

    Every byte is read, because damaged weights still load, and only hear or speak worse.
    """

    def ready() -> Path | None:
        return None if faults(recipe) else installed(recipe)

    if place := ready():
        return place
    if installed(recipe):
        report(Progress(recipe, "damaged"))
    from voice.models.download import gather  # Network code stays unloaded in ordinary play.

    with work_folder(recipe, report) as work:
        if place := ready():
            return place
        files = gather(recipe, work / "downloads", report, consent)
        try:
            return put(recipe, work, lambda out: build(recipe, files, out, report), report)
        except ModelUnavailable:
            shutil.rmtree(work / "downloads", ignore_errors=True)
            raise


def problems(recipe: Recipe, folder: Path, thorough: bool) -> list[str]:
    missing = [path for path in recipe.needs if not os.path.exists(folder / path)]  # noqa: PTH110
    if recipe.unpacks_as and not os.path.exists(folder / manifest.MANIFEST):  # noqa: PTH110
        return missing
    listing = manifest.read(folder)
    if listing is None or (listing.name, listing.version) != (recipe.name, recipe.version):
        return [manifest.MANIFEST]
    return manifest.mismatches(folder, listing, thorough) or missing


def _places(recipe: Recipe) -> list[Path]:
    """Windows unpacks an archive into a folder of its own name, so look a level down too."""
    own, published = recipe.name, recipe.unpacks_as
    names = [own]
    if published:
        names += [published, f"{published}/{published}", f"{own}/{published}"]
    return [place for name in names if os.path.isdir(place := models_folder() / name)]  # noqa: PTH112


@contextmanager
def machine_errors() -> Iterator[None]:
    try:
        yield
    except MemoryError as error:
        raise ModelUnavailable(
            "There is too little memory to prepare the model. Fetch it on a larger computer, "
            "copy it here and use: lanternless models install."
        ) from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            cause, cure = f"The disk that holds {models_folder()} is full", "Free some space"
        else:
            cause = f"I can't use {error.filename or models_folder()}: {error.strerror or error}"
            cure = "Check its permissions"
        raise ModelUnavailable(
            f"{cause}. {cure}, or set LANTERNLESS_MODELS to another folder."
        ) from error


def work_folder(recipe: Recipe, report: Report) -> AbstractContextManager[Path]:
    return held(recipe.name, lambda: report(Progress(recipe, "waiting")))


@contextmanager
def held(name: str, on_wait: Callable[[], None] = lambda: None) -> Iterator[Path]:
    """A folder to work in, held against other copies of the program."""
    from filelock import FileLock, Timeout

    work = models_folder() / ".work" / name
    with machine_errors():
        work.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(work.parent / f"{name}.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            on_wait()
            lock.acquire()
        try:
            yield work
        finally:
            lock.release()


def put(recipe: Recipe, work: Path, fill: Callable[[Path], object], report: Report) -> Path:
    """Have a new folder filled, seal it, and only then give it the model's name."""
    staging, old, place = work / "staging", work / "old", models_folder() / recipe.name
    for leftover in (staging, old):
        shutil.rmtree(leftover, ignore_errors=True)
    staging.mkdir(parents=True)
    try:
        fill(staging)
        if not recipe.fits(staging):
            raise ModelUnavailable(f"Files of {recipe.title} are missing. Get a fresh copy of it.")
        manifest.seal(staging, recipe.name, recipe.version)
        if place.exists():
            place.rename(old)
        staging.rename(place)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    shutil.rmtree(work, ignore_errors=True)
    report(Progress(recipe, "done", 100))
    return place


def build(recipe: Recipe, files: Mapping[str, Path], out: Path, report: Report) -> None:
    report(Progress(recipe, "building"))
    try:
        recipe.build(files, out)
    except (ModelUnavailable, OSError, MemoryError):
        raise
    except Exception as error:
        raise ModelUnavailable(
            f"I can't prepare {recipe.title}, because its files are damaged or of another model. "
            "Fetch it again."
        ) from error
