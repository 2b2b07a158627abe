"""A line of text as the plain lower-case words that a grammar is written in."""

import re
import unicodedata

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
TEENS = (
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
ORDINALS = ("first", "second", "third", "fourth", "fifth")
NUMBER_WORDS = frozenset(
    (*DIGITS, *TEENS, *TENS, *ORDINALS, "oh", "hundred", "thousand", "double", "triple", "treble")
)

# The grammars keep to words that a recogniser knows: American spellings, and no rare names.
_KNOWN_AS = {
    "recogniser": "recognizer",
    "practise": "practice",
    "ambiance": "ambience",
    "vosk": "small",
    "nought": "zero",
    "naught": "zero",
    "fourty": "forty",
    "ninty": "ninety",
}

_TOKEN = re.compile(r"[1-5](?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:'[^\W\d_]+)*")
_MINUS = re.compile(r"(?<!\S)[-\N{MINUS SIGN}](?=\d)")
_APOSTROPHES = re.compile("[\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}`]")


def words_of(text: str) -> list[str]:
    """Drop case and punctuation, and spell out figures: "Try 472!" is try, four, seven, two."""
    text = _APOSTROPHES.sub("'", unicodedata.normalize("NFKC", text).casefold())
    tokens = [_KNOWN_AS.get(token, token) for token in _TOKEN.findall(_MINUS.sub("minus ", text))]
    words: list[str] = []
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        if not token.isdecimal():
            words.append(ORDINALS[int(token[0]) - 1] if token[0].isdecimal() else token)
        elif len(token) == 2 and int(token) >= 10 and not _would_merge(token, following):
            words += cardinal(int(token))
        else:
            words += (DIGITS[int(figure)] for figure in token)
    return words


def _would_merge(token: str, following: str) -> bool:
    """Whether two numbers would become one as words, as "20 1" would become twenty-one."""
    return int(token) % 10 == 0 and following.isdecimal()


def cardinal(value: int) -> list[str]:
    """The words of a number under a hundred."""
    if value < 20:
        return [(DIGITS + TEENS)[value]]
    tens, units = divmod(value, 10)
    return [TENS[tens - 2], *([DIGITS[units]] if units else [])]
