"""The registry of recognisers. It imports none of them, so it is quick to load."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from voice.models import HubFile, Recipe, Url, unpack

if TYPE_CHECKING:
    from voice.hearing.recogniser import Recogniser

_SMALL_ENGLISH = "vosk-model-small-en-us-0.15"
_REPO, _REVISION = "openai/whisper-small", "973afd24965f72e36ca33b3055d56a652f456b4d"


@dataclass(frozen=True)
class RecogniserInfo:
    """One kind of recogniser: its model, and its class as `module:name`, which takes a folder.

    It is pickled on its way to the recogniser's process, so it may hold no lambda.
    """

    model: Recipe
    factory: str

    def load(self, folder: Path) -> "Recogniser":
        recogniser: Recogniser = resolve_name(self.factory)(folder)
        return recogniser


def _build_vosk(files: Mapping[str, Path], out: Path) -> None:
    unpack(files[f"{_SMALL_ENGLISH}.zip"], out)


def _build_whisper(files: Mapping[str, Path], out: Path) -> None:
    from voice.hearing.engines.whisper.build import build

    build(files["model.safetensors"], files["vocab.json"], out)


VOSK = Recipe(
    name="vosk",
    title="the Vosk recogniser",
    megabytes=41,
    sources=(
        Url(f"https://alphacephei.com/vosk/models/{_SMALL_ENGLISH}.zip", "LANTERNLESS_VOSK_URL"),
    ),
    build=_build_vosk,
    # A model without these two graphs ignores every grammar.
    needs=("am/final.mdl", "graph/HCLr.fst", "graph/Gr.fst"),
    unpacks_as=_SMALL_ENGLISH,
)

WHISPER = Recipe(
    name="whisper",
    title="the Whisper recogniser",
    megabytes=970,
    sources=tuple(HubFile(_REPO, f, _REVISION) for f in ("vocab.json", "model.safetensors")),
    build=_build_whisper,
    needs=("encoder.onnx", "decoder.onnx", "embeddings.npy", "vocab.json"),
)

RECOGNISERS = {
    "vosk": RecogniserInfo(VOSK, "voice.hearing.engines.vosk.recogniser:Vosk"),
    "whisper": RecogniserInfo(WHISPER, "voice.hearing.engines.whisper.recogniser:Whisper"),
}
RECOGNISER_CHOICES = ("auto", *RECOGNISERS)
