"""Rules that read a line by what the game has put in the player's hands.

The classifier never met these names, so a move, a clue, a code or a thing is found by rule.
"""

import re

from voice.language.free import enquiries, negation, quantities
from voice.language.free.live import Findings, LiveMeanings
from voice.language.free.masking import calls_a_person, names_a_person
from voice.language.free.notes import note_in
from voice.language.free.sentence import BREAK, Sentence
from voice.language.free.weighing import Request
from voice.language.meaning import Intent
from voice.language.words import DIGITS, words_of

SURE_BESIDE_A_RULE, SURELY_TALK, ONLY_NAMED = 0.8, 0.9, 0.55
SHORT_LINE = 4  # Words. In a longer one, a single half of a word may be chance.
_MAY_BE_A_MOVE = enquiries.VAGUE | {"", "item", "handle", "code", "try_code", "any_shelf", "home"}
_AFTER_A_CHOICE = (BREAK, "for", "please", "then", "next", "it", "is", "this")
_WITH_DIGITS = re.compile(rf"\b(wi\w+|{'|'.join(DIGITS)}),? ({'|'.join(DIGITS)})\b")
_CHOOSES = re.compile(r"\b(take (me|us)|let's|let us|on to|next|please)\b|^the \w+( \w+)?,")
_AN_ATTEMPT = frozenset(("try", "code", "enter", "answer", "so", "that's"))


def by_what_is_in_hand(found: Findings, live: LiveMeanings, request: Request) -> Intent | None:
    """What the line means, if that is clearer than the classifier's `request`."""
    taken = request.intent.name if request.intent and request.verdict == "accept" else ""
    sure = taken if request.chance >= SURE_BESIDE_A_RULE else ""
    if calls_a_person(found.sentence):
        return None
    rules = note_in, enquiries.about_a_person, enquiries.about_the_deal
    if intent := next(filter(None, (rule(found, live, taken) for rule in rules)), None):
        return intent
    if live.names_a_move(found.sentence) and _AN_ATTEMPT.isdisjoint(found.sentence.words):
        by_alias = sure == "examine" and enquiries.names_a_shelf_only_by_alias(found)
        return live.action(found.sentence) if by_alias or sure in _MAY_BE_A_MOVE else None
    figures = taken in ("code", "try_code") or (taken == "note" and not _is_a_note(found))
    if figures and len(found.code or "") not in live.lock_lengths:
        taken = sure = ""  # Too few digits for the lock may be its jars or its lines.
    if code := _gathered_code(found, live):
        has_it = taken and request.intent and request.intent.get("code") and code.name != "note"
        return None if has_it else code
    if len(found.code or "") == max(live.lock_lengths, default=-1) > 2:
        return None if taken else _closing_code(found, live)  # Any name is the player's working.
    listed = sure in _MAY_BE_A_MOVE and min(live.lock_lengths, default=0) > 2
    if listed and (code := _code_of_things(found, live)):
        return code
    verbless = sure in ("", "handle", "any_shelf")
    move = live.action(found.sentence, verbless) if sure in _MAY_BE_A_MOVE else None
    if move or negation.without_prohibitions(found.sentence):
        return move
    return _by_its_names(found, live, request, taken, sure)


def move_by_its_thing(found: Findings, live: LiveMeanings, request: Request) -> Request | None:
    """A thing that is only named works the lock. That is too unsure to be half of a line."""
    free = request.verdict != "accept" or request.sense.intent == "item"
    if not (free and _only_names_a_thing(found)) or negation.without_prohibitions(found.sentence):
        return None
    move = live.action_on_a_thing(found.sentence)
    return Request.by_rule(move, live, ONLY_NAMED) if move else None


def _only_names_a_thing(found: Findings) -> bool:
    """With no question, no number that counts something, and nobody spoken to."""
    sentence = found.sentence
    counting = any(sentence.at(n.end) not in _AFTER_A_CHOICE for n in found.numerals)
    return not (_asks(sentence) or counting or found.numerals[1:] or names_a_person(sentence))


def _asks(sentence: Sentence) -> bool:
    """Whether it wants something told. An opening "and" alone does not."""
    to_hear = enquiries.ASKS_TO_HEAR.search(sentence.text.removeprefix("and"))
    return bool(to_hear) or sentence.is_a_question


