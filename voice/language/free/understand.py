"""Reads a line that the grammar does not know: by rules, and then by the meaning model."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from voice.language.free import negation, padding, typos
from voice.language.free.chatter import SURELY_TALK, amid_chatter
from voice.language.free.enquiries import count_asked, name_given, word_to_spell
from voice.language.free.in_hand import by_what_is_in_hand, move_by_its_thing
from voice.language.free.live import Findings, LiveMeanings, live_meanings
from voice.language.free.names import chosen
from voice.language.free.sentence import BREAK, Sentence
from voice.language.free.sentences import Reading, read_sentences
from voice.language.free.splitting import named_before, split
from voice.language.free.supply import SUPPLY
from voice.language.free.weighing import FAREWELL, Model, Request, likeliest_request
from voice.language.grammar import Grammar
from voice.language.meaning import Heard, Intent
from voice.language.words import DIGITS, NUMBER_WORDS, cardinal, words_of

MOST_WORDS = 45
USUAL_CODE = 3  # Digits.
_DATE = re.compile(
    r"\b(january|february|march|april|june|july|august|september|october|november|december"
    r"|may (?!i|we|be|as|it))"
)
# With one of these, a request ends a pause as well.
_GOES_ON = re.compile(
    r"\b((i'm|am|we're|are) (back|ready|done)|(carry|crack) on|continue|resume|unpause"
    r"|(i|we)('ve| have)? (got|have) it|where (were we|was i))\b|^(okay|ok|right),? (ready|got it)"
)
_URGES = re.compile(r"\bgo on\b|\btry (it|that)( then| now| please)?$")
_GIVE_A_CODE = ("code", "try_code", "correction")
ModelSource = Callable[[], Model | None]


def understand(
    line: str, grammar: Grammar, spoken: bool = False, source: ModelSource | None = None
) -> Heard:
    """What a line means."""
    read = cache(partial(_understand, grammar, spoken, source))
    if len(line.split()) > MOST_WORDS:
        return Heard("", "reject")
    files = grammar.grammar_context.files
    heard = read_sentences(line, read, spoken, "confirm" in files)
    intent = heard.intent
    if intent and intent.name == "quit" and "kiosk_visit" in files and _asks_and_stays(line):
        heard = replace(heard, verdict="confirm")  # A kiosk would not ask, and keeps nothing.
    if intent and intent.name not in ("pause", "continue") and _GOES_ON.search(line.lower()):
        return replace(heard, intent=replace(intent, when_paused="unpause"))
    return heard


def _asks_and_stays(line: str) -> bool:
    """A question and no farewell, as in "What's the time? I don't want to miss my bus"."""
    return bool(words_of(line.partition("?")[2])) and not FAREWELL.search(line.lower())


def _understand(grammar: Grammar, spoken: bool, source: ModelSource | None, line: str) -> Reading:
    """The model is asked for only if the rules are not enough."""
    sentence = Sentence.of(line, spoken)
    readable = 0 < len(sentence.plain) <= MOST_WORDS and not _is_garbled(sentence)
    if not (readable and grammar.grammar_context.in_conversation):
        return Reading(Heard("", "reject"))
    live = live_meanings(grammar)
    found = live.examine(sentence)
    if spoken and live.wants_codes and _is_a_stray_number(found, live):
        return Reading(Heard("", "reject", addressed=found.addressed), talk=1.0)
    if intent := _by_rules(found, live):
        intent = _as_an_answer(intent, found, live)
        return Reading(Heard(intent.text, "accept", intent, addressed=intent.addressed), 1.0)
    model = (source or SUPPLY.get)()
    if model and not spoken:
        sentence = typos.mended(sentence, model.is_english, grammar.vocabulary)
    read = cache(partial(_read, live, model))
    request, rest = split(sentence, live, read) or (amid_chatter(sentence, live, read), None)
    verdict = request.verdict
    if verdict == "reject" and (found.addressed or not spoken) and request.is_clear_unless_talk:
        verdict = "confirm"
    if request.intent is None or verdict == "reject":
        elsewhere = request.elsewhere.file if request.elsewhere else ""
        asks = "?" in line or sentence.is_a_question or found.addressed
        remark = model is not None and request.talk > SURELY_TALK and not asks
        missed = Heard("", "reject", addressed=found.addressed, elsewhere=elsewhere)
        return Reading(
            replace(missed, is_a_remark=remark and len(sentence.plain) > 3), talk=request.talk
        )
    intent = word_to_spell(found, live, name_given(found, request.intent))
    intent = _as_an_answer(count_asked(found, intent), found, live)
    then = rest.text if rest else ""
    if not rest and verdict == "accept" and (earlier := named_before(intent, found, live)):
        intent, then = earlier, intent.text
    intent = replace(intent, addressed=found.addressed)
    heard = Heard(intent.text, verdict, intent, addressed=found.addressed, then=then)
    return Reading(heard, request.chance, request.talk)


def _as_an_answer(intent: Intent, found: Findings, live: LiveMeanings) -> Intent:
    """To a code that was read back, "okay, try it" is a yes. "Yes, four seven two" may be.

    "Yes, there are three of us" agrees to what was offered, and also says who plays.
    """
    agrees = negation.opening_answer(found.sentence) == "yes"
    if agrees and intent.name == "table" and "confirm" in live.files:
        return replace(intent, slots=(*intent.slots, ("agreed", "yes")))
    code = intent.get("code") if "library_correction" in live.files else None
    if code and agrees and intent.name in _GIVE_A_CODE:
        again = live.grammar.parse(["no", *(DIGITS[int(digit)] for digit in code)]) or intent
        return replace(again, slots=(*again.slots, ("agreed", "yes")), costly=True)
    urges = intent.name == "try" and not intent.slots and _URGES.search(found.sentence.text)
    yes = live.grammar.parse(["yes"]) if urges and "library_correction" in live.files else None
    return replace(yes, addressed=found.addressed) if yes else intent


def _read(live: LiveMeanings, model: Model | None, sentence: Sentence) -> Request:
    found = live.examine(sentence)
    if intent := _by_rules(found, live):
        return Request.by_rule(intent, live)
    if sentence.trails_off:
        return Request()
    request = likeliest_request(found, live, model) if model else Request()
    intent = by_what_is_in_hand(found, live, request)
    if (intent is None or intent.name == "item") and (
        move := move_by_its_thing(found, live, request)
    ):
        return move
    if intent:
        return Request.by_rule(intent, live)
    if request.verdict != "accept" and (intent := _opening_answer(found, live)):
        return Request.by_rule(intent, live)
    return request


def _opening_answer(found: Findings, live: LiveMeanings) -> Intent | None:
    """A full yes or no, such as "yes, go on then", that only a reason follows."""
    sentence = found.sentence
    answer = negation.opening_answer(sentence)
    if (
        not answer
        or found.numerals
        or sentence.capitalised
        or {"but", "wait"} & set(sentence.words)
    ):
        return None
    fronts = (sentence.words[:end] for end, word in enumerate(sentence.words) if word == BREAK)
    said = (sentence.with_words(front).plain for front in fronts)
    intents = (live.grammar.parse(words) for words in said if len(words) > 2)
    return next((intent for intent in intents if intent and intent.name == answer), None)


def _is_garbled(sentence: Sentence) -> bool:
    """Whether most of it could not be English words."""
    odd = [
        w for w in sentence.plain if not w.isascii() or len(w) > 16 or not set(w) & set("aeiouy")
    ]
    return len(odd) > len(sentence.plain) / 2 and sentence.plain != ["brb"]


def _is_a_stray_number(found: Findings, live: LiveMeanings) -> bool:
    """Dates and prices fill a room's talk. Figures alone are a code only if they fit a lock.

    That is the lock whose code has been asked for, or the one that is in hand with its clue.
    """
    words = set(found.sentence.plain)
    lengths = live.lock_lengths or [USUAL_CODE] * ("library_code" in live.files)
    if not found.numerals or found.addressed:
        return False
    figures = sum(len(numeral.figures) for numeral in found.numerals)
    return bool(_DATE.search(found.sentence.text)) or (
        words <= NUMBER_WORDS | {"of", "and", "point"} and figures not in lengths
    )


def _by_rules(found: Findings, live: LiveMeanings) -> Intent | None:
    offered = _offered(found, live)
    # "Four, five" and "two and two" must not become something by losing a word.
    forms = offered if found.numerals and offered is not None else padding.unpadded(found.sentence)
    parsed = (
        parser.parse(words)
        for words in dict.fromkeys(map(tuple, forms))
        for parser in (live.grammar, live.questions)
        if parser.vocabulary.issuperset(words)
    )
    intent = next(filter(None, parsed), None)
    return replace(intent, addressed=found.addressed) if intent else None


def _offered(found: Findings, live: LiveMeanings) -> list[list[str]] | None:
    """Plain wordings for a line that only puts forward a number or a code. None for any other."""
    players = found.named("player")
    spans = [(n.start, n.end) for n in found.numerals] + [(p.start, p.end) for p in players]
    if not padding.only_offers(found.sentence, spans):
        return None
    if live.wants_codes and found.code and len(found.code) > 1:
        digits = [DIGITS[int(figure)] for figure in found.code]
        return [digits, ["try", *digits]]
    if found.number is None:
        return []
    player = chosen(found.sentence, players).value.split() if players else []
    return [[*player, *cardinal(int(found.number))]]
