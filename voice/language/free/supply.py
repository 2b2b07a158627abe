"""Supplies the one copy of the meaning model that the program shares. It begins switched off."""

import atexit
import os
import threading
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from voice.child import Child, ChildLost, Pipe
from voice.language.files import GRAMMARS
from voice.language.free.recipe import MEANING
from voice.models import ModelUnavailable, ensure, faults, installed, models_folder

if TYPE_CHECKING:
    from voice.language.free.classifier import Classifier
    from voice.language.free.model import MeaningModel

HEAD_START = 1.5  # Seconds that the greeting and the recogniser get before the model is loaded.
LONGEST_WAIT = 2.0  # Seconds that a line waits for a model that needs only to be loaded.


class ModelSupply:
    """`get` gives None until the model is ready, and always if LANTERNLESS_MEANING is `off`."""

    def __init__(self) -> None:
        self._model: MeaningModel | None = None
        self._on_demand = self._started = False
        self._wanted, self._not_loading = threading.Event(), threading.Event()
        self._not_loading.set()

    def get(self) -> "MeaningModel | None":
        if self._on_demand:
            self._on_demand = False
            with suppress(ModelUnavailable):
                self._model = load_installed()
        self._wanted.set()
        self._not_loading.wait(LONGEST_WAIT)
        return self._model

    def load_on_demand(self) -> None:
        """Wait for an installed model when it is first needed, and fetch nothing.

        So the same lines get the same result on every run.
        """
        self._on_demand = self._model is None and not _switched_off()

    def load_in_background(self) -> None:
        """Fetch and fit it too, if need be. Play goes on by the rules alone meanwhile."""
        if not (self._started or _switched_off()):
            self._started = True
            self._not_loading.clear()
            threading.Thread(target=self._load, name="meaning", daemon=True).start()

    def _load(self) -> None:
        self._wanted.wait(HEAD_START)
        atexit.register(self._not_loading.wait, LONGEST_WAIT)  # Exit in mid-import can crash.
        try:
            self._model = load_installed(fit=False)
        finally:
            self._not_loading.set()
        if self._model is None:
            with suppress(
                ModelUnavailable
            ):  # It is optional, and is tried again at the next start.
                ensure(MEANING)
                self._model = load_installed()


SUPPLY = ModelSupply()


def load_installed(grammars: Path = GRAMMARS, fit: bool = True) -> "MeaningModel | None":
    """None if it is missing or damaged, or its classifier is out of date and may not be `fit`."""
    folder = installed(MEANING)
    if folder is None or faults(MEANING):
        return None
    from voice.language.free.model import MeaningModel, cached_classifier

    cache = models_folder() / ".fitted"
    classifier = cached_classifier(grammars, cache)
    if classifier is None and fit:
        classifier = _fitted(folder, grammars, cache)
    return MeaningModel(folder, classifier) if classifier else None


def _switched_off() -> bool:
    return os.environ.get("LANTERNLESS_MEANING", "").strip().lower() in ("off", "0", "no", "false")


def _fitted(folder: Path, grammars: Path, cache: Path) -> "Classifier":
    """In a child process, which gives its memory back and keeps no other thread waiting."""
    with closing(Child(_fit, folder, grammars, cache)) as child:
        atexit.register(child.close)  # Or a quit meanwhile races with multiprocessing's clean-up.
        try:
            classifier: Classifier = child.receive()
        except ChildLost as error:
            plain = (
                "The meaning model can't be fitted. Mend any grammar named here, or free memory."
            )
            raise ModelUnavailable(plain, str(error)) from error
    return classifier


def _fit(pipe: Pipe, folder: Path, grammars: Path, cache: Path) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from voice.language.free.model import train

    pipe.send(train(folder, grammars, cache))
    pipe.recv()
