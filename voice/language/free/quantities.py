"""Finds the number or the code that a sentence offers. A number is found, never guessed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from voice.language import numbers
from voice.language.free.sentence import BREAK, Sentence
from voice.language.graph import Node, labels_on_path
from voice.language.words import DIGITS, TEENS, TENS

_VALUES = dict(zip(DIGITS + TEENS + TENS, [*range(20), *range(20, 100, 10)], strict=True))
_WRITING = frozenset(("note", "notes", "notebook", "jot", "write", "remember"))
_WORKED_OUT = re.compile(rf"\b(so|so that's|so it's|makes|plus .*,) ({'|'.join(DIGITS)})$")
_RESULT = re.compile(rf"\b(?:so|that's) ({'|'.join(DIGITS)})(?=$|, and| and)")
_PLACE = r"\b(first|second|third|next|last)\b"
_ANOTHER_DIGIT = re.compile(rf"{_PLACE}|\b({'|'.join(DIGITS)})(,| and| then)")
_PLACED_DIGIT = re.compile(
    rf"{_PLACE}( one| digit| number)?( is|'s| must be| would be)( \w+, it (was|did))?"
    rf" (?P<digit>{'|'.join(DIGITS)})( times)?$"
)
_REPEATS, _SCALES = ("double", "triple", "treble"), ("hundred", "thousand")
_IDIOMS = {
    "half a dozen": "six",
    "a baker's dozen": "thirteen",
    "a round dozen": "twelve",
    "a dozen": "twelve",
    "dozen": "twelve",
    "a single chest": "one chest",
    "a couple of chests": "two chests",
    "a couple": "two",
}
_IDIOM = re.compile(rf"\b({'|'.join(_IDIOMS)})\b(?!(?<=couple) \w)")

# "One" is a pronoun after these words, or before these.
_POINTS_AT_ONE = re.compile(
    r"(?<!make )(?<!makes )\b(this|that|which|other|another|next|last|first|second|third|new|fresh"
    r"|no|any|each|every|same|right|wrong|good|nice|easy|hard|tough|tricky|short|long|quick|whole"
    r"|full|big|little|daily|different|previous|better|middle|old|red|green|blue|real|difficult"
    r"|simple|odd|today's|you (want|like|fancy)"
    r"|(?<!just )(?<!only )(?<!but )the)$"
)
_DESCRIBES_ONE = re.compile(
    r"\b(the|that|this) (?!answer)(\w+(?<!s)|((?!is |has |in |with )\w+ ){1,3}"
    r"(?!(is|has|had|and|plus|makes|takes|so|be|was|got|says|number|digit)$)\w+)$"
    r"|\b(did|done|had|do|try|like|want) (the|that) \w+$"
)
_FOLLOWS_ONE = re.compile(
    r"(more|of (?!them)|should not|with|where|time|sec|second|moment|minute|day|bit|behind$|out$)\b"
)
_UNIT = re.compile(
    r"(more )?(minutes?|mins?|seconds?|secs?|hours?|o'clock|years?|days?|weeks?|percent|times$"
    r"|keys?|doors?|cards?|rooms?|skulls?|digits?|numbers|points?$|goes|tries|times in)\b"
)
# After these, a number is the time of day, or what somebody has eaten.
_EVERYDAY = re.compile(
    r"\b((leave|leaving|home|bed|be (there|here|back|out|gone|done|ready)|(tea|dinner|lunch|supper)"
    r"('s| is)?|comes|coming|opens|closes|shuts|bus|train) (by|at|before|after)"
    r"|till|until|half past|quarter (past|to)|(just|already) (had|eaten)|ate|drank)$"
)
_WITHDRAWN = re.compile(
    r"\b((?<!why )(?<!if )not|isn't|wasn't|can't be|never|instead of|rather than|(more|less) than"
    r"|(nearly|almost) said|(was|were) (going to|gonna|about to) say|unless it's|might be"
    r"|(don't|do not|never) (say|try|use|put|put in|enter|think it's)|tempted by)( the| a)?$"
)
_OPERATOR = r"(plus|add|and|minus|less|take away|take off|times|or|point)"
_AFTER_OPERATOR = re.compile(
    rf"\b{_OPERATOR}( (then|another|the|a|those|these|that|also|there's))*$|\bplus the \w+'s$"
)
_BEFORE_OPERATOR = re.compile(rf"{_OPERATOR}( (then|another|the|a|those))*( |$)")
_ADDS_MORE = re.compile(rf"(and|plus)( then| another)* ({'|'.join(DIGITS)})( more)?$")
_PART = re.compile(
    r"(in (the(?! total)|that|this)|behind|from (the|that)|there$|here$|more|so far|each"
    r"|(don't|doesn't|do not|won't) count|(is|are) (out|locked|blocked|cut off|stuck))\b"
)
_BEFORE_A_PART = re.compile(
    r"\b((counting|including|without) (the|those)|other|another"
    r"|(forgot|forgotten|missed|skipped|left out)( about)?( the| those| that)?)$"
)
_REASON = re.compile(
    r"\b(because|cos|cause|since|though|although)\b|\b(forgot|missed) .*\b(got|has|had)$"
)
_TRAILS_OFF = re.compile(r"\b(plus|add|minus|and|then|or|the|is|makes|that's|a half)$")
_CORRECTION = re.compile(r"\b(no|not|sorry|mean|meant|wait|actually|rather|oops|bad|scratch)\b")
_BETWEEN_DIGITS = re.compile(
    r"((,|and|then|a|an|the|followed|by|next|last|lastly|finally|after|that|comes|is|it's|first"
    r"|second|third|fourth|digit|number|one|one's|middle|ends|with|in|dash|like|again|another) ?)*"
)


@dataclass(frozen=True)
class Numeral:
    """One number as it is said, such as "forty two" or "double five". `end` is past its words."""

    start: int
    end: int
    figures: str


def with_idioms_spelt(sentence: Sentence) -> Sentence:
    """The sentence with "twelve" for "a dozen"."""
    spelt = _IDIOM.sub(lambda found: _IDIOMS[found[0]], " ".join(sentence.words))
    return sentence.with_words(spelt.split())


def numerals(sentence: Sentence, codes: bool = True) -> list[Numeral]:
    """Where `codes` are wanted, "oh" between digits is zero even with a pause round it."""
    found: list[Numeral] = []
    place = 0
    while place < len(sentence.words):
        gap = " ".join(sentence.words[found[-1].end : place]) if found else None
        following = next((word for word in sentence.words[place + 1 :] if word != BREAK), "")
        if codes and sentence.at(place) == "oh" and gap in ("", BREAK) and following in _VALUES:
            found.append(Numeral(place, place + 1, "0"))
        elif numeral := _numeral_at(sentence, place, in_a_row=gap == ""):
            found.append(numeral)
        place = max(place + 1, found[-1].end if found else 0)
    return found


def runs(sentence: Sentence, found: Sequence[Numeral]) -> list[list[Numeral]]:
    """Numerals with nothing but a pause between them."""
    grouped: list[list[Numeral]] = []
    for numeral in found:
        if grouped and _between(sentence, grouped[-1][-1], numeral) in ("", BREAK):
            grouped[-1].append(numeral)
        else:
            grouped.append([numeral])
    return grouped


def number_in(sentence: Sentence, found: Sequence[Numeral]) -> str | None:
    """The last number that is neither withdrawn nor a term of a sum, nor one of a row."""
    if sentence.long_figures or (
        _TRAILS_OFF.search(" ".join(sentence.plain[-2:])) and _open(sentence)
    ):
        return None
    meant = _meant(sentence, found)
    whole = [numeral for numeral in meant if not _is_a_term(sentence, numeral, found)]
    if before_reason := [
        n for n in whole if not _REASON.search(" ".join(sentence.words[: n.start]))
    ]:
        concluded = re.search(
            r"\b(so|that's|makes)( it's| it)?$", sentence.clause_before(whole[-1].start)
        )
        whole = whole if concluded else before_reason
    if not whole or _goes_on_adding(sentence, whole[-1], meant):
        return None
    row = [numeral.figures for numeral in runs(sentence, whole)[-1]]
    stated = sentence.at(whole[-1].end) == "chests" and sentence.at(whole[-1].start - 1) == BREAK
    if len(row) > 1 and row[-1] != row[-2] and not (stated or _ends_on_its_total(meant)):
        return None
    return str(int(row[-1])) if len(row[-1]) <= 2 else None


def code_for(sentence: Sentence, found: Sequence[Numeral], lengths: Sequence[int]) -> str | None:
    """The code in a sentence, given the lengths that would fit, if any are known."""
    code = code_in(sentence, found)
    if not lengths or len(code or "") == max(lengths):
        return code
    placed = _PLACED_DIGIT.search(sentence.text) if min(lengths) == 1 else None
    if placed and not _ANOTHER_DIGIT.search(sentence.text[: placed.start()]):
        return str(_VALUES[placed["digit"]])
    if min(lengths) == 1 and (results := _RESULT.findall(sentence.text))[1:]:
        return "".join(str(_VALUES[word]) for word in results)
    if min(lengths) == 1 and _WORKED_OUT.search(sentence.text):
        return number_in(sentence, found) or code  # One digit is wanted, and this is its working.
    if min(lengths) == 1 and _is_a_worked_sum(sentence, found):
        return found[-1].figures
    concluded = concluded_digits(sentence, found, lengths)
    if len(concluded) == max(lengths):
        return concluded
    last_clause = (n for n in found if BREAK not in sentence.words[n.start : found[-1].start])
    ending, strewn = "".join(n.figures for n in last_clause), strewn_digits(sentence, found)
    if len(ending) == max(lengths) and code and code.endswith(ending):
        return ending
    fuller = (len(strewn) in lengths or is_a_note(sentence)) and len(strewn) > len(code or "")
    return strewn if fuller or len(strewn) == max(lengths) else code


def concluded_digits(sentence: Sentence, found: Sequence[Numeral], lengths: Sequence[int]) -> str:
    """The digits after the last "so", if they are as many as the lock takes."""
    so = max((at for at, word in enumerate(sentence.words) if word == "so"), default=None)
    digits = strewn_digits(sentence, [n for n in found if n.start > so]) if so is not None else ""
    return digits if len(digits) in lengths else ""


def counts_something(sentence: Sentence, found: Sequence[Numeral]) -> bool:
    """Whether any number in it could be part of an answer, as "forty years" could not."""
    return bool(_meant(sentence, found))


def is_a_note(sentence: Sentence) -> bool:
    return not _WRITING.isdisjoint(sentence.words) or sentence.words[:1] == ("add",)


def strewn_digits(sentence: Sentence, found: Sequence[Numeral]) -> str:
    """Single digits with words between them, as in "six boats, three hours and two feet".

    The terms of a sum, and digits that are taken back, don't count. A row of digits gives none.
    """
    kept = [
        numeral
        for numeral in found
        if not _is_worked_on(sentence, numeral)
        and not _WITHDRAWN.search(sentence.clause_before(numeral.start))
    ]
    in_a_row = any(len(run) > 2 for run in runs(sentence, kept))
    unsure = "or" in sentence.words or any(len(numeral.figures) > 1 for numeral in kept)
    return "" if in_a_row or unsure else "".join(numeral.figures for numeral in kept)


def code_in(sentence: Sentence, found: Sequence[Numeral]) -> str | None:
    """The last run of digits that is not withdrawn. They may have "and then a" between them."""
    codes: list[str] = []
    last: Numeral | None = None
    for run in runs(sentence, found):
        if not _meant(sentence, run[:1]) or _UNIT.match(sentence.clause_from(run[-1].end)):
            continue
        if len(run) == 1 and _is_worked_on(sentence, run[0]):
            last = run[0]
            continue
        figures = _said_once("".join(numeral.figures for numeral in run))
        between = _between(sentence, last, run[0]) if last else ""
        if between == "or":
            return None
        if codes and min(len(codes[-1]), len(figures)) < 3 and _BETWEEN_DIGITS.fullmatch(between):
            whole_again = len(figures) >= 3 and figures.startswith(codes[-1])
            codes[-1] = figures if whole_again else codes[-1] + figures
        elif codes and len(figures) == 1 < len(codes[-1]) and _CORRECTION.search(between):
            return None  # Which digit is being put right?
        elif not codes or len(figures) > 1 or len(codes[-1]) == 1:
            codes.append(figures)
        last = run[-1]
    return codes[-1] if codes else None


def _numeral_at(sentence: Sentence, start: int, in_a_row: bool) -> Numeral | None:
    word, following = sentence.at(start), sentence.at(start + 1)
    if word in _REPEATS and following in (*DIGITS, "oh"):
        return Numeral(start, start + 2, _figures_of(sentence.words[start : start + 2]) or "")
    for end in range(min(start + 9, len(sentence.words)), start, -1):
        words = sentence.words[start:end]
        if set(words[:3]) & set(_SCALES) and (figures := _figures_of(words)):
            return Numeral(start, end, figures)
    if word not in _VALUES or (word == "one" and not in_a_row and _is_pronoun(sentence, start)):
        return None
    if _is_no_quantity(sentence, start):
        return None
    if word in TENS and following in DIGITS[1:]:
        return Numeral(start, start + 2, str(_VALUES[word] + _VALUES[following]))
    return Numeral(start, start + 1, str(_VALUES[word]))


def _is_no_quantity(sentence: Sentence, place: int) -> bool:
    """As in "the two squabbling ones", or in a title such as "the Two Ronnies"."""
    if sentence.at(place - 1) not in ("the", "that", "those", "these"):
        return False
    following = sentence.at(place + 1)
    titled = {sentence.at(place), following} <= sentence.capitalised and following not in _VALUES
    return titled or "ones" in (following, sentence.at(place + 2))


def _is_pronoun(sentence: Sentence, place: int) -> bool:
    following = sentence.at(place + 1)
    if following in (*_VALUES, *_REPEATS, "chest"):
        return False
    before, after = sentence.clause_before(place), sentence.clause_from(place + 1)
    ends = not after or after.startswith(("again", "i ", "rang", "went", "struck"))
    named = ends and _DESCRIBES_ONE.search(before)
    return bool(named or _POINTS_AT_ONE.search(before) or _FOLLOWS_ONE.match(after))


@cache
def _code_graph() -> tuple[Node, Node]:
    start = Node()
    return start, numbers.code(start, "code")


def _figures_of(words: Sequence[str]) -> str | None:
    labels = None if "no" in words or "sorry" in words else labels_on_path(*_code_graph(), words)
    return "".join(figures for _, figures in labels) if labels else None


def _between(sentence: Sentence, first: Numeral, second: Numeral) -> str:
    return " ".join(sentence.words[first.end : second.start])


def _open(sentence: Sentence) -> bool:
    """Whether a line that ends in "is" or "then" has stopped short, unlike "five it is"."""
    return not re.search(r"\b(it is|that is|there is)$|(?<!and) then$", " ".join(sentence.plain))


def _meant(sentence: Sentence, found: Sequence[Numeral]) -> list[Numeral]:
    """Without those that are taken back, and those that count minutes, keys or biscuits."""
    kept: list[Numeral] = []
    for numeral in found:
        before, after = sentence.clause_before(numeral.start), sentence.clause_from(numeral.end)
        withdrawn = _WITHDRAWN.search(before)
        guess = withdrawn and withdrawn[1] == "might be" and not kept
        if (guess or not withdrawn) and not (_UNIT.match(after) or _EVERYDAY.search(before)):
            kept.append(numeral)
    return kept


def _ends_on_its_total(found: Sequence[Numeral]) -> bool:
    """As "one, one, two, four" does. "One, two, three" is only counting."""
    *terms, last = (int(numeral.figures) for numeral in found)
    return len(terms) > 1 and sum(terms) == last and terms != [1, 2]


def _is_a_worked_sum(sentence: Sentence, found: Sequence[Numeral]) -> bool:
    """As "six on the beetle and two on the penguin, eight shillings" is."""
    apart = len(found) > 2 and len(runs(sentence, found)) == len(found)
    if not (apart and _ends_on_its_total(found)):
        return False
    return "and" in _between(sentence, *found[-3:-1]) and "and" not in _between(
        sentence, *found[-2:]
    )


def _goes_on_adding(sentence: Sentence, last: Numeral, meant: Sequence[Numeral]) -> bool:
    """As "four, and with the swamp two more" does. "Six, with the two in the pond" does not."""
    for later in (numeral for numeral in meant if numeral.start > last.start):
        between = _between(sentence, last, later)
        adds = sentence.at(later.end) == "more" or "plus" in between.split()[:3]
        if adds and re.match(r"(, )?(and|plus|then)\b", between):
            return True
    return False


def _is_a_term(sentence: Sentence, numeral: Numeral, found: Sequence[Numeral]) -> bool:
    """Whether it is a part of a sum, or one of two choices, and so no answer."""
    before, after = sentence.clause_before(numeral.start), sentence.clause_from(numeral.end)
    after = re.sub(r"^(chests?|of them) ?", "", after)
    if before.endswith(("minus", "negative")) or after.startswith("and a half"):
        return True
    all_there_is = len(found) == 1 and re.search(r"\b(just|only)( the| them| those)?$", before)
    if (_PART.match(after) and not all_there_is) or _BEFORE_A_PART.search(before):
        return True
    following_word = sentence.at(numeral.end + 1)
    later = [other for other in found if other.start > numeral.start]
    if later and _is_one_of_the_parts(sentence, numeral, later[0]):
        return True
    if (after.startswith("plus ") and not later) or (not after and following_word == "plus"):
        return True
    follows = numeral is not found[0] and _AFTER_OPERATOR.search(before)
    if not after and _ADDS_MORE.match(sentence.clause_from(numeral.end + 1)):
        return True
    operator = _BEFORE_OPERATOR.match(after)
    rest = after[operator.end() :].split() if operator else []
    return bool(follows or (operator and (not rest or rest[0] in _VALUES)))


def _is_one_of_the_parts(sentence: Sentence, numeral: Numeral, following: Numeral) -> bool:
    """As "two" is in "two up front and three behind the door"."""
    between = _between(sentence, numeral, following)
    a_part = between.endswith(" and") and _PART.match(sentence.clause_from(following.end))
    return BREAK not in between and bool(a_part or "plus" in between.split()[-2:])


def _is_worked_on(sentence: Sentence, numeral: Numeral) -> bool:
    """Whether it is a term of a sum. Within a code, "and" only joins digits."""
    beside = sentence.at(numeral.start - 1), sentence.at(numeral.end)
    signs = {"plus", "minus", "less", "times"} | (set() if is_a_note(sentence) else {"add"})
    return len(numeral.figures) < 3 and not signs.isdisjoint(beside)


def _said_once(figures: str) -> str:
    """A code of three digits or more that is said twice over."""
    half = figures[: len(figures) // 2]
    return half if len(half) >= 3 and figures == half * 2 else figures
