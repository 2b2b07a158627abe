"""A typed or transcribed line as plain words, with the clause breaks that the rules need."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from voice.language.casual import fluent, spelt_out
from voice.language.words import NUMBER_WORDS, words_of

BREAK = ","
_SOUNDED = r"\b(rang|struck|went|chimed|bonged|dinged|knocked|cuckooed)(?: only| just)?"


def _each_letter(row: re.Match[str]) -> str:
    """In a row of capitals, "N" is no shorthand for "no"."""
    return re.sub(r"\b[A-Z]\b", r"letter \g<0>", row[0])


_SYMBOLS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"(?<=\d)[.:/](?=\d\b(?![.:/]\d))(?<![.:/]\d[.:/])", " point "),
    (r"(?<![hm])([a-ln-z])\1{2,}\b", r"\1"),
    (r"(?i)\b(one|two|three|four|five|six|seven|eight|nine)'s(?= the | a )", r"\1 is"),
    (r"\b[A-Z](,? (and |then |and then )?[A-Z]\b(?!')){2,}", _each_letter),
    (r"(?<=[a-z,] )(?<!letter )([KNRUY])\b(?!['-])", r"letter \1"),
    (rf"{_SOUNDED} once\W*$", r"\1, so one"),
    (rf"{_SOUNDED} twice\W*$", r"\1, so two"),
    (r"(?i)\b(time)(out)\b", r"\1 \2"),
    (r"\+", " plus "),
    (r"(?<=\d) - (?=\d+\b(?! - ))(?<! - \d - )", " minus "),
    (r"=", " equals "),
    (r"&", " and "),
    (r"%", " percent "),
    (r"(?<=\d) [x*] (?=\d)", " times "),
)
_CLAUSE_END = re.compile(r"([,.;:!?()\N{EM DASH}\N{HORIZONTAL ELLIPSIS}]+|\s-+\s)")
_CUT_SHORT = re.compile(r"(?<=\w\w)in'(?!\w)")
_EXCLAMATION = re.compile(
    r"aha|argh|aw+|blimey|bravo|brill|crikey|dang|darn|eek|golly|goodness|gosh|(ha)+|heavens|heck"
    r"|hooray|jeez|lol|och|oi|oof|oops|ouch|phew|pity|rats|sheesh|shoot|splendid|super|sweet|tidy"
    r"|abeg|arre|eish|haan|oya|righto|ugh|whew|whoa|whoops|wow|yay|yikes"
)
_UNFINISHED = re.compile(r"\b(plus|minus|and|and then|the|but|or|if|a|might be|would be|makes)$")
_QUESTION = re.compile(
    r"((so|and|but|well|wait|okay|oh|sorry|keeper) )*(what('s| is| are| does| did| was| happens)"
    r"|which|who|why (is|does|did)|how (does|many|long|much)|does|did|do (i|we)|are (we|the)|am i"
    r"|is(?! there| it (possible|okay|alright))|will(?! you| do)|has|have (i|we))\b"
)
_CAPITALISED = re.compile(r"(?<![\w'])[A-Z][^\W\d_A-Z]+")
_CONTRACTIONS = {
    word.replace("'", ""): word
    for word in (
        *("don't", "can't", "didn't", "isn't", "won't", "haven't", "wasn't", "doesn't", "i'm"),
        *("i've", "what's", "that's", "there's", "where's", "who's", "how's", "you're", "let's"),
    )
} | {"its": "it's", "u": "you", "r": "are", "ur": "your", "wat": "what", "ok": "okay"}
_SOUND_ALIKES = {"for": "four", "fore": "four", "to": "two", "too": "two", "won": "one"} | {
    "ate": "eight",
    "tree": "three",
    "free": "three",
    "sex": "six",
}
_ENDEARMENTS = frozenset(
    (
        *("love", "luv", "pet", "mate", "dear", "duck", "pal", "buddy", "dude", "bro", "bruv"),
        *("man", "boss", "chief", "sir", "yo", "hun", "innit", "lad", "fam"),
    )
)
_BEFORE_A_NOUN = frozenset(("a", "the", "my", "that", "i", "i'd", "in", "oh"))
_LEADS_TO_A_NUMBER = frozenset((BREAK, "it's", "say", "says", "so", "that's", "makes", "plus"))


@dataclass(frozen=True)
class Sentence:
    """`words` has `BREAK` between clauses.

    `capitalised` words had a capital that opening a sentence does not explain. `long_figures`: some
    number was written as three figures or more, so its digits are no separate numbers.
    """

    words: tuple[str, ...]
    capitalised: frozenset[str] = frozenset()
    long_figures: bool = False
    spoken: bool = False

    @classmethod
    def of(cls, line: str, spoken: bool = False) -> "Sentence":
        for pattern, replacement in _SYMBOLS:
            line = re.sub(pattern, replacement, line)
        words: list[str] = []
        capitalised: set[str] = set()
        parts = _CLAUSE_END.split(_CUT_SHORT.sub("ing", line))
        for stop, clause in zip([".", *parts[1::2]], parts[::2], strict=True):
            if plain := _without_endearments(fluent(spelt_out(words_of(clause)))):
                found = _CAPITALISED.finditer(clause.strip())
                opens = stop[-1] in ".!?" and (len(plain) > 2 or _EXCLAMATION.fullmatch(plain[0]))
                capitalised |= {name[0].casefold() for name in found if name.start() or not opens}
                words += [*([BREAK] if words else []), *_in_full(plain)]
        mended = tuple(_mend_numbers(words) if spoken else words)
        return cls(mended, frozenset(capitalised), bool(re.search(r"\d{3}", line)), spoken)

    @property
    def plain(self) -> list[str]:
        """The words without the breaks."""
        return [word for word in self.words if word != BREAK]

    @property
    def text(self) -> str:
        return " ".join(self.words).replace(f" {BREAK}", BREAK)

    @property
    def trails_off(self) -> bool:
        """Whether it stops in mid-thought, as counting aloud does."""
        return bool(_UNFINISHED.search(" ".join(self.plain)))

    @property
    def is_a_question(self) -> bool:
        """Whether it ends by asking for information, as "can you ...?" does not."""
        return bool(_QUESTION.match(self.clause_before(len(self.words))))

    def at(self, index: int) -> str:
        """The word there. Beyond either end is a break."""
        return self.words[index] if 0 <= index < len(self.words) else BREAK

    def clause_before(self, index: int) -> str:
        """The words of a clause up to this place."""
        return " ".join(self.words[:index]).rpartition(BREAK)[2].strip()

    def clause_from(self, index: int) -> str:
        """The words of a clause from this place on."""
        return " ".join(self.words[index:]).partition(BREAK)[0].strip()

    def with_words(self, words: "tuple[str, ...] | list[str]") -> "Sentence":
        """The same line with other words, and no empty clause."""
        clauses = filter(None, map(str.strip, " ".join(words).split(BREAK)))
        kept = tuple(f" {BREAK} ".join(clauses).split())
        return replace(self, words=kept)


def _in_full(words: list[str]) -> list[str]:
    pairs = zip(["", *words], words, strict=False)
    return [word if before == "letter" else _CONTRACTIONS.get(word, word) for before, word in pairs]


def _without_endearments(words: list[str]) -> list[str]:
    """People call the Keeper "love" and "mate" as readily as they do one another."""
    if words and words[-1] in _ENDEARMENTS and not set(words[-2:-1]) & _BEFORE_A_NOUN:
        words = words[:-1]
    return words[1:] if words and words[0] in _ENDEARMENTS else words


def _mend_numbers(words: list[str]) -> Iterator[str]:
    """A recogniser writes "for chests" and "five to seven"."""
    padded = [BREAK, *words, BREAK]
    for before, word, after in zip(padded, words, padded[2:], strict=False):
        counts = after in ("chests", "chest", "plus", "final") and before not in NUMBER_WORDS
        amid_digits = before in NUMBER_WORDS and after in NUMBER_WORDS
        alone = before in _LEADS_TO_A_NUMBER and after == BREAK
        yield _SOUND_ALIKES.get(word, word) if counts or amid_digits or alone else word
