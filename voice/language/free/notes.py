"""Finds an order to write in the library's notebook."""

import re

from voice.language.free import negation, quantities
from voice.language.free.live import Findings, LiveMeanings
from voice.language.free.quantities import Numeral
from voice.language.free.sentence import BREAK, Sentence
from voice.language.meaning import Intent
from voice.language.words import DIGITS, NUMBER_WORDS, ORDINALS, words_of

_WRITES = re.compile(
    r"\b((jot|write|note)( \w+){0,3} down|(stick|put|get|pop|take) (it|that|this|them|those) down"
    r"|(make|take) a note|(put|stick|pop|add|goes?)\b[^,]* (in|to) (my|the|our) (notes?|notebook)"
    rf"|(add|stick|put) (a|an|another) ({'|'.join(DIGITS)})( on the end| ,| for| to (it|that)|,|$)"
    rf"|so note ({'|'.join(DIGITS)})"
    r"|add (those|them|that|it|these)|(jot|note) (that|this|it|something|for me))\b"
)
_AFTER_A_DIGIT = NUMBER_WORDS | {
    *(BREAK, "and", "then", "as", "for", "down", "to", "in", "on", "after", "too", "is", "please"),
    *("so", "first", "next", "last", "at", "now", "goes", "with"),
}
_CHANGES = re.compile(
    rf"\b(?:change|make|swap) the (?:\w+ ){{1,6}}?(?:to|for|into|a) (?:a )?({'|'.join(DIGITS)})$"
)
_FURTHER = re.compile(rf" (, )?(and )?(then|now) (?!(a|an|another|{'|'.join(DIGITS)})\b)")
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
    if (
        sentence.is_a_question
        or re.search(r"\bwhat\b", sentence.text)
        or negation.without_prohibitions(sentence)
        or found.named("clue")
    ):
        return None
    numerals = _to_be_written(sentence)
    digits = quantities.code_in(sentence, numerals) or ""
    digits = max(digits, quantities.strewn_digits(sentence, numerals), key=len)
    if not digits:
        return live.questions.parse(words_of("write down some words"))
    said = [DIGITS[int(digit)] for digit in digits]
    if found.ordinal and len(digits) == 1:
        return live.grammar.parse([ORDINALS[int(found.ordinal) - 1], "digit", "is", *said])
    return live.grammar.parse(["note", *said])


def _to_be_written(sentence: Sentence) -> list[Numeral]:
    """The digits between the order and any further request, if there are some there.

    In a remark, such as "note that it's one shilling", a digit that counts something is none.
    """
    numerals, spaced = quantities.numerals(sentence), " ".join(sentence.words)
    order = _WRITES.search(spaced)
    if order is None:
        return numerals
    further = _FURTHER.search(spaced, order.end())
    start, after, end = (
        spaced[:at].count(" ") for at in (*order.span(), further.start() if further else None)
    )
    numerals = [n for n in numerals if start <= n.start <= end] or numerals
    if numerals[2:] or (
        numerals and numerals[0].start <= after + 1 + (sentence.at(after + 1) == "a")
    ):
        return numerals
    return [n for n in numerals if sentence.at(n.end) in _AFTER_A_DIGIT]


def _placed_digit(found: Findings, live: LiveMeanings) -> Intent | None:
    """One digit and its place, as in "the last one's five", and nothing else."""
    placed = _PLACED.fullmatch(found.sentence.text) or _CHANGES.search(found.sentence.text)
    if not (placed and found.ordinal and live.lock_lengths) or "confirm" in live.files:
        return None
    return live.grammar.parse([ORDINALS[int(found.ordinal) - 1], "digit", "is", placed[1]])
