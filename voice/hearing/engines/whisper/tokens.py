"""Whisper's tokens, as far as plain English needs them."""

import json
import re
from itertools import pairwise
from pathlib import Path

END = 50257
PREVIOUS = 50361
NO_SPEECH = 50362
OPENING = (50258, 50259, 50359, 50363)  # Start; English; transcribe; no timestamps.
SPACE = "\u0120"  # How the vocabulary writes one.


class Tokens:
    def __init__(self, path: Path) -> None:
        written: dict[str, int] = json.loads(path.read_text(encoding="utf-8"))
        plain = ((text.replace(SPACE, " "), token) for text, token in written.items())
        self._ids = {text: token for text, token in plain if text.isascii() and token < END}
        self.texts = {token: text for text, token in self._ids.items()}

    def encode(self, text: str) -> list[int]:
        plain = text.encode("ascii", "ignore").decode()
        pieces = re.findall(r" ?[A-Za-z]+| ?\d+|'[a-z]+| ?[!-~]", plain)
        return [self._ids[part] for piece in pieces for part in self._merged(piece)]

    def _merged(self, piece: str) -> list[str]:
        """Byte-pair encoding, where a token's number is also the rank of its merge."""
        parts = list(piece)
        while ranks := [
            (self._ids[a + b], n) for n, (a, b) in enumerate(pairwise(parts)) if a + b in self._ids
        ]:
            _, n = min(ranks)
            parts[n : n + 2] = [parts[n] + parts[n + 1]]
        return parts
