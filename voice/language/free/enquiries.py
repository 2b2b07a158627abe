"""Finds what a player asks about: a thing, a person, an idea, or a name."""

import re
from dataclasses import replace

from voice.language.free.live import Findings, LiveMeanings
from voice.language.free.sentence import BREAK
from voice.language.meaning import Intent
from voice.language.words import words_of

# What the classifier makes of a line when it does not know the name in it.
VAGUE = frozenset(
    ("reread", "again", "repeat", "search", "why", "next_part", "quieter", "story", "length")
)
_ASKS_WHAT_WAS_SAID = re.compile(r"\b(what'd|(what|which|how many)( \w+)? (did|was|were))\b")
ASKS_TO_HEAR = re.compile(
    r"^and\b|\b(what|what's|what'd|which|whichever|who|who's|where|where's|how|hear|read|again"
    r"|remind|repeat|say|play|sing|tell|listen|whisper)\b"
)
_NO_NAME = frozenset(("falcon", "keeper", "miss", "mister", "mr", "mrs", "aunt", "uncle"))
_OF_A_ROAD = re.compile(r"\b(roads?|signs?|route|path|trail|follow|walk|(book)?plates?)\b")
_LIKEWISE = re.compile(r"\b(same|now|and|next|what about|how about|missed)\b")
_CHECKS_AN_IDEA = re.compile(
    r"(^|, )((so|oh|wait|okay|and) )*((is|are|does) (?!there|you|any)\w+"
    r"|(do|should) (i|we) (have to|need to|just|count|add|understand))\b"
    r"|\b(right track|is it|warm)$"
)


def about_a_person(found: Findings, live: LiveMeanings, taken: str) -> Intent | None:
    """Somebody's road, or the last question put again about somebody else."""
    may_be = taken in ("", "who", "people", "plates", "follow_person", "person_too", *VAGUE)
    if not (may_be and found.named("person")) or len(found.numerals) > 2:
        return None
    text, person = found.sentence.text, found.named("person")[-1]
    owns = found.sentence.words[person.end - 1].endswith("'s")
    if _OF_A_ROAD.search(text) or (owns and found.sentence.at(person.end) == BREAK):
        return live.grammar.parse(words_of(f"follow {person.value}"))
    asks_who = re.search(r"\b(who|who's|story|tell|happened|became)\b", text)
    if _LIKEWISE.search(text) and not asks_who:
        return live.grammar.parse(words_of(f"and {person.value}"))
    return None


def name_given(found: Findings, intent: Intent) -> Intent:
    """The wish for another name, with that name if it is there with its capital."""
    names = [word for word in found.sentence.plain if word in found.sentence.capitalised - _NO_NAME]
    renames = intent.name == "rename" and names
    return replace(intent, slots=(("name", names[-1]),)) if renames else intent


def about_a_thing(found: Findings, live: LiveMeanings, taken: str, sure: bool) -> Intent | None:
    """`taken` is the classifier's intent, if it has one, and `sure` tells how firmly."""
    if taken == "wish" and _ASKS_WHAT_WAS_SAID.search(found.sentence.text):
        taken = ""
    by_alias = taken == "examine" and names_a_shelf_only_by_alias(found)
    vague = taken in ("", *VAGUE) or (taken == "notes" and not sure)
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
    if not ASKS_TO_HEAR.search(found.sentence.text):
        return None
    if named_outright and {"shelf", "clue", "whole", "all"}.intersection(found.sentence.words):
        return None
    hints = live.keywords.find(found.sentence)
    places = [mention for mention in hints if mention.end - mention.start > 1]
    named = found.named("item") or places or ([] if named_outright else hints)
    asking = [m for m in (*named, *hints) if BREAK not in found.sentence.words[m.end :]]
    named = [m for m in named if m in asking] or (asking if named else []) or named
    longest = max(named, key=lambda m: (m.end - m.start, m.start), default=None)
    return live.grammar.parse(words_of(f"read {longest.value}")) if longest else None
