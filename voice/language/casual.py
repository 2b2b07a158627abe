"""Casual writing: shorthand, hesitations and repeats, which change no meaning."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from voice.language.words import NUMBER_WORDS

_SHORTHAND = {
    "yes": "y+|ye+s+|ye+a*h*|ya+h?|yu+p|ye+p|aye|ja|yessir|m+hm+|uhuh",
    "no": "n+|no+|na+h|naw|no+pe",
    "okay": "o?k+|o?kay+",
    "please": "pl[sz]",
    "thanks": "thx|ty|ta|cheers",
}
_SPELLINGS = [(re.compile(pattern), word) for word, pattern in _SHORTHAND.items()]
_HESITATION = re.compile("u+h+m*|u+m+|e+r+m*|e+h+m*|a+h+|h+m+|m{2,}|oo+h*|ohh+")
_HUMMED_YES = re.compile(r"^(m{2,} hm+|uh huh)\b")
_TA_RA = re.compile(r"\bta (ra|ta)\b")
_YOU = re.compile(r"(?:(?<=see )|(?<=ould )|(?<=will )|(?<=can )|(?<=thank )|(?<= on ))y[ae]\b")
_LEADS_IN = frozenset(("oh", "so", "well", "okay", "right", "alright", "actually"))


def spelt_out(words: Sequence[str], known: Container[str] = ()) -> list[str]:
    """Shorthand in full: "y" is yes, and "o" beside a digit is oh. `known` words are left alone."""
    text = _YOU.sub("you", _HUMMED_YES.sub("yes", " ".join(words)))
    words = _TA_RA.sub("goodbye", text).split()
    among_digits = any(word in NUMBER_WORDS for word in words)

    def in_full(word: str) -> str:
        if word == "o" and among_digits:
            return "oh"
        if word == "n" and among_digits:
            return "and"
        return next((full for short, full in _SPELLINGS if short.fullmatch(word)), word)

    pairs = zip(["", *words], words, strict=False)
    return [w if w in known or before == "letter" else in_full(w) for before, w in pairs]


def fluent(words: Sequence[str]) -> list[str]:
    """The words without their hesitations."""
    return [word for word in words if not _HESITATION.fullmatch(word)]


def tidied(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """The words, then ever tidier forms of them. A repeated digit is kept: it may be a code."""
    yield words
    kept = fluent(words)
    while len(kept) > 1 and kept[0] in _LEADS_IN:
        yield kept
        kept = kept[1:]
    yield kept
    if not NUMBER_WORDS.intersection(kept):
        yield _said_once([word for word, _ in groupby(spelt_out(kept))])


def _said_once(words: list[str]) -> list[str]:
    """One copy of a phrase that is said over and over."""
    sizes = (size for size in range(1, len(words)) if words == words[:size] * (len(words) // size))
    return words[: next(sizes, len(words))]
