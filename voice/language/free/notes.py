"""Finds an order to write in the library's notebook."""

import re

from voice.language.free import negation, quantities
from voice.language.free.live import Findings, LiveMeanings
from voice.language.meaning import Intent
from voice.language.words import DIGITS, ORDINALS, words_of

_WRITES = re.compile(
    r"\b((jot|write|note)( \w+){0,3} down|(stick|put|get|pop|take) (it|that|this|them|those) down"
    r"|(make|take) a note|(put|stick|pop|add|goes?)\b[^,]* (in|to) (my|the|our) (notes?|notebook)"
    rf"|(add|stick|put) (a|an|another) ({'|'.join(DIGITS)})( on the end| for| to (it|that)|,|$)"
    r"|add (those|them|that|it|these)|(jot|note) (that|this|it|something|for me))\b"
)
_WRITES_A_DIGIT = re.compile(rf"\b(?:write|jot|note) (?:a |the )?({'|'.join(DIGITS)}) down\b")
_CHANGES = re.compile(
    rf"\b(?:change|make|swap) the (?:\w+ ){{1,6}}?(?:to|for|into|a) (?:a )?({'|'.join(DIGITS)})$"
)
_PLACED = re.compile(
    rf"(?:(?:so|and|okay|oh|then|the),? )*(?:{'|'.join(ORDINALS)}|last|middle)"
    rf"(?: one| digit| number)?(?:'s| is| must be)(?: a)? ({'|'.join(DIGITS)})"
)


def note_in(found: Findings, live: LiveMeanings, taken: str) -> Intent | None:
    """`taken` is the classifier's intent, if it has one."""
    if "library_notes" not in live.files or taken in ("notes", "scratch", "other_digit"):
        return None
    return _placed_digit(found, live) or (None if taken == "note_digit" else _note(found, live))


def _note(found: Findings, live: LiveMeanings) -> Intent | None:
    """An order to write something down: its digits, or else a wish for a note in words."""
    sentence = found.sentence
    if not _WRITES.search(sentence.text.split(" so i ")[0]):
        return None
    if sentence.is_a_question or negation.without_prohibitions(sentence) or found.named("clue"):
        return None
    numerals = quantities.numerals(sentence)
    if plainly := _WRITES_A_DIGIT.search(sentence.text):
        return live.grammar.parse(["note", plainly[1]])
    digits = quantities.code_in(sentence, numerals) or ""
    digits = max(digits, quantities.strewn_digits(sentence, numerals), key=len)
    if not digits:
        return live.questions.parse(words_of("write down some words"))
    said = [DIGITS[int(digit)] for digit in digits]
    if found.ordinal and len(digits) == 1:
        return live.grammar.parse([ORDINALS[int(found.ordinal) - 1], "digit", "is", *said])
    return live.grammar.parse(["note", *said])


def _placed_digit(found: Findings, live: LiveMeanings) -> Intent | None:
    """One digit and its place, as in "the last one's five", and nothing else."""
    placed = _PLACED.fullmatch(found.sentence.text) or _CHANGES.search(found.sentence.text)
    if not (placed and found.ordinal and live.lock_lengths) or "confirm" in live.files:
        return None
    return live.grammar.parse([ORDINALS[int(found.ordinal) - 1], "digit", "is", placed[1]])
