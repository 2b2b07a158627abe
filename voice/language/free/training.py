"""Fits the classifier: softmax regression by seeded minibatch descent, in a few seconds."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from voice.language.free.classifier import Classifier, normalised, word_features
from voice.language.free.corpus import Corpus, Tokens
from voice.language.free.encoder import WIDTH, Floats, Halves
from voice.language.free.example_files import TALK, Sense, area_of

EPOCHS, BATCH = 14, 128
AVERAGED = 6  # The last epochs' weights are averaged, so that one new example moves few others.
DENSE_STEP, SPARSE_STEP, BIAS_STEP = 0.25, 0.08, 0.05
WORD_DROPOUT, VECTOR_NOISE = 0.3, 0.02
WITH_AN_ASIDE = 0.6  # So often, a sentence is shown with words before or after it that add nothing.
APART = 3.0  # Meanings of different parts of the game are never live together, so hardly compete.
BALANCE = 0.5  # How far a meaning with few sentences is weighted up.
KINDS_OF_TALK = 16
_NO_RIVAL = 50.0

Indices = NDArray[np.intp]


def fit(corpus: Corpus, vectors: Mapping[Tokens, Halves]) -> Classifier:
    sentences = {sense: said for sense, said in corpus.sentences.items() if sense != TALK}
    sentences |= _kinds_of_talk(corpus.sentences[TALK], vectors)
    senses = tuple(sentences)
    lines = [tokens for sense in senses for tokens in sentences[sense]]
    targets = np.array([n for n, sense in enumerate(senses) for _ in sentences[sense]])
    inputs = _Inputs(lines, corpus.asides, vectors)
    weights = (np.bincount(targets)[targets] ** -BALANCE).astype(np.float32)
    weights /= weights.mean()
    handicaps = _handicaps(senses, lines, targets)
    dense = _Weights((2 * WIDTH, len(senses)), DENSE_STEP)
    sparse = _Weights((len(inputs.features), len(senses)), SPARSE_STEP)
    bias = _Weights((1, len(senses)), BIAS_STEP)
    rng = np.random.default_rng(0)
    for epoch in range(EPOCHS):
        for batch in np.array_split(rng.permutation(len(lines)), -(-len(lines) // BATCH)):
            encoded, used, present = inputs.varied(batch, rng)
            scores = encoded @ dense.values + present @ sparse.values[used] + bias.values
            scores -= handicaps[batch]
            errors = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -20))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), targets[batch]] -= 1
            errors *= weights[batch, None]
            dense.descend(encoded.T @ errors)
            sparse.descend(present.T @ errors, used)
            bias.descend(errors.sum(axis=0, keepdims=True))
        for learner in (dense, sparse, bias) if epoch >= EPOCHS - AVERAGED else ():
            learner.mean += learner.values / AVERAGED
    learnt = dense.mean, sparse.mean.astype(np.float16), bias.mean[0]
    examples = inputs.directions(), np.searchsorted(targets, np.arange(len(senses)))
    return Classifier(senses, inputs.features, corpus.ordinary, inputs.centre, *learnt, *examples)


def _kinds_of_talk(
    talk: list[Tokens], vectors: Mapping[Tokens, Halves]
) -> dict[Sense, list[Tokens]]:
    """Talk is too various for one straight boundary, so k-means divides it into kinds."""
    points = np.stack([vectors[tokens][:WIDTH] for tokens in talk]).astype(np.float32)
    points -= points.mean(axis=0)
    centres = points[:: -(-len(talk) // KINDS_OF_TALK)]
    for _ in range(10):
        nearest = (points @ (centres / np.linalg.norm(centres, axis=1)[:, None]).T).argmax(axis=1)
        centres = np.stack([points[nearest == kind].mean(axis=0) for kind in np.unique(nearest)])
    kinds: dict[Sense, list[Tokens]] = {}
    for tokens, kind in zip(talk, nearest.tolist(), strict=True):
        kinds.setdefault(TALK._replace(implied=(("kind", str(kind)),)), []).append(tokens)
    return kinds


class _Inputs:
    """The sentences as the classifier takes them, a little different each time."""

    def __init__(
        self, lines: list[Tokens], asides: list[Tokens], vectors: Mapping[Tokens, Halves]
    ) -> None:
        self._lines, self._first_aside = [*lines, *asides], len(lines)
        counts = Counter(feature for tokens in self._lines for feature in word_features(tokens))
        kept = (feature for feature, count in counts.items() if count > 1 or " " not in feature)
        self.features = {feature: row for row, feature in enumerate(kept)}
        self._vectors = np.stack([vectors[tokens] for tokens in self._lines]).astype(np.float32)
        self.centre: Floats = self._vectors.mean(axis=0)

    def directions(self) -> Floats:
        return normalised(self._vectors[: self._first_aside], self.centre)[:, :WIDTH].copy()

    def varied(self, batch: Indices, rng: np.random.Generator) -> tuple[Floats, Indices, Floats]:
        """Their vectors, the word features that any of them has, and which has which."""
        encoded, rows = self._vectors[batch], []
        for place, line in enumerate(batch.tolist()):
            tokens = self._lines[line]
            if len(self._lines) > self._first_aside and rng.random() < WITH_AN_ASIDE:
                other = int(rng.integers(self._first_aside, len(self._lines)))
                aside = self._lines[other]
                # Blending two vectors is near enough to encoding both together, and is free.
                share = len(aside) / (len(aside) + len(tokens) + 1)
                encoded[place] += share * (self._vectors[other] - encoded[place])
                tokens = (*aside, *tokens) if rng.random() < 0.5 else (*tokens, *aside)
            rows.append([self.features[f] for f in word_features(tokens) if f in self.features])
        encoded = normalised(encoded, self.centre)
        encoded += VECTOR_NOISE * rng.standard_normal(encoded.shape, np.float32)
        used, columns = np.unique(np.concatenate(rows), return_inverse=True)
        places = np.repeat(np.arange(len(batch)), list(map(len, rows)))
        present = np.zeros((len(batch), len(used)), np.float32)
        present[places, columns] = (rng.random(len(places)) > WORD_DROPOUT) / (1 - WORD_DROPOUT)
        return encoded, used, present


class _Weights:
    """A matrix that learns by AdaGrad."""

    def __init__(self, shape: tuple[int, int], step: float) -> None:
        self.values = np.zeros(shape, np.float32)
        self.mean = np.zeros(shape, np.float32)
        self._squares = np.full(shape, 0.01, np.float32)
        self._step = step

    def descend(self, gradient: Floats, rows: Indices | None = None) -> None:
        where = slice(None) if rows is None else rows
        self._squares[where] = squares = self._squares[where] + gradient**2
        self.values[where] -= self._step * gradient / np.sqrt(squares)


def _handicaps(senses: tuple[Sense, ...], lines: list[Tokens], targets: Indices) -> Floats:
    """For each sentence, how far each other meaning is excused from competing with its own.

    Meanings that share the sentence don't compete for it at all.
    """
    areas = np.array([area_of(sense.file) for sense in senses])
    local = np.isin(areas, [area_of(sense.file) for sense in senses if "_" in sense.file])
    apart = (areas[:, None] != areas) & local[:, None] & local
    handicaps: Floats = (APART * apart[targets]).astype(np.float32)
    sharing: dict[Tokens, list[int]] = {}
    for tokens, target in zip(lines, targets.tolist(), strict=True):
        sharing.setdefault(tokens, []).append(target)
    for row, tokens in enumerate(lines):
        handicaps[row, sharing[tokens]] = _NO_RIVAL
        handicaps[row, targets[row]] = 0
    return handicaps
