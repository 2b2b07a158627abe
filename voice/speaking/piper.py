"""Piper, the natural voice. Runs in the voice's process, the only one to import its GPL code."""

import json
import os
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any

import numpy as np

from voice.speaking.piper_model import CONFIG, PLANNER, VOCODER
from voice.speaking.samples import Wave
from voice.speaking.sentence import RawSentence

# Measured for this voice: its loudness, and its words a minute at each length scale.
_LOUDNESS = -24.6
_SCALES, _SPEEDS = (1.6, 1.3, 1.0, 0.8), (97, 119, 145, 171)

_FRAME = 256  # Samples.
_CONTEXT = 12  # Frames on each side that the vocoder needs to make the seams exact.
_FIRST_RUN, _LONGEST_RUN = 32, 128  # Frames. Each run is made while the one before it plays.


class PiperSynthesiser:
    speaks_english = True

    def __init__(self, folder: Path) -> None:
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        self._planner, self._vocoder = _session(folder / PLANNER), _session(folder / VOCODER)
        self._config = PiperConfig.from_dict(json.loads((folder / CONFIG).read_bytes()))
        self._package, data = ESPEAK_DATA_DIR.parent, Path(ESPEAK_DATA_DIR.name)
        self._reader = PiperVoice(session=self._planner, config=self._config, espeak_data_dir=data)
        next(self._chunks("Ready.", 1.0, 1.0))  # The first run is slow, and finds any fault.

    def take(self, text: str, speed: int) -> RawSentence:
        """Outside its natural range Piper slurs or drawls, so stretching does the rest."""
        scale = float(np.interp(speed, _SPEEDS, _SCALES))
        speed_up = speed / min(max(speed, _SPEEDS[0]), _SPEEDS[-1])
        chunks = self._chunks(text, scale, speed_up)
        return RawSentence(chunks, self._config.sample_rate, _LOUDNESS, speed_up)

    def _chunks(self, text: str, scale: float, speed_up: float) -> Iterator[Wave]:
        scales = np.array([self._config.noise_scale, scale, self._config.noise_w_scale], np.float32)
        # On Windows, eSpeak can't open a path with an accent. A relative one has none.
        with chdir(self._package):
            sentences = self._reader.phonemize(text)
        for phonemes in filter(None, sentences):
            ids = np.array([self._reader.phonemes_to_ids(phonemes)], np.int64)
            feed = {"input": ids, "input_lengths": np.array([ids.size], np.int64), "scales": scales}
            yield from self._vocoded(self._planner.run(None, feed)[0], round(_FIRST_RUN * speed_up))

    def _vocoded(self, plan: Wave, run: int) -> Iterator[Wave]:
        name, start = self._vocoder.get_inputs()[0].name, 0
        while start < plan.shape[2]:
            before = min(start, _CONTEXT)
            window = plan[:, :, start - before : start + run + _CONTEXT]
            wave = self._vocoder.run(None, {name: window})[0].ravel()
            yield wave[before * _FRAME : (before + run) * _FRAME]
            start, run = start + run, min(2 * run, _LONGEST_RUN)


def _session(path: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(os.cpu_count() or 1, 4)
    # Spinning threads would take the processor from the recogniser between sentences.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
