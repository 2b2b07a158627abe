"""Finds what a player asks about: a thing, a person, an idea, or a name."""

import re
from dataclasses import replace

from voice.language.free.live import Findings, LiveMeanings
from voice.language.free.sentence import BREAK
from voice.language.meaning import Intent
from voice.language.words import NUMBER_WORDS, words_of

# What the classifier makes of a line when it does not know the name in it.
VAGUE = frozenset(
    ("reread", "again", "repeat", "search", "why", "next_part", "quieter", "story", "length")
)
_ASKS_WHAT_WAS_SAID = re.compile(r"\b(what'd|(what|which|how many)( \w+)? (did|was|were))\b")
ASKS_TO_HEAR = re.compile(
    r"^and\b|\b(what|what's|what'd|which|whichever|who|who's|where|where's|how|hear|read|again"
    r"|remind|repeat|say|play|sing|tell|listen|whisper)\b"
)
_OPENS_AN_ASK = frozenset(
    ("what", "what's", "what'd", "which", "who", "who's", "where", "how", "read", "hear", "play")
) | {"remind", "repeat"}
_ASKS_A_MEANING = re.compile(r"\bwhat('s| is| the \w+ is) an? \w+( \w+)?(,|$)")
_ASKS_A_COUNT = re.compile(r"\b(how many|what number)\b(?!.*\b(was|were|did)\b)")
_POINTS = re.compile(r"no, (i mean |i meant |it's )?(the|his|her) ")
_SPELL = re.compile(r"\b(?:spell|write) (me |out |the word )?(?!the\b|that\b|what\b|this\b)(\w+)")
_NO_NAME = frozenset(("falcon", "keeper", "miss", "mister", "mr", "mrs", "aunt", "uncle"))
_DISOWNS = frozenset(("not", "of", "than", "from"))
_OF_A_ROAD = re.compile(r"\b(roads?|signs?|route|path|trail|follow|walk|(book)?plates?)\b")
_LIKEWISE = re.compile(r"\b(same|now|and|next|what about|how about|missed)\b")
_CHECKS_AN_IDEA = re.compile(
    r"(^|, )((so|oh|wait|okay|and) )*((is|are|does) (?!there|you|any|some)\w+"
    r"|(do|should) (i|we) (have to|need to|just|count|add|understand))\b"
    r"|\b(right track|is it|warm)$"
)


def about_a_person(found: Findings, live: LiveMeanings, taken: str) -> Intent | None:
    """Somebody's road, or the last question put again about somebody else."""
    may_be = taken in ("", "who", "people", "plates", "follow_person", "person_too", *VAGUE)
    if not (may_be and found.named("person")) or len(found.numerals) > 2:
        return None
    text, person = found.sentence.text, found.named("person")[-1]
    if any(shelf.value in text for shelf in found.named("shelf")):
        return None
    if live.action(found.sentence) or (
        taken == "plates" and re.search(r"\ball (the|of|my)\b", text)
    ):
        return None
    if len({mention.value for mention in found.named("person")}) > 2 and live.lock_lengths:
        return live.grammar.parse(words_of("follow the others"))
    owns = found.sentence.words[person.end - 1].endswith("'s")
    if _OF_A_ROAD.search(text) or (owns and found.sentence.at(person.end) == BREAK):
        return live.grammar.parse(words_of(f"follow {person.value}"))
    asks_who = re.search(r"\b(who|who's|story|tell|happened|became)\b", text)
    if _LIKEWISE.search(text) and not asks_who:
        return live.grammar.parse(words_of(f"and {person.value}"))
    return None


def name_given(found: Findings, intent: Intent) -> Intent:
    """The wish for another name, with that name if it is there with its capital."""
    sentence = found.sentence
    names = [
        word
        for place, word in enumerate(sentence.words)
        if word in sentence.capitalised - _NO_NAME and sentence.at(place - 1) not in _DISOWNS
    ]
    renames = intent.name == "rename" and names
    return replace(intent, slots=(("name", names[-1]),)) if renames else intent


