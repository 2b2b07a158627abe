"""One request amid chatter: after a filler, before a reason, or in a rambling line."""

import re

from voice.language.free.live import LiveMeanings
from voice.language.free.masking import names_a_person
from voice.language.free.negation import without_prohibitions
from voice.language.free.padding import unpadded
from voice.language.free.sentence import BREAK, Sentence
from voice.language.free.splitting import (
    CLAUSES,
    MOST_CUTS,
    PREAMBLES,
    SURE_OF_A_HALF,
    Read,
    is_sure,
)
from voice.language.free.weighing import WORTH_ASKING, Request
from voice.language.words import NUMBER_WORDS

RAMBLING, SURELY_TALK, SURE_OF_A_CLAUSE = 11, 0.8, 0.9  # So many words, and two chances.
_FALSE_STARTS = frozenset(("no", "no no", "wait", "hang on", "hold on", "hold up", "cool", "nice"))
_ASKS_THE_KEEPER = re.compile(r"(can|could) you (read|repeat|say|give|tell)\b")


def amid_chatter(sentence: Sentence, live: LiveMeanings, read: Read) -> Request:
    """What a sentence asks for. If it rambles, the last clause that is a plain request will do.

    Not if it surely is talk, or forbids something, or the clause is a mere number or answer.
    """
    whole = read(sentence)
    clauses = [sentence.with_words(text.split()) for text in CLAUSES.split(sentence.text)]
    rambles = len(clauses) > 1 and len(sentence.plain) >= RAMBLING
    hopeless = whole.talk > SURELY_TALK and len(sentence.plain) < 2 * RAMBLING
    if whole.verdict == "accept" or without_prohibitions(sentence):
        return whole
    if part := _command_with_a_reason(sentence, clauses, live):
        return part
    if part := _settled_by_a_clause(whole, clauses, read):
        return part
    if _opens_with_a_filler(sentence, clauses) and NUMBER_WORDS.isdisjoint(sentence.words):
        part = read(sentence.with_words(sentence.words[3:]))
        if part.chance >= SURE_OF_A_CLAUSE:
            return part
    false_start = len(clauses) == 2 and clauses[0].text in _FALSE_STARTS
    if false_start or (clauses[1:] and _ASKS_THE_KEEPER.match(clauses[-1].text)):
        clauses = clauses[-1:]
    elif hopeless or not rambles:
        return whole
    for clause in [clause for clause in reversed(clauses) if len(clause.words) > 2][:MOST_CUTS]:
        part = read(clause)
        is_a_claim = part.intent and part.intent.answer and part.intent.costly
        is_a_claim = is_a_claim or (part.intent and len(part.intent.get("code") or "00") < 2)
        if part.chance >= SURE_OF_A_CLAUSE and not (is_a_claim or part.sense.intent in PREAMBLES):
            return part
    return whole


def _command_with_a_reason(
    sentence: Sentence, clauses: list[Sentence], live: LiveMeanings
) -> Request | None:
    """A harmless command word for word, as in "stop the clock, my phone's ringing"."""
    calls = any(len(clause.words) < 3 and names_a_person(clause) for clause in clauses)
    if len(clauses) != 2 or sentence.capitalised or calls:
        return None
    for clause in clauses:
        forms = unpadded(clause) if len(clause.words) > 2 else ()
        intent = next(filter(None, map(live.grammar.parse, (f for f in forms if f[2:]))), None)
        if intent and not (intent.costly or intent.slots or intent.name in (*PREAMBLES, "quit")):
            return Request.by_rule(intent, live)
    return None


def _opens_with_a_filler(sentence: Sentence, clauses: list[Sentence]) -> bool:
    """Two words before a pause, such as "no bother", that are nobody's name."""
    opening = clauses[0]
    named = names_a_person(opening) or opening.at(1) in (*sentence.capitalised, "you")
    return len(opening.words) == 2 and sentence.at(2) == BREAK and bool(clauses[1:]) and not named


def _settled_by_a_clause(whole: Request, clauses: list[Sentence], read: Read) -> Request | None:
    """A harmless request in doubt is settled if one of its clauses alone is surely the same."""
    if not clauses[1:] or whole.intent is None or whole.talk > SURE_OF_A_HALF:
        return None
    if whole.intent.costly or whole.intent.name in PREAMBLES or whole.chance < WORTH_ASKING:
        return None
    parts = (read(clause) for clause in clauses[::-1][:MOST_CUTS] if len(clause.words) > 1)
    return next((part for part in parts if is_sure(part) and part.intent == whole.intent), None)
