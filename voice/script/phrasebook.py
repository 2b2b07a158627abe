"""The data files in `voice/content/`, and choosing among the wordings of a sentence."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from voice.script.items import Script
from voice.script.markup import Value, compose, fragment

CONTENT = Path(__file__).parents[1] / "content"


@cache
def read_content(name: str) -> Mapping[str, Any]:
    """The file `voice/content/NAME.toml`. Callers share the result and must not change it."""
    return tomllib.loads((CONTENT / f"{name}.toml").read_text(encoding="utf-8-sig"))


class Phrasebook:
    """Sentences by dotted key. An entry is one template, or a list of wordings of it."""

    def __init__(self, entries: Mapping[str, Any], rng: Random) -> None:
        self._entries = entries
        self._rng = rng
        self._used: dict[str, list[str]] = {}

    def entry(self, key: str) -> Any:
        """The data under a key, as it stands in the file."""
        found: Any = self._entries
        for part in key.split("."):
            found = found[part]
        return found

    def phrase(self, key: str, /, **values: Value) -> str:
        """Part of a sentence, to be a value in another."""
        return fragment(self.entry(key), **values)

    def render(self, key: str, /, **values: Value) -> Script:
        """Compose a wording of the entry, each in turn, and never the same one twice running."""
        entry = self.entry(key)
        if isinstance(entry, str):
            return compose(entry, **values)
        used = self._used.setdefault(key, [])
        if len(used) >= len(entry):
            del used[:-1]
        used.append(self._rng.choice([line for line in entry if line not in used] or entry))
        return compose(used[-1], **values)