def count_asked(found: Findings, intent: Intent) -> Intent:
    """The wish to look up "how many", with its words, since the Keeper may know the answer."""
    sentence = found.sentence
    if intent.get("topic") != "look something up" or not _ASKS_A_COUNT.search(sentence.text):
        return intent
    return replace(intent, slots=(*intent.slots, ("count_of", " ".join(sentence.plain))))


def word_to_spell(found: Findings, live: LiveMeanings, intent: Intent) -> Intent:
    """The word that follows "spell", or else a thing that is pointed to, or the last rare word."""
    if intent.name != "spell":
        return intent
    word, things = _spelt_word(found), found.named("item")
    if not word and things and (thing := live.grammar.parse(words_of(f"read {things[0].value}"))):
        return replace(thing, slots=(*thing.slots, ("spelt", "yes")))
    rare = [m.value for m in found.named("word") if m.value not in live.commands | NUMBER_WORDS]
    return live.grammar.parse(["spell", *([word] if word else rare[-1:])]) or intent


def _spelt_word(found: Findings) -> str:
    asked = _SPELL.search(found.sentence.text)
    known = asked and any(mention.value == asked[2] for mention in found.named("word"))
    return asked[2] if asked and known else ""


def about_a_thing(found: Findings, live: LiveMeanings, taken: str, sure: bool) -> Intent | None:
    """`taken` is the classifier's intent, if it has one, and `sure` tells how firmly."""
    if _ASKS_A_MEANING.search(found.sentence.text):
        return None
    if taken == "wish" and _ASKS_WHAT_WAS_SAID.search(found.sentence.text):
        taken = ""
    by_alias = taken == "examine" and names_a_shelf_only_by_alias(found)
    vague = taken in ("", *VAGUE) or (taken in ("notes", "where", "time") and not sure)
    if taken in ("time", "people") and "time" not in found.sentence.words:
        vague |= bool(found.named("item"))  # A clock among the things is not the visit's clock.
    return _thing(found, live, bool(taken)) if by_alias or vague else None


def about_the_deal(found: Findings, live: LiveMeanings, taken: str) -> Intent | None:
    """The deal's odd name, which the Keeper has just told."""
    puzzled = found.named("deal_word") and taken in ("", "question", "wish", *VAGUE)
    return live.questions.parse(words_of("what is a deal's name")) if puzzled else None


def about_an_idea(found: Findings, live: LiveMeanings) -> Intent | None:
    """As in "is it the number of legs?", with a lock in hand."""
    asks = live.lock_lengths and _CHECKS_AN_IDEA.search(found.sentence.text)
    return live.questions.parse(words_of("is my idea right")) if asks else None


def names_a_shelf_only_by_alias(found: Findings) -> bool:
    """As "the knocks" names the plumbing, though the lock in hand may have knocks too."""
    shelves = found.named("shelf")
    return bool(shelves) and all(shelf.value not in found.sentence.text for shelf in shelves)


def _thing(found: Findings, live: LiveMeanings, named_outright: bool) -> Intent | None:
    """A thing that is asked about by its name, its place in a list, or a word of its own."""
    sentence = found.sentence
    if not (ASKS_TO_HEAR.search(sentence.text) or _POINTS.match(sentence.text)):
        return None
    if named_outright and {"shelf", "clue", "whole", "all"}.intersection(sentence.words):
        return None
    hints = live.keywords.find(sentence)
    places = [mention for mention in hints if mention.end - mention.start > 1]
    named = found.named("item") or places or hints
    opens = max((at for at, word in enumerate(sentence.words) if word in _OPENS_AN_ASK), default=0)
    asked = sentence.clause_from(opens).split()
    asking = [m for m in (*named, *hints) if opens <= m.start < opens + len(asked)]
    named = [m for m in named if m in asking] or (asking if named else []) or named
    things = [m for m in named if not m.value.startswith("the ")] or named
    best = max(things, key=lambda m: (m.end - m.start, m.start), default=None)
    if best is None:
        return None
    beside = best.kind == "keyword" and {"after", "before"}.intersection(asked)
    return live.grammar.parse(words_of(f"read {'the shelf' if beside else best.value}"))
