"""Opposites, which sentence vectors confuse: "too fast" asks for slower, and "faster" doesn't."""

import re
from dataclasses import dataclass

from voice.language.free.sentence import Sentence

_COMPLAINT = re.compile(
    r"\b(too|so|very|really|bit|little|awfully|terribly|rather|quite|that|this|you're|it's|that's"
    r"|you are|is|are|you (talk|speak|read|go|sound)|talking|speaking|going|reading)( \w+)?$"
)
_PLEA = re.compile(
    r"(\b(more|nice and|be|(can|could|would|will) you( \w+)+|(please|kindly) \w+)"
    r"|(^|\b(please|kindly|but|and) )(speak|talk|read|go)(?!.* too)( \w+){0,3})$"
)
_NEGATED = re.compile(r"\b(don't|do not|not|no need to|stop|less|never)( \w+){0,3}$")
_REGRETS = re.compile(r"\b(didn't|did not|never) (meant?|want(ed)?|ask(ed)?|say|said)[^,]*$")
_OF_SPEECH = re.compile(r"\b(you|you're|your|speak\w*|talk\w*|read\w*|voice|speech|speed|volume)\b")
_OF_ANOTHER = re.compile(
    r"\b(these|those|they|they're|he|he's|she|she's|rivals?|bramble|flint)\b[^,]*"
    r" (slow|fast|quick)\b|\b(the|a|that) (slow|fast|quick|loud|quiet) (?!down|speed|pace)\w+"
)


@dataclass(frozen=True)
class _Pole:
    """`asks` is a pattern of words that ask for this pole. `quality` describes being there."""

    name: str
    asks: str
    quality: str


_AXES = (
    (
        _Pole(
            "faster",
            r"faster|quicker|hurry|quicken|(speed|pace|rate|tempo)( \w+){0,2} up"
            r"|(up|raise|increase|more|boost)( the| your)?( \w+)? (speed|pace|rate|tempo)",
            "fast|quick|quickly|rapid|rapidly|speedy",
        ),
        _Pole(
            "slower",
            r"slower|slow( \w+){0,2} down|(speed|pace|rate|tempo)( \w+)? (down|back)"
            r"|(drop|lower|reduce|decrease|less|ease off)( the| your)?( \w+)? (speed|pace|rate)",
            "slow|slowly|sluggish",
        ),
    ),
    (
        _Pole(
            "louder",
            r"louder|(speak|talk|turn|volume|crank|pump|sound|voice|put|bump)( \w+){0,2} up"
            r"|(raise|increase|more|boost)( the| your)? (volume|voice|sound)"
            r"|(can't|cannot|barely|hardly)( \w+)? hear (you|a|it)",
            "loud|loudly|noisy|shout|shouting|yell|yelling",
        ),
        _Pole(
            "quieter",
            r"quieter|softer|(keep|turn|volume|tone|sound|voice|bring|pipe)( \w+){0,2} down"
            r"|(drop|lower|reduce|decrease|less)( the| your)? (volume|voice|sound)",
            "quiet|quietly|soft|softly|faint|whisper|whispering",
        ),
    ),
    (
        _Pole(
            "more_talk", r"(say|talk|explain) more|more (detail|words)", "chatty|wordy|talkative"
        ),
        _Pole("less_talk", r"(say|talk) less|fewer|shorter|briefer", "brief|terse|concise"),
    ),
    (
        _Pole(
            "harder",
            r"harder|tougher|stronger|smarter|sharper|keener|toughen|better"
            r"|best|(hard|tough|strong)est|stop going easy",
            "hard|tough|good|fast|strong|sharp|clever|smart|quick",
        ),
        _Pole("easier", r"easier|weaker|gentler|simpler", "easy|weak|slow|simple"),
    ),
)
OPPOSITE = {a.name: b.name for axis in _AXES for a, b in (axis, axis[::-1])}


def pole_asked_for(sentence: Sentence, either: str, outright: bool = False) -> str | None:
    """Which of a pole and its opposite the words ask for, if they say. The last request counts.

    A complaint counts too, unless the request must be `outright`.
    """
    axis = next(axis for axis in _AXES if either in (axis[0].name, axis[1].name))
    text = " ".join(sentence.words)
    signs: list[tuple[bool, int, str]] = []
    for pole in axis:
        for found in re.finditer(rf"\b({pole.asks})\b", text):
            if _REGRETS.search(text[: found.start()]):
                signs.append((True, found.start(), OPPOSITE[pole.name]))
            elif not re.search(r"\b(not|don't( \w+)?( any)?) $", text[: found.start()]):
                signs.append((True, found.start(), pole.name))
        for found in re.finditer(rf"\b({pole.quality})\b", text):
            before = text[: found.start()].rpartition(",")[2].strip()
            unwanted = _NEGATED.search(before) or (
                _COMPLAINT.search(before) and not _PLEA.search(before)
            )
            lacking = text[found.end() :].startswith(" enough")
            name = OPPOSITE[pole.name] if unwanted and not lacking else pole.name
            if not outright or before.endswith(("more", "not so", "not too", "less")):
                signs.append((False, found.start(), name))
    return max(signs)[2] if signs else None


def describes_something_else(sentence: Sentence) -> bool:
    """As "the slow echo" and "they're so slow" do, which say nothing of the Keeper's speech."""
    return bool(_OF_ANOTHER.search(sentence.text)) and not _OF_SPEECH.search(sentence.text)
