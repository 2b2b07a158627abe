"""Mends a typed line's misspellings, such as "rase" and "pengwin". A number is never guessed."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches

from voice.language.free.sentence import Sentence
from voice.language.words import NUMBER_WORDS

ALIKE = 0.74  # The share of letters in common. Lower mends more, and invents more.
MOST_MENDED = 4


def mended(sentence: Sentence, is_english: Callable[[str], bool], known: Iterable[str]) -> Sentence:
    """Each word that is neither English nor a name becomes the `known` word most like it."""
    odd = [
        w for w in sentence.plain if len(w) > 3 and not (is_english(w) or w in sentence.capitalised)
    ]
    if not odd:
        return sentence
    words, better = sorted({*known, *NUMBER_WORDS}), {}
    for word in [word for word in odd if word not in words][:MOST_MENDED]:
        alike = [
            other for other in words if other[0] == word[0] and abs(len(other) - len(word)) < 3
        ]
        nearest = get_close_matches(word, alike, n=2, cutoff=ALIKE)
        if nearest and NUMBER_WORDS.isdisjoint(nearest):
            better[word] = nearest[0]
    return sentence.with_words([better.get(word, word) for word in sentence.words])
