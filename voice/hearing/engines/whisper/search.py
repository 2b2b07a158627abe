"""A beam over Whisper's tokens that keeps only what a word graph allows.

Chances are taken over the whole vocabulary, so words outside the graph score low everywhere.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from voice.hearing.engines.whisper.network import Floats, Tree
from voice.hearing.engines.whisper.spelling import Speller, Spelling, letters
from voice.hearing.engines.whisper.tokens import END, Tokens
from voice.hearing.recogniser import Words

BEAM = 8  # Wider finds more rivals, but each step takes longer.
FLOOR = 1e-4  # A path of less weight is dropped,
SPAN = 0.01  # and so is one that weighs less than this share of the best.
ALLOWANCE = 1.6  # Even a well-heard word costs some chance, so those after the first are repaid,
MOST_REPAID = 3  # but only a few: once Whisper repeats itself, every further word is certain.
MOST_STEPS = 48
FULL_STOP = 13
BARE, PAUSED, STOPPED = range(3)

Key = tuple[str, int]


@dataclass
class Hypothesis:
    """A path through the tokens. Those with the same letters and kind of ending go on as one."""

    key: Key
    spellings: tuple[Spelling, ...]
    parent: int
    token: int
    chance: float

    @property
    def weight(self) -> float:
        return self.chance * allowance(self.spellings[0].words)


def allowance(words: Words) -> float:
    return ALLOWANCE ** min(max(len(words) - 1, 0), MOST_REPAID)


class Search:
    """One beam search. `run` puts in `phrases` the weight of each wording that may be all of it.

    `openings` holds the chance that it begins with certain words, and `turns` the weight of each
    way out of the graph, by the words before it and the letters that it goes on with.
    `unprimed` holds the chance of the first letters, with no primer.
    """

    def __init__(self, tree: Tree, tokens: Tokens, speller: Speller) -> None:
        self._tree, self._tokens, self._speller = tree, tokens, speller
        self._known: dict[Key, tuple[int, Floats]] = {}
        self._waiting: dict[Key, Hypothesis] = {}
        self.phrases: dict[Words, float] = defaultdict(float)
        self.openings: dict[Words, float] = defaultdict(float)
        self.turns: dict[tuple[Words, str], float] = defaultdict(float)
        self.unprimed: dict[str, float] = defaultdict(float)

    @property
    def stray(self) -> float:
        """The weight of the likeliest turn out of the graph."""
        return max(self.turns.values(), default=0.0)

    def run(self, root: int, chances: Floats) -> "Search":
        for token in np.flatnonzero(self._tree.unprimed > FLOOR).tolist():
            begun = letters(self._tokens.texts.get(token, ""))
            self.unprimed[begun] += float(self._tree.unprimed[token])
        start = Hypothesis(("", BARE), self._speller.start, root, END, 1.0)
        self._known[start.key] = root, chances
        self._spread(start)
        for _ in range(MOST_STEPS):
            while ready := [key for key in self._waiting if key in self._known]:
                self._spread(self._waiting.pop(ready[0]))
            if not (beam := self._beam()):
                break
            self._grow(beam)
            self._waiting = {path.key: path for path in beam}
        return self

    def _beam(self) -> list[Hypothesis]:
        paths = sorted(self._waiting.values(), key=lambda path: -path.weight)[:BEAM]
        best = max([*self.phrases.values(), *(path.weight for path in paths)], default=0)
        return [path for path in paths if path.weight > max(FLOOR, best * SPAN)]

    def _grow(self, beam: list[Hypothesis]) -> None:
        """A full stop after a finished phrase rides along, which saves a whole pass."""
        first = len(self._tree)
        nodes = {path.key: (path.parent, path.token) for path in beam}
        for n, path in enumerate(beam):
            stop = path.key[0], STOPPED
            if stop not in self._known and self._finished(path):
                nodes.setdefault(stop, (first + n, FULL_STOP))
        chances = self._tree.grow(list(nodes.values()), range(len(nodes)))
        self._known.update((key, (first + n, chances[n])) for n, key in enumerate(nodes))

    def _finished(self, path: Hypothesis) -> Spelling | None:
        whole = (t for t in path.spellings if not t.begun and self._speller.graph.complete(t.state))
        return next(whole, None)

    def _spread(self, path: Hypothesis) -> None:
        node, chances = self._known[path.key]
        ended = self._finished(path) or next((t for t in path.spellings if not t.begun), None)
        if ended and ended.words:
            self.phrases[ended.words] += path.chance * float(chances[END]) * allowance(ended.words)
        likely = np.flatnonzero(chances[:END] > max(FLOOR / path.weight, FLOOR) / ALLOWANCE)
        for token in likely[np.argsort(-chances[likely])].tolist():
            child = self._child(path, node, token, path.chance * float(chances[token]))
            if child is None:
                turn = path.spellings[0].words, letters(self._tokens.texts.get(token, ""))
                self.turns[turn] += path.weight * float(chances[token])
            elif child.key != path.key:
                self._keep(child, path)

    def _child(self, path: Hypothesis, node: int, token: int, chance: float) -> Hypothesis | None:
        if (text := self._tokens.texts.get(token)) is None:
            return None
        added = letters(text)
        if not (spellings := self._speller.follow(path.spellings, added)):
            return None
        ending = STOPPED if text[-1] in ".!?" else BARE if text[-1].isalnum() else PAUSED
        key = path.key[0] + added, ending if added else max(ending, path.key[1])
        return Hypothesis(key, spellings, node, token, chance)

    def _keep(self, child: Hypothesis, parent: Hypothesis) -> None:
        for words in {t.words for t in child.spellings} - {t.words for t in parent.spellings}:
            self.openings[words] += child.chance
        if twin := self._waiting.get(child.key):
            stronger = max(twin, child, key=lambda path: path.chance)
            child = replace(stronger, chance=twin.chance + child.chance)
        self._waiting[child.key] = child
