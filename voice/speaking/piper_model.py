"""Piper's voice as a model to fetch, cut in two so that a sentence can be streamed."""

from collections.abc import Mapping
from pathlib import Path

from voice.models import HubFile, Recipe

_REPO, _REVISION = "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413"
_WEIGHTS = HubFile(_REPO, "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx", _REVISION)
_SETTINGS = HubFile(_REPO, f"{_WEIGHTS.path}.json", _REVISION)
PLANNER, VOCODER, CONFIG = "planner.onnx", "vocoder.onnx", "voice.json"


def _build(files: Mapping[str, Path], out: Path) -> None:
    """The planner turns phonemes into frames, and the vocoder turns any run of frames to sound."""
    import onnx
    import onnx.utils
    import onnxruntime

    model = onnx.load(files[_WEIGHTS.name])
    graph = model.graph
    seam = next(node.input[0] for node in graph.node if "dec.conv_pre.weight" in node.input)
    shape = (1, None, None)
    graph.value_info.append(onnx.helper.make_tensor_value_info(seam, onnx.TensorProto.FLOAT, shape))
    extractor = onnx.utils.Extractor(model)
    halves = {
        PLANNER: ([entry.name for entry in graph.input], [seam]),
        VOCODER: ([seam], [graph.output[0].name]),
    }
    for name, ends in halves.items():
        # Folding constants now makes loading quick. This level suits any processor.
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(out / name)
        options.log_severity_level = 3
        half = extractor.extract_model(*ends).SerializeToString()
        onnxruntime.InferenceSession(half, options, ["CPUExecutionProvider"])
    (out / CONFIG).write_bytes(files[_SETTINGS.name].read_bytes())


RECIPE = Recipe(
    name="piper",
    title="the natural voice",
    megabytes=64,
    sources=(_WEIGHTS, _SETTINGS),
    build=_build,
    needs=(PLANNER, VOCODER, CONFIG),
)
