"""Runs the two graphs: sound in, then a tree of tokens grown a few nodes at a time."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voice.hearing.audio.samples import Samples
from voice.hearing.engines.machine import threads
from voice.hearing.engines.whisper.features import HOP, log_mel
from voice.hearing.engines.whisper.tokens import NO_SPEECH, OPENING

LAYERS, HEADS, HEAD = 12, 12, 64
WIDTH = HEADS * HEAD
POSITIONS = 1500  # Thirty seconds.
# The positions that stand for the padding. The network parks spare attention at a few places, of
# which 1466 is one. Without one of them, at about this weight, it repeats or drops words.
PADDING = np.array([*range(90, 1400, 128), 1434, 1466, 1498])
MARGIN = 6  # Positions of padding that are kept whole after the sound.
THREADS = threads()
ROOT = -1

Floats = NDArray[np.float32]
_MEMORY = [f"{kind}{n}" for n in range(LAYERS) for kind in ("keys", "values")]


class Network:
    def __init__(self, folder: Path) -> None:
        self._encoder = _session(folder / "encoder.onnx")
        self.decoder = _session(folder / "decoder.onnx")
        self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self._scales = np.load(folder / "scales.npy")

    def listen(self, samples: Samples) -> "Tree":
        """Whisper wants 30 seconds. Each position of `PADDING` weighs as much as those round it."""
        heard = -(-len(samples) // (2 * HOP)) + MARGIN
        mel = log_mel(np.pad(samples, (0, (heard + 2) * 2 * HOP - len(samples))))
        kept = PADDING[heard <= PADDING]
        spans = np.diff([heard, *((kept[1:] + kept[:-1] + 1) / 2), POSITIONS])
        places = np.concatenate([np.arange(heard), kept]).astype(np.int64)
        weight = np.concatenate([np.zeros(heard), np.log(spans)]).astype(np.float32)
        rows = np.minimum(places, heard)
        feed = {"mel": mel[None], "rows": rows, "places": places, "weight": weight}
        names = [f"sound_{name}" for name in _MEMORY]
        sound = dict(zip(names, self._encoder.run(names, feed), strict=True))
        return Tree(self, sound | {"weight": weight})

    def embed(self, tokens: Sequence[int]) -> Floats:
        rows = list(tokens)
        return np.asarray(self._embeddings[rows] * self._scales[rows, None], np.float32)


class Tree:
    """Token sequences for one sound. They share one cache, where a node sees only its ancestors."""

    def __init__(self, network: Network, sound: dict[str, Floats]) -> None:
        self._network = network
        self._sound = sound
        self._text = [np.zeros((HEADS, 0, HEAD), np.float32)] * len(_MEMORY)
        self._lines: list[list[int]] = []
        self.unprimed: Floats = np.zeros(0, np.float32)

    def __len__(self) -> int:
        return len(self._lines)

    def afresh(self) -> "Tree":
        """The same sound, with no tokens."""
        return Tree(self._network, self._sound)

    def grow(self, nodes: Sequence[tuple[int, int]], wanted: Sequence[int]) -> Floats:
        """Adds (parent, token) nodes, numbered on from `len(self)`.

        Returns the chance of every next token, a row for each `wanted` index into `nodes`.
        """
        mask = np.full((len(nodes), len(self) + len(nodes)), -1e9, np.float32)
        for row, (parent, _) in enumerate(nodes):
            line = [*(self._lines[parent] if parent != ROOT else ()), len(self)]
            self._lines.append(line)
            mask[row, line] = 0
        feed = {
            "embedded": self._network.embed([token for _, token in nodes]),
            "places": np.array([len(line) - 1 for line in self._lines[-len(nodes) :]], np.int64),
            "mask": mask,
            "wanted": np.array(wanted, np.int64),
            **self._sound,
            **{f"text_{name}": past for name, past in zip(_MEMORY, self._text, strict=True)},
        }
        names = ["chances", *(f"all_{name}" for name in _MEMORY)]
        chances, *self._text = self._network.decoder.run(names, feed)
        return np.asarray(chances)

    def begin(self, prompt: Sequence[int]) -> tuple[Floats, float]:
        """The chance of every token after the prompt, and the chance that nobody spoke.

        The prompt's last node is `len(self) - 1`. The same pass finds `unprimed`: the chance of
        every first token had there been no words in the prompt to lean on.
        """
        bare = len(OPENING)
        nodes = [(place - 1, token) for place, token in enumerate(OPENING)]
        nodes += [
            (bare + place - 1 if place else ROOT, token) for place, token in enumerate(prompt)
        ]
        wanted = [bare - 1, len(nodes) - bare, len(nodes) - 1]
        self.unprimed, at_start, at_end = self.grow(nodes, wanted)
        return at_end, float(at_start[NO_SPEECH])


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # Shapes differ on every run.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
