"""A parser that forgives case and spacing, and refuses in one line."""

import argparse
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import Any, NoReturn

from voice.errors import UsageError

_SPELLINGS = {"--recognizer": "--recogniser"}


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        self._flags: list[str] = []
        super().__init__(**{"allow_abbrev": False, **options})

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        self._flags += [name for name in names if name.startswith("--")]
        if options.get("choices"):
            options.setdefault("type", plain)
        return super().add_argument(*names, **options)

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        end = words.index("--") if "--" in words else len(words)
        args, strays = self.parse_known_args([*map(_tidy_flag, words[:end]), *words[end:]])
        if strays:
            near = get_close_matches(strays[0], self._flags, n=1, cutoff=0.7)
            guess = f" Did you mean {near[0]}?" if near else ""
            self.error(f"{self.prog} doesn't take {quoted(strays[0])}.{guess}")
        return args

    def error(self, message: str) -> NoReturn:
        message = re.sub(r"^argument (\S+): ", r"Bad \1: ", message)
        message = message.replace("the following arguments are required:", "This is missing:")
        stop = "" if message.endswith((".", "?")) else "."
        raise UsageError(f"{message}{stop} For help, run: {self.prog} --help")


def plain(text: str) -> str:
    return " ".join(text.lower().split())


def quoted(text: str) -> str:
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\s*[+-]?\d{1,20}\s*", text) or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {low} to {high}"
            )
        return int(text)

    return read


def _tidy_flag(word: str) -> str:
    """`--No_Clock` is `--no-clock`. What follows an equals sign is left as it is."""
    flag, equals, value = word.partition("=")
    if not re.fullmatch(r"\s*--[\w-]+\s*", flag):
        return word
    flag = plain(flag).replace("_", "-")
    return _SPELLINGS.get(flag, flag) + equals + value