def _by_its_names(
    found: Findings, live: LiveMeanings, request: Request, taken: str, sure: str
) -> Intent | None:
    if found.puts_a_clue_on_a_shelf:
        return None
    if sure in ("", "item", "reread") and (code := _code_of_things(found, live)):
        return code
    if sure in ("", "search", "name", "reread") and (clue := _chosen_clue(found, live)):
        return clue
    thing = enquiries.about_a_thing(found, live, taken, bool(sure)) or _open_shelf(
        found, live, request
    )
    return (
        thing
        if thing or taken or request.talk > SURELY_TALK
        else enquiries.about_an_idea(found, live)
    )


def _is_a_note(found: Findings) -> bool:
    return quantities.is_a_note(found.sentence) or len(found.sentence.plain) > 3


def _open_shelf(found: Findings, live: LiveMeanings, request: Request) -> Intent | None:
    """An open shelf that is named in a line which asks for nothing else."""
    named = [shelf.value for shelf in found.named("shelf") if shelf.value in live.open_shelves]
    if not live.lock_lengths:
        named = named or [shelf.value for shelf in live.nicknames.find(found.sentence)]
    vague = request.verdict != "accept" or request.sense.intent == "any_shelf"
    in_doubt = vague and not names_a_person(found.sentence)
    most_talk = SURE_BESIDE_A_RULE if live.lock_lengths else SURELY_TALK
    most_talk = 1 if _CHOOSES.search(found.sentence.text) and not live.lock_lengths else most_talk
    coded = live.lock_lengths or found.named("clue") or _WITH_DIGITS.search(found.sentence.text)
    an_attempt = coded and quantities.counts_something(found.sentence, found.numerals)
    an_attempt = an_attempt or "try" in found.sentence.words[:1]
    if not (named and in_doubt) or an_attempt or request.talk > most_talk:
        return None
    return live.grammar.parse(words_of(f"examine {named[-1]}"))


def _gathered_code(found: Findings, live: LiveMeanings) -> Intent | None:
    """Digits strewn through a player's working, which make up just what the lock takes.

    Amid talk, a digit or two prove nothing, so those count only when they are typed.
    """
    if not live.lock_lengths:
        return None
    sentence, code = found.sentence, found.code or ""
    numerals = quantities.numerals(sentence)  # With those in names, as "stair four" is.
    digits = quantities.strewn_digits(sentence, numerals)
    digits = quantities.concluded_digits(sentence, numerals, live.lock_lengths) or digits
    in_names = len(numerals) > len(found.numerals) and len(digits) >= min(3, *live.lock_lengths)
    if in_names and not enquiries.ASKS_TO_HEAR.search(sentence.text):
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


def _closing_code(found: Findings, live: LiveMeanings) -> Intent | None:
    """A line that ends on a row of digits, just as many as the lock takes."""
    sentence, row = found.sentence, quantities.runs(found.sentence, found.numerals)[-1]
    closes = row[-1].end == len(sentence.words) and "".join(n.figures for n in row) == found.code
    if not closes or len(row) < 3 or names_a_person(sentence) or "or" in sentence.words:
        return None
    if negation.without_prohibitions(sentence) or sentence.at(row[0].start - 1) not in (
        BREAK,
        "so",
    ):
        return None
    return live.grammar.parse(["try", *(DIGITS[int(digit)] for digit in found.code or "")])


def _code_of_things(found: Findings, live: LiveMeanings) -> Intent | None:
    """As "the rum one" is four, where drawer four says rum."""
    sentence = found.sentence
    if _asks(sentence) or found.numerals or names_a_person(sentence):
        return None
    things = [thing.value for thing in live.numbered.find(sentence)]
    halves = live.numbered.within_words(sentence)
    halves = halves if halves[1:] or len(sentence.plain) <= SHORT_LINE else []
    readings = [halves, list(dict.fromkeys(halves)), list(dict.fromkeys(things))]
    if min(live.lock_lengths, default=0) == 1:
        readings = readings[1:]  # Any number of digits would fit, so a repeat proves nothing.
    digits = next((some for some in readings if len(some) in live.lock_lengths), [])
    if not digits:
        return None
    return live.grammar.parse(["try", *digits]) or live.grammar.parse(digits)


def _chosen_clue(found: Findings, live: LiveMeanings) -> Intent | None:
    """While the Keeper asks which, the last clue or token that is named."""
    named = [m for m in found.mentions if m.kind in ("clue", "detail") and m.value in live.offered]
    kept = [mention for mention in named if not mention.ruled_out]
    return live.grammar.parse(words_of(f"examine {kept[-1].value}")) if kept else None
