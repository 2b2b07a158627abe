"""A line of several sentences: which of them ask for something, and which are only remarks."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from voice.language.free import negation
from voice.language.free.sentence import Sentence
from voice.language.meaning import Heard
from voice.language.words import NUMBER_WORDS, words_of

MOST_SENTENCES = 4
SURE_OF_A_SENTENCE = 0.8
_END = re.compile(r"(?<=[.!?])(?<!\.\.)(?<!\bMr\.)(?<!\bMrs\.)\s+")
_SHUTS_OUT = (NUMBER_WORDS - {"oh"}) | {"no", "not", "don't", "wait", "actually"}
_TAKES_BACK = re.compile(r"\b(no|not|wait|actually|instead|mean|sorry|or)\b")
_REMARK = re.compile(
    r"((oh|so|well|okay|right|now|and|but|yes|sneaky|oops|i see),? )*(i (?!want|need a|would)\w+"
    r"|i've|i'm|we're|you (?!can (go|start))\w+|he|she|it|it's|that|that's|they|there's|(at )?my"
    r"|(the )?(?!what|who|where|how|which|let)(\w+ ){0,2}\w+('s| is| was| are))\b"
)
_IN_PASSING = ("courtesy", "attention", "help", "continue", "cancel", "hush", "yes", "no")
# As a first sentence, these only lead up to the request.
_LEAD_UP = ("pause", "repeat", "which", "any_shelf", "name", "person_too", "question", "wish")


class Reading(NamedTuple):
    heard: Heard
    chance: float = 0.0

    @property
    def name(self) -> str:
        """The intent's name, if it is accepted."""
        return self.heard.meaning.name if self.heard.verdict == "accept" else ""

    @property
    def is_a_sure_request(self) -> bool:
        return self.name not in ("", *_IN_PASSING) and self.chance >= SURE_OF_A_SENTENCE

    @property
    def has_figures(self) -> bool:
        return bool(self.name) and any(value.isdecimal() for _, value in self.heard.meaning.slots)


Read = Callable[[str], Reading]


def read_sentences(line: str, read: Read, spoken: bool) -> Heard:
    """What the line means as a whole, unless one or two of its sentences say it more plainly."""
    whole = read(line)
    sentences = [text for text in _END.split(line) if words_of(text)][-MOST_SENTENCES:]
    if len(sentences) < 2:
        return whole.heard
    found = _yes_among(sentences, whole, read, spoken)
    if not found and whole.name:
        found = _ending_on_a_request(sentences, whole, read)
    elif not found:
        found = _only_request(sentences, read, spoken)
    return replace(found, addressed=whole.heard.addressed) if found else whole.heard


def _yes_among(sentences: list[str], whole: Reading, read: Read, spoken: bool) -> Heard | None:
    """A sentence that is a plain yes, amid greetings and reasons."""
    if (spoken and not whole.heard.addressed) or whole.has_figures:
        return None
    for place, text in enumerate(sentences):
        rest = " ".join(sentences[place + 1 :])
        if not negation.opening_answer(Sentence.of(text)) or text.endswith("?"):
            continue
        if read(text).name == "yes" and not _TAKES_BACK.search(rest.lower()):
            return read(text).heard if "but" not in words_of(rest) else None
    return None


def _ending_on_a_request(sentences: list[str], whole: Reading, read: Read) -> Heard | None:
    """In "I forgot the crypt. Next card", the name is only a remark. Two requests are both done."""
    last = read(sentences[-1])
    if not last.is_a_sure_request or (whole.has_figures and last.name != "handle"):
        return None
    before = sentences[-2]
    if _is_a_remark(sentences[-1]):
        return last.heard if last.has_figures else None
    if _is_a_remark(before):
        fuller = last.name == whole.name and last.name != "handle"
        return None if fuller and not whole.heard.then else last.heard
    first = read(before)
    asks_twice = first.name == "question" and last.name not in ("question", "wish", "about")
    leads_up = first.name in _LEAD_UP and not asks_twice
    if not first.is_a_sure_request or leads_up or first.name == last.name or whole.heard.then:
        return last.heard if last.has_figures else None
    if {first.name, last.name} <= {"examine", "choose", "name"}:
        return None
    if _TAKES_BACK.search(sentences[-1].lower()) or first.heard.meaning.costly or first.has_figures:
        return None
    if last.has_figures or first.heard.then:
        return None
    return replace(first.heard, then=sentences[-1])


def _is_a_remark(text: str) -> bool:
    return not text.endswith("?") and bool(_REMARK.match(Sentence.of(text).text))


def _only_request(sentences: list[str], read: Read, spoken: bool) -> Heard | None:
    """Later sentences come first, and one that has a number or a "no" shuts out those before it.

    Of speech only the last counts, since a recogniser's full stops may part what was one remark.
    """
    for text in sentences[::-1][: 1 if spoken else None]:
        part = read(text)
        unasked = part.name in ("yes", "no") and (spoken or text.endswith("?"))
        if part.name not in ("", "courtesy", "attention") and not unasked:
            return part.heard
        if _SHUTS_OUT.intersection(words_of(text)):
            break
    return None
