"""The meaning model: the encoder, and a classifier that is fitted anew when `grammars/` changes."""

import hashlib
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from voice.language.free.classifier import Classifier
from voice.language.free.corpus import Tokens, gather
from voice.language.free.encoder import Encoder, Halves
from voice.language.free.example_files import Sense
from voice.language.free.training import fit

_KEPT = 12  # Classifiers, for people who switch between versions.
_UNREADABLE = (OSError, ValueError, KeyError, EOFError, BadZipFile)


class MeaningModel:
    def __init__(self, folder: Path, classifier: Classifier) -> None:
        self._encoder, self._classifier = Encoder(folder), classifier
        self.ordinary = classifier.ordinary
        self.scores = lru_cache(maxsize=32)(self._scores)

    def is_english(self, word: str) -> bool:
        return word in self.ordinary or self._encoder.knows(word.partition("'")[0])

    def _scores(self, tokens: Tokens) -> dict[Sense, float]:
        return self._classifier.scores(tokens, self._encoder.encode(tokens))


def cached_classifier(grammars: Path, cache: Path) -> Classifier | None:
    try:
        return Classifier.load(_place(grammars, cache))
    except _UNREADABLE:
        return None


def train(model: Path, grammars: Path, cache: Path) -> Classifier:
    """Only sentences that are new since the last time are encoded. A full disk loses no result."""
    corpus, encoder, known = gather(grammars), Encoder(model), _known_vectors(cache)
    vectors = {
        tokens: known[tokens] if tokens in known else encoder.encode(tokens).astype(np.float16)
        for sentences in (*corpus.sentences.values(), corpus.asides)
        for tokens in sentences
    }
    classifier = fit(corpus, vectors)
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
        scratch = cache / f"{os.getpid()}.part"
        try:
            classifier.save(scratch)
            scratch.replace(_place(grammars, cache))
            with scratch.open("wb") as file:
                lines = np.array("\n".join(map(" ".join, vectors)))
                np.savez(file, lines=lines, vectors=np.stack(list(vectors.values())))
            scratch.replace(cache / "vectors.npz")
        finally:
            scratch.unlink(missing_ok=True)
        for old in sorted(cache.glob("classifier-*"), key=os.path.getmtime)[:-_KEPT]:
            old.unlink()
    return classifier


def _known_vectors(cache: Path) -> dict[Tokens, Halves]:
    try:
        with np.load(cache / "vectors.npz") as saved:
            lines = (tuple(line.split()) for line in str(saved["lines"]).split("\n"))
            return dict(zip(lines, saved["vectors"], strict=True))
    except _UNREADABLE:
        return {}


def _place(grammars: Path, cache: Path) -> Path:
    """Named after all that it depends on: the grammars, the examples, and this package's code."""
    digest = hashlib.sha256()
    sources = (
        *grammars.glob("*.toml"),
        *grammars.glob("*.txt"),
        *Path(__file__).parent.glob("*.py"),
    )
    for path in sorted(sources, key=lambda path: path.name):
        digest.update(path.name.encode() + path.read_bytes())
    return cache / f"classifier-{digest.hexdigest()[:16]}.npz"
