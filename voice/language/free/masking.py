"""A sentence as the classifier sees it: numbers and names give way to placeholders."""

from collections.abc import Container, Sequence

from voice.language.free import quantities
from voice.language.free.names import Mention
from voice.language.free.quantities import Numeral
from voice.language.free.sentence import BREAK, Sentence

PERSON = "{person}"
MASKED_KINDS = ("player", "room", "shelf", "clue")
# What the sentence encoder reads for each placeholder.
STAND_INS = {
    "{player}": "tiger",
    "{room}": "attic",
    "{shelf}": "sculptures",
    "{clue}": "postcard",
    "{number}": "seven",
    "{code}": "472",
    PERSON: "john",
}
# Other names that a game supplies are not known in training, so any noun stands for them.
NOUNS = ("lamp", "kettle", "owl", "window", "hammer", "ribbon", "anchor", "bell", "jar", "wheel")
FAMILY = frozenset(
    (
        *("mum", "mom", "mummy", "mommy", "mama", "mam", "ma", "dad", "daddy", "papa", "gran"),
        *("granny", "grandma", "nan", "nana", "grandad", "granddad", "grandpa", "auntie", "uncle"),
    )
)


def masked(
    sentence: Sentence,
    numerals: Sequence[Numeral],
    mentions: Sequence[Mention],
    ordinary: Container[str],
    codes: bool = True,
) -> tuple[str, ...]:
    """A capitalised word that is not `ordinary` is somebody's name.

    Where no `codes` are wanted, "five, five, five" is one number said three times.
    """
    tokens: list[str | None] = [
        PERSON if _is_a_person(word.removesuffix("'s"), sentence, ordinary) else word
        for word in sentence.words
    ]

    def cover(start: int, end: int, *placeholders: str) -> None:
        tokens[start:end] = [*placeholders, *[None] * (end - start - len(placeholders))]

    for run in quantities.runs(sentence, numerals):
        figures = [numeral.figures for numeral in run]
        if len("".join(figures)) > 2 and (len(run) > 2 or max(map(len, figures)) > 2 or codes):
            repeated = not codes and len(set(figures)) == 1
            cover(run[0].start, run[-1].end, "{number}" if repeated else "{code}")
        else:
            for numeral in run:
                cover(numeral.start, numeral.end, "{number}")
    for mention in mentions:
        if mention.supplied and (
            mention.end - mention.start > 1 or tokens[mention.start] == PERSON
        ):
            cover(mention.start, mention.end, NOUNS[0])
    for mention in mentions:
        if mention.kind in MASKED_KINDS:
            cover(mention.start, mention.end, f"{{{mention.kind}}}")
    return tuple(token for token in tokens if token)


def names_a_person(sentence: Sentence) -> bool:
    """Whether it speaks to or of somebody in the family."""
    return not FAMILY.isdisjoint(sentence.words)


def _is_a_person(word: str, sentence: Sentence, ordinary: Container[str]) -> bool:
    return word in FAMILY or (word in sentence.capitalised and word not in ordinary)


def calls_a_person(sentence: Sentence) -> bool:
    """Whether it opens by calling to somebody in the family."""
    return sentence.at(0) in FAMILY and sentence.at(1) == BREAK
