"""Negation: "don't give me a hint" is no request for one, and "yes, I mean no" is no yes."""

import re

from voice.language.free.sentence import BREAK, Sentence

_FORBIDS = re.compile(
    r"\b((don't|do not|never|needn't|mustn't|shouldn't|won't)"
    r"(?! (you )?(know|get|understand|follow|see|remember|mind|think|care|have a clue|worry|hear"
    r"|count(?! (it|that|me|the))|have to pay"
    r"|have (any|a key)|played|done|tried|recall|like|really (know|get|understand)|quite|even)\b)"
    r"|no need|let's not|rather not|refuse to|(nobody|no one) (say|pass|give|quit|ask|try|shout)"
    r"|(i'm|we're|am|are) not(?= (gonna|ready|\w+ing)\b)(?! (getting|following|hearing)))\b"
)
_ENDS_A_CLAUSE = frozenset((BREAK, "but", "just", "only", "so"))
_DENIES = r"\b(no|not|without|stop|skip)( (a|an|the|any|another|more|to))* "

_AGREES = (
    r"yes|okay|sure|why not|go ahead|go on|go for it|no problem|no doubt|no harm|no worries"
    r"|not bad|nothing to lose|can't hurt|that's right|that's it|do it|try it|correct|no reason not"
    r"|don't see why not|no (changes|mistakes?|point waiting)"
)
_REFUSES = (
    r"(not|don't|do not|never|isn't|wouldn't)( \w+){0,2} (sure|right|correct|okay|yes|it)"
    r"|no|not|don't|wrong|cancel|never"
)
# "I've never played" gives a reason, and refuses nothing.
_ANSWER = re.compile(rf"\b(?:({_AGREES})|(?<!'ve )(?<!have )(?:{_REFUSES}))\b")
_ABOUT_SOMETHING_ELSE = re.compile(
    r"\b((my|our) (?!answer|code|guess)\w+('s not| is not| isn't| are not)"
    r"|not too|never (played|done|tried))\b"
)


def without_prohibitions(sentence: Sentence) -> Sentence | None:
    """What is left when each clause that forbids something is struck out. None if none does."""
    kept: list[str] = []
    striking = struck = False
    for place, word in enumerate(sentence.words):
        striking = striking and word not in _ENDS_A_CLAUSE
        if _FORBIDS.match(" ".join(sentence.words[place:])) and not striking:
            striking = struck = True
            if kept[-1:] in (["i"], ["we"]):
                kept.pop()
        if not striking:
            kept.append(word)
    return sentence.with_words(kept) if struck else None


def denies(sentence: Sentence, word: str) -> bool:
    """Whether the word comes only as in "no hints" or "not the menu"."""
    text, stem = " ".join(sentence.words), re.escape(word)
    denied = len(re.findall(rf"(?<!why ){_DENIES}{stem}(s|ing)?\b", text))
    return 0 < denied == len(re.findall(rf"\b{stem}(s|ing)?\b", text))


def opening_answer(sentence: Sentence) -> str | None:
    """The "yes" or "no" that it begins with, if it does not go back on it."""
    first = next((word for word in sentence.plain if word not in ("oh", "well")), "")
    if (
        first in ("yes", "sure") or sentence.words[:3] == ("why", "not", BREAK)
    ) and last_word_agrees(sentence):
        return "yes"
    return "no" if first == "no" and not last_word_agrees(sentence) else None


def last_word_agrees(sentence: Sentence) -> bool | None:
    """Whether the last sign of a yes or a no is a yes. None if there is no sign."""
    signs = list(_ANSWER.finditer(_ABOUT_SOMETHING_ELSE.sub("", " ".join(sentence.words))))
    return bool(signs[-1][1]) if signs else None
