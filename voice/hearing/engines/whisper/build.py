"""Turns Whisper small's published weights into two int8 ONNX graphs, without PyTorch."""

import json
import shutil
from pathlib import Path

import numpy as np

from voice.hearing.engines.whisper.features import BANDS
from voice.hearing.engines.whisper.graph import Graph, Weights, quantised
from voice.hearing.engines.whisper.network import HEAD, HEADS, LAYERS, WIDTH


def build(weights: Path, vocabulary: Path, folder: Path) -> None:
    """Fills `folder` from `model.safetensors` and `vocab.json`."""
    source = Safetensors(weights)
    for name, write in (("encoder", _encoder), ("decoder", _decoder)):
        with (folder / f"{name}.weights").open("wb") as file:
            graph = Graph(file)
            write(Layers(graph, source))
        graph.save(folder / f"{name}.onnx")
    small, scales = quantised(source["decoder.embed_tokens.weight"])
    np.save(folder / "embeddings.npy", small)
    np.save(folder / "scales.npy", scales)
    shutil.copyfile(vocabulary, folder / "vocab.json")


class Safetensors:
    """Reads one float32 tensor at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            self._index = json.loads(file.read(size))
        self._start = 8 + size

    def __getitem__(self, name: str) -> Weights:
        entry = self._index[f"model.{name}"]
        offset = self._start + entry["data_offsets"][0]
        return np.memmap(self._path, "<f4", "r", offset, tuple(entry["shape"]))


class Layers:
    """The parts of a transformer, by their names in the published weights."""

    def __init__(self, graph: Graph, source: Safetensors) -> None:
        self.graph = graph
        self.source = source

    def _both(self, name: str) -> list[str]:
        return [self.graph.constant(self.source[f"{name}.{part}"]) for part in ("weight", "bias")]

    def norm(self, value: str, name: str) -> str:
        return self.graph.op("LayerNormalization", value, *self._both(name), epsilon=1e-5)

    def gelu(self, value: str) -> str:
        return self.graph.op("Gelu", value, domain="com.microsoft")

    def convolve(self, value: str, name: str, stride: int) -> str:
        return self.gelu(
            self.graph.op("Conv", value, *self._both(name), pads=[1, 1], strides=[stride])
        )

    def placed(self, value: str, name: str, places: str) -> str:
        table = self.graph.constant(self.source[f"{name}.embed_positions.weight"])
        return self.graph.op("Add", value, self.graph.op("Gather", table, places))

    def dense(self, value: str, name: str, gain: float = 1.0) -> str:
        bias = None if name.endswith("k_proj") else self.source[f"{name}.bias"] * gain
        return self.graph.linear(value, self.source[f"{name}.weight"] * gain, bias)

    def heads(self, value: str, name: str, gain: float = 1.0) -> str:
        split = self.graph.reshape(self.dense(value, name, gain), -1, HEADS, HEAD)
        return self.graph.op("Transpose", split, perm=[1, 0, 2])

    def memory(self, value: str, name: str) -> tuple[str, str]:
        """Keys and values."""
        return self.heads(value, f"{name}.k_proj"), self.heads(value, f"{name}.v_proj")

    def attend(self, value: str, name: str, keys: str, values: str, bias: str) -> str:
        op = self.graph.op
        queries = self.heads(value, f"{name}.q_proj", HEAD**-0.5)
        scores = op("FusedMatMul", queries, keys, transB=1, domain="com.microsoft")
        mixed = op("MatMul", op("Softmax", op("Add", scores, bias)), values)
        joined = self.graph.reshape(op("Transpose", mixed, perm=[1, 0, 2]), -1, WIDTH)
        return self.dense(joined, f"{name}.out_proj")

    def feed_forward(self, value: str, layer: str) -> str:
        wide = self.dense(self.norm(value, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.graph.op("Add", value, self.dense(self.gelu(wide), f"{layer}.fc2"))


def _encoder(layers: Layers) -> None:
    """Takes `rows` of the convolved sound, set at `places`; gives what the decoder attends to."""
    graph = layers.graph
    mel = graph.input("mel", 1, BANDS, "frames")
    rows, places = (graph.input(name, "kept", whole=True) for name in ("rows", "places"))
    weight = graph.input("weight", "kept")
    x = layers.convolve(layers.convolve(mel, "encoder.conv1", 1), "encoder.conv2", 2)
    x = graph.op("Gather", graph.op("Transpose", graph.reshape(x, WIDTH, -1)), rows)
    x = layers.placed(x, "encoder", places)
    for n in range(LAYERS):
        layer = f"encoder.layers.{n}"
        normed = layers.norm(x, f"{layer}.self_attn_layer_norm")
        keys, values = layers.memory(normed, f"{layer}.self_attn")
        x = graph.op("Add", x, layers.attend(normed, f"{layer}.self_attn", keys, values, weight))
        x = layers.feed_forward(x, layer)
    x = layers.norm(x, "encoder.layer_norm")
    for n in range(LAYERS):
        keys, values = layers.memory(x, f"decoder.layers.{n}.encoder_attn")
        graph.output(f"sound_keys{n}", keys)
        graph.output(f"sound_values{n}", values)


def _decoder(layers: Layers) -> None:
    """Adds tokens to a tree, each seeing what `mask` allows; predicts after the `wanted` ones."""
    graph = layers.graph
    x = graph.input("embedded", "new", WIDTH)
    x = layers.placed(x, "decoder", graph.input("places", "new", whole=True))
    mask, weight = graph.input("mask", "new", "all"), graph.input("weight", "kept")
    for n in range(LAYERS):
        layer = f"decoder.layers.{n}"
        normed = layers.norm(x, f"{layer}.self_attn_layer_norm")
        fresh = layers.memory(normed, f"{layer}.self_attn")
        text, sound = [], []
        for kind, new in zip(("keys", "values"), fresh, strict=True):
            past = graph.input(f"text_{kind}{n}", HEADS, "past", HEAD)
            text.append(graph.op("Concat", past, new, axis=1))
            graph.output(f"all_{kind}{n}", text[-1])
            sound.append(graph.input(f"sound_{kind}{n}", HEADS, "kept", HEAD))
        x = graph.op("Add", x, layers.attend(normed, f"{layer}.self_attn", text[0], text[1], mask))
        normed = layers.norm(x, f"{layer}.encoder_attn_layer_norm")
        heard = layers.attend(normed, f"{layer}.encoder_attn", sound[0], sound[1], weight)
        x = layers.feed_forward(graph.op("Add", x, heard), layer)
    x = graph.op("Gather", x, graph.input("wanted", "asked", whole=True))
    x = layers.norm(x, "decoder.layer_norm")
    scores = graph.linear(x, layers.source["decoder.embed_tokens.weight"])
    graph.output("chances", graph.op("Softmax", scores))
