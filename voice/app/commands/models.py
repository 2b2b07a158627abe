"""`lanternless models`: list, fetch, verify, and install from a folder or an archive."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from voice.app.arguments import plain, quoted
from voice.errors import UsageError
from voice.frontends.progress import print_progress
from voice.language.free.recipe import MEANING
from voice.language.free.supply import load_installed
from voice.models import (
    ModelUnavailable,
    Progress,
    Recipe,
    ensure,
    faults,
    install_from,
    installed,
    models_folder,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        default="list",
        choices=tuple(_ACTIONS),
        help="fetch also mends a damaged model; verify reads every byte; install needs no network",
    )
    parser.add_argument(
        "what",
        nargs="*",
        help="vosk, whisper, piper, meaning or all; for install, a folder or a zip or tar file",
    )


def run(args: argparse.Namespace) -> int:
    try:
        return _ACTIONS[args.action](args.what)
    except ModelUnavailable as error:
        raise UsageError(str(error)) from error


def _list(names: Sequence[str]) -> int:
    for recipe in _named(names or ["all"]):
        if installed(recipe):
            state = "installed"
        elif faults(recipe):
            state = f"damaged. To mend it, run: lanternless models fetch {recipe.name}"
        else:
            state = f"not installed. The download is {recipe.megabytes} megabytes"
        print(f"{recipe.name}, {recipe.title}: {state}.")
    print(f"The models folder is {models_folder()}")
    return 0


def _fetch(names: Sequence[str]) -> int:
    """One model that can't be had does not hold back the others."""
    failures = []
    for recipe in _named(names or ["vosk"]):
        try:
            if faults(recipe) == []:
                _show(Progress(recipe, "done"))
            else:
                ensure(recipe, _show)
            _fit_if_among([recipe])
        except ModelUnavailable as error:
            failures.append(str(error))
    if failures:
        raise UsageError(" ".join(failures))
    return 0


def _verify(names: Sequence[str]) -> int:
    """A missing model is a fault only if it was asked for, or if there is none at all."""
    found = {recipe: faults(recipe) for recipe in _named(names or ["all"])}
    for recipe, bad in found.items():
        cure = f"Run: lanternless models fetch {recipe.name}"
        if bad:
            print(f"{recipe.name}: damaged, starting with {bad[0]}. {cure}")
        else:
            print(f"{recipe.name}: {'not installed' if bad is None else 'good'}.")
    judged = [bad for bad in found.values() if names or bad is not None]
    return 0 if judged and all(bad == [] for bad in judged) else 1


def _install(paths: Sequence[str]) -> int:
    if not paths or not all(path.strip() for path in paths):
        raise UsageError("Name a folder or an archive: lanternless models install PATH")
    for path in paths:
        source = Path(os.path.expanduser(path))  # noqa: PTH111
        _fit_if_among(install_from(source, _named(["all"]), _show))
    return 0


def _fit_if_among(recipes: Sequence[Recipe]) -> None:
    """Fit the meaning model to the examples now, so that the first game need not."""
    if MEANING in recipes and load_installed(fit=False) is None:
        print("Teaching it the games' examples. This takes about a minute.", flush=True)
        load_installed()


_ACTIONS = {"list": _list, "fetch": _fetch, "verify": _verify, "install": _install}


def _named(names: Sequence[str]) -> list[Recipe]:
    from voice.hearing.engines.registry import RECOGNISERS
    from voice.speaking.piper_model import RECIPE

    known = {name: info.model for name, info in RECOGNISERS.items()} | {
        recipe.name: recipe for recipe in (RECIPE, MEANING)
    }
    wanted = plain(" ".join(names).replace(",", " ")).split()
    for name in wanted or [""]:
        if name not in (*known, "all"):
            raise UsageError(f"There is no model {quoted(name)}. Choose {', '.join(known)} or all.")
    return [recipe for name, recipe in known.items() if name in wanted or "all" in wanted]


def _show(progress: Progress) -> None:
    print_progress(progress, sys.stdout)
