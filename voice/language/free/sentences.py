"""A line of several sentences: which of them ask for something, and which are only remarks."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from voice.language.free.sentence import Sentence
from voice.language.meaning import Heard
from voice.language.words import NUMBER_WORDS, words_of

MOST_SENTENCES = 4
SURE_OF_A_SENTENCE, CERTAIN, WEAK = 0.8, 0.9, 0.55
MOST_TALK = {False: 0.8, True: 0.5}  # For an answer with a reason, typed and spoken.
_END = re.compile(r"(?<=[.!?])(?<!\.\.)(?<!\bMr\.)(?<!\bMrs\.)\s+")
_PAUSE = re.compile(r"(?<=[,.!?;])\s+")
_TOTAL = re.compile(r"\bso,? [\w' ]{1,20}[.!]?$")  # After a remark about a room.
_DOUBTS = re.compile(
    r"\b(no(?! need)|wait|hold|hang|but|first(?! (time|go))|before (you|we|that)|instead|mean"
    r"|sorry|or|if|unless|actually|later|not yet|not now|don't (try|do)|change|wrong|maybe)\b"
)
_ANSWERS_ALREADY = (
    *("no", "cancel", "other_clue", "lesson", "race", "quit", "pause", "another", "effort"),
    *("whole", "friend"),
)
_SETS_A_FIGURE = ("speed", "volume")
# The second only points back to the first, as "that shelf" does to the one that was named.
_POINT_BACK = (("examine", "reread"), ("examine", "any_shelf"), ("why", "misheard"))
_READS_OUT = (
    *("examine", "name", "item", "contents", "ways", "behind", "who", "plates", "search", "keys"),
    "question",
)
_ASKS = re.compile(
    r"\?|\b(what|which|who|how|where|read|hear|tell|say|play|again|remind|repeat|let's|let me|look"
    r"|take|try|do|go|give|have|open|examine|please|next|now|want|like|so|with|because)\b"
)
_MERE_NOD = re.compile(r"cool|ok|okay|right|good|great|nice|fine|perfect|alright|all right|lovely")
# After a yes, these only say it again.
_AS_YES = (
    "race",
    "lesson",
    "start",
    "draw",
    "play",
    "another",
    "try",
    "try_again",
    "try_door",
    "door",
)
_SHUTS_OUT = (NUMBER_WORDS - {"oh"}) | {"no", "not", "don't", "wait", "actually"}
_WORKS_ON = frozenset(
    ("no", "not", "wait", "sorry", "actually", "mean", "make", "makes", "plus", "and", "so", "more")
) | {"then", "it's", "that's", "but", "or", "oh"}
_TAKES_BACK = re.compile(r"\b(no(?! need)|(?<!need )not|wait|actually|instead|mean|sorry|or)\b")
_REMARK = re.compile(
    r"((oh|so|well|okay|right|now|and|but|yes|sneaky|oops|i see),? )*"
    r"(a|an|ain't|leave|i (?!want|need a|would)\w+"
    r"|i've|i'm|we're|you (?!can (go|start))\w+|he|she|it|it's|that|that's|they|there's|(at )?my"
    r"|(the )?(?!what|who|where|how|which|let)(\w+ ){0,2}\w+('s| is| was| are| has))\b"
)
_IN_PASSING = ("courtesy", "attention", "help", "continue", "cancel", "hush", "yes", "no")
# As a first sentence, these only lead up to the request.
_LEAD_UP = (
    *("pause", "repeat", "which", "any_shelf", "name", "person_too", "question", "wish"),
    *("rematch", "drawer", "search", "quit", "next_part", "next"),
)


class Reading(NamedTuple):
    heard: Heard
    chance: float = 0.0
    talk: float = 0.0

    @property
    def name(self) -> str:
        """The intent's name, if it is accepted."""
        return self.heard.meaning.name if self.heard.verdict == "accept" else ""

    @property
    def is_a_sure_request(self) -> bool:
        return self.name not in ("", *_IN_PASSING) and self.chance >= SURE_OF_A_SENTENCE

    @property
    def slots(self) -> tuple[tuple[str, str], ...]:
        return self.heard.meaning.slots if self.name else ()

    @property
    def has_figures(self) -> bool:
        return any(value.isdecimal() for _, value in self.slots)


Read = Callable[[str], Reading]


def read_sentences(line: str, read: Read, spoken: bool, asking: bool) -> Heard:
    """What the line means as a whole, unless one or two of its sentences say it more plainly.

    `asking`: the Keeper waits for a yes or a no.
    """
    whole = read(line)
    sentences = [text for text in _END.split(line) if words_of(text)][-MOST_SENTENCES:]
    found = _opening_answer(line, whole, read, spoken) if asking else None
    if not found and whole.name in ("contents", "ways") and (total := _TOTAL.search(line)):
        found = read(total[0]).heard if read(total[0]).has_figures else None
    if not found and sentences[1:] and whole.chance < WEAK:
        found = _surest(sentences, read, spoken)
    if not found and sentences[1:] and whole.name:
        found = _ending_on_a_request(sentences, whole, read)
    elif not found and sentences[1:]:
        found = _only_request(sentences, read, spoken)
    return replace(found, addressed=whole.heard.addressed) if found else whole.heard


