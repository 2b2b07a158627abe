"""What the meaning model is made from."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from voice.models import HubFile, Recipe

_REPO, _REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"


def _build(files: Mapping[str, Path], out: Path) -> None:
    from voice.language.free.encoder import Encoder

    shutil.copyfile(files["model_quantized.onnx"], out / "encoder.onnx")
    shutil.copyfile(files["vocab.txt"], out / "vocab.txt")
    Encoder(out).encode(["hello"])  # Files of another model fail here, and not in play.


MEANING = Recipe(
    name="meaning",
    title="the meaning model",
    megabytes=23,
    sources=tuple(HubFile(_REPO, f, _REVISION) for f in ("vocab.txt", "onnx/model_quantized.onnx")),
    build=_build,
    needs=("encoder.onnx", "vocab.txt"),
)
