"""Two requests in one breath."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from voice.language.free.example_files import Sense, area_of
from voice.language.free.live import Findings, LiveMeanings
from voice.language.free.opposites import OPPOSITE, pole_asked_for
from voice.language.free.sentence import BREAK, Sentence
from voice.language.free.weighing import Request
from voice.language.meaning import Intent
from voice.language.words import DIGITS, NUMBER_WORDS, words_of

SURE_OF_A_HALF = 0.6
MOST_CUTS = 3
LONGEST_NAME = 3  # Words, with its article. More is a remark.
CLAUSES = re.compile(r",| and | but | so ")
_JOINS = frozenset(("and", "then", "also", "afterwards", "but"))
_AFTER_THAT = re.compile(r"\b(and|,) after that\b")
_OPENS_A_RIDER = frozenset(("for", "with", "on", "a", "more", "only", *OPPOSITE))
_CORRECTS = frozenset(("no", "not", "sorry", "actually", "instead", "mean", "or"))
# People say these on the way to another request: "hang on, what keys have I got?".
PREAMBLES = frozenset(("help", "attention", "courtesy", "yes", "no", "cancel", "hush", "continue"))
_READINGS = frozenset(("examine", "name", "reread", "item", "handle"))
_ASKED_IN_TWOS = ("room", "item", "person")
_LEAVES = frozenset(("quit", "home", "pause"))
_EXCLUSIVE = (
    {"alone", "join"},
    {"examine", "any_shelf"},
    {"level", "strength"},
    {"another", "effort"},
    {"nudge", "quieter"},
    {"speed", "faster"},
    {"speed", "slower"},
)
_SUBJECTS = ("volume", "mode", "ordinal", "person", "topic")
_DONE_IN_TWOS = ("nudge", "mode", "note_digit", "follow_person", "question")

Read = Callable[[Sentence], Request]


def split(sentence: Sentence, live: LiveMeanings, read: Read) -> tuple[Request, Sentence] | None:
    """The request to do first, and the words of the other.

    They keep their order, but a rider such as "a bit slower" comes first, so that it holds for the
    other. The later one may belong to the scene that the earlier one opens.
    """
    whole = read(sentence).intent
    plain = sentence.with_words(_AFTER_THAT.sub("and then", " ".join(sentence.words)).split())
    if whole and _is_indivisible(whole, sentence, live):
        return None
    moving = whole and whole.name == "handle" and _CORRECTS.isdisjoint(sentence.words)
    if moving and (moves := _first_of_moves(plain, read)):
        return moves
    loose = live.sets_up or (whole and whole.name == "settings")
    cuts = (cut for cut in _cuts(plain) if cut[2] or loose or _asks_for_a_pole(cut[1]))
    for front, back, joined in islice(cuts, MOST_CUTS):
        second = read(back)
        later = second.sense if is_sure(second) else second.elsewhere
        if (
            later is None
            or "because" in back.words[:1]
            or later.intent in PREAMBLES
            or (front.text.endswith("go back") and later.intent in _READINGS)
            or not (joined or _rides(later, back, live))
        ):
            continue
        first = read(front)
        if _is_a_yes_and_more(first, second, sentence, live):
            return first, back
        counts_on = NUMBER_WORDS.intersection(back.words) and _is_working(first)
        if (
            counts_on
            or not (first.intent and _stands_alone(first, front, joined))
            or "can't" in front.words
        ):
            continue
        if later.intent in _LEAVES and first.intent.name in ("draw", "another", "rematch"):
            return first, back.with_words([])  # "One more, and then we'll stop" is not yet a stop.
        if later != second.sense:
            filled = dict(first.intent.slots) | dict(whole.slots if whole else ())
            opens_it = first.intent.name in ("play", "home") and area_of(later.file) != "kiosk"
            if opens_it and later.intent not in filled:
                return first, back
        elif _is_a_list(first, second) or _differ(first, second, whole, live):
            setting_first = live.section(later).rider and not live.section(first.sense).rider
            return (second, front) if setting_first else (first, back)
    return None


def _is_indivisible(whole: Intent, sentence: Sentence, live: LiveMeanings) -> bool:
    """A claim or a clue's choice with its reasons, or things that stand for a code's digits."""
    of_things = len(whole.get("code") or "") > 2 and set(DIGITS).isdisjoint(sentence.words)
    a_choice = whole.name == "examine" and whole.get("clue") in live.offered
    return (whole.answer and whole.costly) or of_things or a_choice


def _first_of_moves(sentence: Sentence, read: Read) -> tuple[Request, Sentence] | None:
    """In "weigh the cat, the owl and the whale", the one verb serves each thing in turn."""
    for front, back, _ in sorted(_cuts(sentence), key=lambda cut: len(cut[0].words)):
        first, named = read(front), CLAUSES.split(back.text)[0].split()
        if first.intent and first.intent.name == "handle" and len(named) <= LONGEST_NAME:
            rest = back.with_words([first.intent.text.split()[0], *back.words])
            second = read(rest).intent
            if second and second.name == "handle" and second.text != first.intent.text:
                return first, rest
    return None


def named_before(intent: Intent, found: Findings, live: LiveMeanings) -> Intent | None:
    """The same question about an earlier name, as in "what's in the attic and the igloo?"."""
    kind = next((slot for slot, _ in intent.slots if slot in _ASKED_IN_TWOS), "")
    named = found.named(kind)
    if len(named) != 2 or named[0].value == named[1].value or intent[kind] != named[1].value:
        return None
    between = set(found.sentence.words[named[0].end : named[1].start])
    if "and" not in between or between & _CORRECTS or intent.name in ("ways", "why"):
        return None
    wording = intent.text.lower().replace(named[1].value.lower(), named[0].value)
    return live.grammar.parse(words_of(wording))


def _is_a_yes_and_more(
    first: Request, second: Request, whole: Sentence, live: LiveMeanings
) -> bool:
    """As in "yes, and then the scales" or "yes, but slower". "Go on and try it" is only a yes."""
    agrees = first.sense.intent == "yes" and is_sure(first)
    follows = re.search(r"\b(and then|after that|afterwards)\b", whole.text)
    rides = second.sense.intent in OPPOSITE and _asks_for_a_pole(whole)
    rides |= second.sense.intent == "question" and "labyrinth_lesson" in live.files
    return bool(
        agrees and (follows or rides) and is_sure(second) and "try" not in second.sense.intent
    )


def _is_working(first: Request) -> bool:
    """Before another number, a claim or a stray fact is only a step of the sum."""
    intent = first.intent
    return bool(intent and ((intent.answer and intent.costly) or intent.name == "wish"))


def _stands_alone(first: Request, words: Sentence, joined: bool) -> bool:
    name = first.sense.intent
    if name in OPPOSITE and not pole_asked_for(words, name):
        return False  # "That must be the heavy sound" asks for no change of volume.
    if not joined and name in ("question", "wish"):
        return False  # "Gentle is for babies, make them tougher" asks nothing about gentle rules.
    return (
        is_sure(first)
        and name not in (*PREAMBLES, "quit", "any_shelf")
        and (joined or name != "pause")
    )


def _asks_for_a_pole(words: Sentence) -> bool:
    return any(pole_asked_for(words, pole, outright=True) for pole in ("faster", "louder"))


def _rides(sense: Sense, words: Sentence, live: LiveMeanings) -> bool:
    """A reason, such as "the kids were yelling", is no further request. Nor is a bare "for us"."""
    if sense.intent in OPPOSITE:
        return pole_asked_for(words, sense.intent, outright=True) is not None
    return (live.section(sense).rider or sense.intent in ("settings", "start")) and words.plain[
        -1
    ] not in (
        "me",
        "us",
    )


def _is_a_list(first: Request, second: Request) -> bool:
    """Whether both read something out, as in "read the shelf and then the clue"."""
    one, other = first.intent, second.intent
    return bool(one and other and one.text != other.text and {one.name, other.name} <= _READINGS)


def is_sure(request: Request) -> bool:
    return request.verdict == "accept" and request.chance >= SURE_OF_A_HALF


def _differ(first: Request, second: Request, whole: Intent | None, live: LiveMeanings) -> bool:
    """Not if they say one thing twice, or if it takes both to give a code or fill a slot."""
    one, other = first.intent, second.intent
    assert one and other
    if whole and whole.name == one.name == "play" and len(whole.slots) > len(one.slots):
        return False
    if one.name == other.name and one.name in _DONE_IN_TWOS and not (whole and whole.get("code")):
        about = [{pair for pair in it.slots if pair[0] in _SUBJECTS} for it in (one, other)]
        return about[0] != about[1]
    if other.name in (one.name, OPPOSITE.get(one.name)) or {one.name, other.name} in _EXCLUSIVE:
        return False
    if (
        whole
        and whole.text not in (one.text, other.text)
        and (whole.name == one.name or whole.get("code"))
    ):
        return False
    return not live.are_akin(first.sense, second.sense)


def _cuts(sentence: Sentence) -> Iterator[tuple[Sentence, Sentence, bool]]:
    """The halves, and whether "and" or "then" joins them. The likeliest cuts come first."""
    words = sentence.words
    for marks in (_JOINS, {BREAK}, _OPENS_A_RIDER):
        for place, word in enumerate(words):
            if word not in marks or sentence.at(place - 1) in _JOINS:
                continue
            if sentence.at(place - 1) == "hundred":
                continue
            if word == "also" and sentence.at(place - 1) != BREAK:
                continue
            if "because" in sentence.clause_before(place) + sentence.at(place + 1):
                continue
            rest = place
            while sentence.at(rest) in (*_JOINS, BREAK) and rest < len(words):
                rest += 1
            front, back = sentence.with_words(words[:place]), sentence.with_words(words[rest:])
            twice = word == BREAK and rest > place + 1
            if front.words and back.words and back.words[0] not in _CORRECTS and not twice:
                yield front, back, marks is _JOINS
