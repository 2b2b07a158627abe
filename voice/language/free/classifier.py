"""A linear classifier over every meaning, on a sentence's vector and on its very words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice.language.free.encoder import WIDTH, Floats, Halves
from voice.language.free.example_files import TALK, Sense
from voice.language.free.sentence import BREAK

PEAK_SHARE = 0.7  # What the maximum over the pieces counts for, beside their mean.
NEARNESS = 4.0  # The weight of the nearest example, which curbs wild guesses at unfamiliar lines.
# What tells a remark from a request, whatever it is about.
_MANNERS = {
    name: re.compile(pattern)
    for name, pattern in {
        "story": r"^(\S+ ){1,4}(?<!what )(?<!where )(was|were|had|took|said|did|told|forgot|knew"
        r"|thought|used to|should have|\w+[^e]ed)\b",
        "tag": r".\b(is|was|did|do|does|have|are|were)(n't)? (i|we|you|it|he|she|they)$",
        "others": r"\b(he|she|his|her|him|he's|she's|anyone|anybody|you (two|lot|kids|guys|all))\b",
        "asks": r"\b(please|keeper|let's|lemme|gimme|(can|could|may) (i|we|you)|(give|tell) (me|us)"
        r"|i want|i'd like|wanna)\b",
    }.items()
}
_ARRAYS = ("centre", "dense", "sparse", "bias", "examples", "first_examples")


def word_features(tokens: Sequence[str]) -> list[str]:
    """Words, pairs of neighbours, the ends of the line, and its manner.

    Pauses don't count: Vosk has none.
    """
    words = [token for token in tokens if token != BREAK]
    pairs = (f"{first} {second}" for first, second in pairwise(["^", *words, "$"]))
    text = " ".join(words)
    manners = (f"<{name}>" for name, pattern in _MANNERS.items() if pattern.search(text))
    return list(dict.fromkeys([*words, *pairs, *manners]))


def normalised(vectors: Floats, centre: Floats) -> Floats:
    halves = (vectors - centre).reshape(*vectors.shape[:-1], 2, WIDTH)
    halves /= np.linalg.norm(halves, axis=-1, keepdims=True)
    halves[..., 1, :] *= PEAK_SHARE
    return halves.reshape(vectors.shape)


@dataclass(frozen=True)
class Classifier:
    """`dense` and `sparse` have a column for each sense, and `features` numbers `sparse`'s rows.

    `examples` holds every sentence's direction, sense by sense, each from its `first_examples` row.
    """

    senses: tuple[Sense, ...]
    features: dict[str, int]
    ordinary: frozenset[str]
    centre: Floats
    dense: Floats
    sparse: Halves
    bias: Floats
    examples: Floats
    first_examples: NDArray[np.intp]

    def scores(self, tokens: Sequence[str], vector: Floats) -> dict[Sense, float]:
        """Log odds, up to a constant."""
        rows = [self.features[f] for f in word_features(tokens) if f in self.features]
        by_words = self.sparse[rows].sum(axis=0, dtype=np.float32)
        encoded = normalised(vector, self.centre)
        nearest = np.maximum.reduceat(self.examples @ encoded[:WIDTH], self.first_examples)
        scores = encoded @ self.dense + by_words + self.bias + NEARNESS * nearest
        by_sense: dict[Sense, float] = dict(zip(self.senses, scores.tolist(), strict=True))
        kinds = [by_sense.pop(sense) for sense in self.senses if sense.file == TALK.file]
        return by_sense | {TALK: float(np.logaddexp.reduce(kinds))}

    def save(self, path: Path) -> None:
        lists = {
            "senses": self.senses,
            "features": self.features,
            "ordinary": sorted(self.ordinary),
        }
        texts = {name: np.array("\n".join(map(str, items))) for name, items in lists.items()}
        arrays = {name: getattr(self, name) for name in _ARRAYS}
        with path.open("wb") as file:
            np.savez(file, **texts, **arrays)  # type: ignore[arg-type]

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        with np.load(path) as saved:
            senses, features, ordinary = (
                str(saved[name]).split("\n") for name in ("senses", "features", "ordinary")
            )
            return cls(
                tuple(map(Sense.of, senses)),
                {feature: row for row, feature in enumerate(features)},
                frozenset(ordinary),
                *(saved[name] for name in _ARRAYS),
            )
