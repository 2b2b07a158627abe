"""Rules that read a line by what the game has put in the player's hands.

The classifier never met these names, so a move, a clue, a code or a thing is found by rule.
"""

import re

from voice.language.free import negation, quantities
from voice.language.free.live import Findings, LiveMeanings
from voice.language.free.masking import names_a_person
from voice.language.free.weighing import Request
from voice.language.meaning import Intent
from voice.language.words import DIGITS, words_of

SURE_BESIDE_A_RULE = 0.8
# What the classifier makes of a line when it does not know the name in it.
_VAGUE = frozenset(
    ("reread", "again", "repeat", "search", "why", "next_part", "quieter", "story", "length")
)
_ASKS_TO_HEAR = re.compile(
    r"^and\b|\b(what|what's|what'd|which|whichever|who|who's|where|where's|how|hear|read|again"
    r"|remind|repeat|say|play|sing|tell|listen|whisper)\b"
)


def by_what_is_in_hand(found: Findings, live: LiveMeanings, request: Request) -> Intent | None:
    """What the line means, if that is clearer than the classifier's `request`."""
    taken = request.intent.name if request.intent and request.verdict == "accept" else ""
    sure = taken if request.chance >= SURE_BESIDE_A_RULE else ""
    if code := _gathered_code(found, live):
        has_it = taken and request.intent and request.intent.get("code") and code.name != "note"
        return None if has_it else code
    if len(found.code or "") == max(live.lock_lengths, default=-1) > 2:
        return None  # Whatever else it names is the player's working.
    may_move = sure in ("", "item", "handle", "code", "try_code", *_VAGUE)
    if may_move and (move := live.action(found.sentence)):
        return move
    if negation.without_prohibitions(found.sentence):
        return None
    if sure in ("", "search", "name", "reread") and (clue := _chosen_clue(found, live)):
        return clue
    return _thing(found, live, named_outright=bool(taken)) if taken in ("", *_VAGUE) else None


def _gathered_code(found: Findings, live: LiveMeanings) -> Intent | None:
    """Digits strewn through a player's working, which make up just what the lock takes.

    Amid talk, a digit or two prove nothing, so those count only when they are typed.
    """
    if not live.lock_lengths:
        return None
    sentence, code = found.sentence, found.code or ""
    numerals = quantities.numerals(sentence)  # With those in names, as "stair four" is.
    digits = quantities.strewn_digits(sentence, numerals)
    in_names = len(numerals) > len(found.numerals) and len(digits) > 2
    if in_names and not _ASKS_TO_HEAR.search(sentence.text):
        code = digits
    if min(live.lock_lengths) == 1 and len(code) == 1:
        digits = code
    if len(digits) not in live.lock_lengths or negation.without_prohibitions(sentence):
        return None
    few = len(digits) < 3 and sentence.spoken
    if few or sentence.is_a_question or names_a_person(sentence) or code != digits:
        return None
    verb = "note" if quantities.is_a_note(sentence) else "try"
    return live.grammar.parse([verb, *(DIGITS[int(digit)] for digit in digits)])


def _chosen_clue(found: Findings, live: LiveMeanings) -> Intent | None:
    """While the Keeper asks which, the last clue or token that is named."""
    named = [m for m in found.mentions if m.kind in ("clue", "detail") and m.value in live.offered]
    kept = [mention for mention in named if not mention.ruled_out]
    return live.grammar.parse(words_of(f"examine {kept[-1].value}")) if kept else None


def _thing(found: Findings, live: LiveMeanings, named_outright: bool) -> Intent | None:
    """A thing that is asked about by its name, its place in a list, or a word of its own."""
    if not _ASKS_TO_HEAR.search(found.sentence.text):
        return None
    if named_outright and {"shelf", "clue", "whole", "all"}.intersection(found.sentence.words):
        return None
    hints = live.keywords.find(found.sentence)
    places = [mention for mention in hints if mention.end - mention.start > 1]
    named = found.named("item") or places or ([] if named_outright else hints)
    longest = max(named, key=lambda m: (m.end - m.start, m.start), default=None)
    return live.grammar.parse(words_of(f"read {longest.value}")) if longest else None
