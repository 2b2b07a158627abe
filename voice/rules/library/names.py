"""What a player may call a thing or a move, as a pattern: `(a|b)` is either, and `[a]` optional."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from voice.script import read_content
from voice.script.markup import fragment

_FIELD = re.compile(r"\{(\w+)[^{}]*\}")
_INNERMOST = re.compile(r"[(\[]([^()\[\]]*)([)\]])")


def bare(phrase: str) -> str:
    """A phrase as a name: in lower case, with no article before it and no punctuation."""
    first, *rest = re.findall(r"[\w']+", phrase.lower()) or [""]
    articles = read_content("library/things")["articles"]
    return " ".join(rest if rest and first in articles else [first, *rest])


def filled(patterns: Iterable[str], facts: Mapping[str, Any]) -> tuple[str, ...]:
    """The patterns with the facts put in, as they are spoken. Each must be text or a number."""
    return tuple(_FIELD.sub(lambda f: _said(f[0], f[1], facts[f[1]]), p) for p in patterns)


@lru_cache(maxsize=1024)
def _said(field: str, name: str, value: str | int) -> str:
    return bare(fragment(field, **{name: value}))


@lru_cache(maxsize=1024)
def wordings(pattern: str) -> tuple[str, ...]:
    """Every way to say a pattern. The first is the plainest: first choices, nothing left out."""
    group = _INNERMOST.search(pattern)
    if not group:
        return (" ".join(pattern.split()),)
    choices = group[1].split("|") + [""] * (group[2] == "]")
    longer = (pattern[: group.start()] + choice + pattern[group.end() :] for choice in choices)
    return tuple(dict.fromkeys(wording for each in longer for wording in wordings(each)))


def all_wordings(patterns: Iterable[str]) -> list[str]:
    return [wording for pattern in patterns for wording in wordings(pattern)]