def _opening_answer(line: str, whole: Reading, read: Read, spoken: bool) -> Heard | None:
    """A clause that is a plain yes or no, before a reason or a request, and after a greeting."""
    if whole.name in _ANSWERS_ALREADY or (whole.has_figures and whole.name not in _SETS_A_FIGURE):
        return None
    if whole.name == "yes" and whole.heard.then:
        return None
    clauses = [text for text in _PAUSE.split(line) if words_of(text)]
    if whole.heard.text == "yes" and clauses[1:] and words_of(clauses[-1]) == ["yes"]:
        return None if _DOUBTS.search(line.lower()) else read(clauses[-1]).heard
    for place, text in enumerate(clauses[:-1][:MOST_SENTENCES]):
        answer, rest = read(text), " ".join(clauses[place + 1 :])
        if answer.name in ("yes", "no") and answer.chance >= SURE_OF_A_SENTENCE:
            further = read(rest)
            follows = further.name == "wish" or (
                further.is_a_sure_request and not _is_a_remark(rest)
            )
            if follows and _MERE_NOD.fullmatch(" ".join(words_of(text))):
                return None
            for_keeper = whole.heard.addressed or whole.talk < MOST_TALK[spoken]
            goes_on = rest.lower().startswith("and ") and not _TAKES_BACK.search(rest.lower())
            doubts = (_DOUBTS.search(rest.lower()) and not goes_on) or text.endswith("?")
            if (answer.name == "yes" and doubts) or not (follows or for_keeper):
                return None
            if answer.name == "no" and (whole.is_a_sure_request or whole.name == "yes"):
                return None  # The request says more than the "no" does.
            return replace(
                answer.heard, then=rest if follows and further.name not in _AS_YES else ""
            )
        if answer.name not in ("", "courtesy", "attention"):
            break
    return None


def _ending_on_a_request(sentences: list[str], whole: Reading, read: Read) -> Heard | None:
    """In "I forgot the crypt. Next card", the name is only a remark."""
    *_, before, ending = sentences
    if whole.has_figures and _is_an_answer_and_a_quip(sentences):
        return read(before).heard if read(before).has_figures else None
    last = read(ending)
    settled = whole.has_figures or whole.name == "yes"
    if last.name == "continue" and not settled and any(map(_is_a_remark, sentences)):
        return last.heard
    states_a_code = last.name and len(last.heard.meaning.get("code") or "") > 2
    if states_a_code and (whole.name == "no" or NUMBER_WORDS.issuperset(words_of(ending))):
        return whole.heard if whole.name == "note" else last.heard
    if last.has_figures and whole.name in ("contents", "ways"):
        return last.heard
    if not last.is_a_sure_request or (whole.name, last.name) in _POINT_BACK:
        return None
    if whole.name == "note" and last.name == "handle" and not whole.heard.then:
        return replace(whole.heard, then=ending)
    working = whole.name in ("code", "try_code") and ending.endswith("?")
    if whole.has_figures and last.name != "handle" and not working:
        return None
    if _is_a_remark(ending):
        return last.heard if last.has_figures else None
    choice = read(before) if whole.name == "start" else whole
    if (
        last.name == "start"
        and choice.name not in ("", "start", *_IN_PASSING)
        and not choice.heard.then
    ):
        return replace(choice.heard, then=ending)
    if working or _is_a_remark(before) or _only_mentions(before, read):
        fuller = last.name == whole.name and last.name not in ("handle", "item")
        return None if fuller and not (whole.heard.then or last.heard.then) else last.heard
    return _two_requests(read(before), last, whole, ending)


def _is_an_answer_and_a_quip(sentences: list[str]) -> bool:
    """As "Four. I wish there were three chests in my shed" is."""
    answer, quip = words_of(sentences[0]), words_of(sentences[-1])
    bare = len(sentences) == 2 and len(answer) == 1 and answer[0] in NUMBER_WORDS
    return bare and len(quip) > 4 and quip[-1] not in NUMBER_WORDS and _WORKS_ON.isdisjoint(quip)


def _two_requests(first: Reading, last: Reading, whole: Reading, ending: str) -> Heard | None:
    """The last two sentences, in turn, unless the first only leads up to the other."""
    if first.name == whole.name and len(whole.slots) > len(first.slots):
        return None  # The other sentence only adds a choice to the first.
    asks_twice = first.name == "question" and last.name not in (
        "question",
        "wish",
        "about",
        "examine",
        "name",
    )
    leads_up = first.name in _LEAD_UP and not asks_twice
    if leads_up and first.name == whole.name != last.name and first.name != "question":
        return last.heard
    if not first.is_a_sure_request or leads_up or first.name == last.name or whole.heard.then:
        fuller = last.heard.then and not whole.heard.then
        return last.heard if last.has_figures or fuller else None
    if {first.name, last.name} <= {"examine", "choose", "name"} or _TAKES_BACK.search(
        ending.lower()
    ):
        return None
    if first.heard.meaning.costly or first.has_figures or last.has_figures or first.heard.then:
        return None
    return replace(first.heard, then=ending)


def _only_mentions(text: str, read: Read) -> bool:
    """Whether it names something that could be read out, and does not ask for it."""
    return read(text).name in _READS_OUT and not _ASKS.search(text.lower())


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


def _surest(sentences: list[str], read: Read, spoken: bool) -> Heard | None:
    """The one sentence that is certainly a request, if the others neither ask nor take it back."""
    parts = [read(text) for text in sentences]
    certain = [
        n for n, part in enumerate(parts) if part.is_a_sure_request and part.chance > CERTAIN
    ]
    if len(certain) != 1 or (spoken and parts[-1].talk > CERTAIN):
        return None
    (at,) = certain
    code = parts[at].heard.meaning.get("code") or ""
    later = " ".join(sentences[at + 1 :])
    if len(code) > 2:
        later = later.replace(code, "")
    elif (
        parts[at].has_figures or _is_a_remark(sentences[at]) or _only_mentions(sentences[at], read)
    ):
        return None
    rivals = any(part.name and part.chance >= SURE_OF_A_SENTENCE for part in parts[at + 1 :])
    return None if rivals or _SHUTS_OUT.intersection(words_of(later)) else parts[at].heard
