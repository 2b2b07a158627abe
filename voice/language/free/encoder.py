"""The sentence encoder: all-MiniLM-L6-v2 on ONNX Runtime."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voice.language.free.masking import STAND_INS
from voice.language.free.sentence import BREAK

Floats = NDArray[np.float32]
Halves = NDArray[np.float16]  # What is stored, at half the size.
WIDTH = 384
_MOST_PIECES = 96


class Encoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        options.enable_cpu_mem_arena = False
        # Processors without VNNI overflow on signed weights unless this is set.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._session = onnxruntime.InferenceSession(
            str(folder / "encoder.onnx"), options, providers=["CPUExecutionProvider"]
        )
        pieces = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")
        self._ids = {piece: number for number, piece in enumerate(pieces)}

    def encode(self, tokens: Sequence[str]) -> Floats:
        """The mean of the pieces' vectors, and their maximum, which keeps a word amid chatter.

        One sentence at a time: the model scales its int8 values by batch, so a sentence's vector
        would depend on its neighbours.
        """
        text = " ".join(STAND_INS.get(token, token) for token in tokens if token != BREAK)
        pieces = [piece for word in re.findall(r"\w+|'", text) for piece in self._pieces(word)]
        ids = np.array(
            [[self._ids[p] for p in ("[CLS]", *pieces[:_MOST_PIECES], "[SEP]")]], np.int64
        )
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vectors = self._session.run(None, feed)[0][0]
        return np.concatenate([vectors.mean(axis=0), vectors.max(axis=0)], dtype=np.float32)

    def knows(self, word: str) -> bool:
        """Whether it is a word of the model's, perhaps with a common ending."""
        return any(word.removesuffix(end) in self._ids for end in ("", "s", "ed", "ing", "ly"))

    def _pieces(self, word: str) -> list[str]:
        """WordPiece: the longest known start, over and over."""
        pieces: list[str] = []
        while word:
            mark = "##" if pieces else ""
            size = next((n for n in range(len(word), 0, -1) if mark + word[:n] in self._ids), 0)
            if not size:
                return ["[UNK]"]
            pieces.append(mark + word[:size])
            word = word[size:]
        return pieces
