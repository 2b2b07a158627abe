"""Words that pick out one thing in hand, though they are not its name."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence

from voice.language import words_of
from voice.language.words import DIGITS, NUMBER_WORDS, ORDINALS
from voice.rules.library.deal import Fact
from voice.rules.library.names import all_wordings, wordings
from voice.script import Script, spoken

_SHORTEST = 4  # Letters.
_COMMON = frozenset(
    (
        *("been", "being", "could", "doing", "each", "every", "from", "good", "into", "like"),
        *("never", "only", "over", "said", "says", "than", "their", "they", "those", "very"),
        *("when", "will", "would", "your", "first", "last", "thing", "things", "know", "think"),
        "written",
    )
)
_JOINING = frozenset(
    ("the", "and", "for", "with", "has", "was", "that", "you", "not", "some", "down")
)


def keywords(halves: Mapping[str, Sequence[Fact]], items: Mapping[str, str]) -> dict[str, str]:
    """Each telling word, and each place such as "the last", with what is read for it.

    `halves` has the facts of "the shelf" and then of "the clue". A word gets the one thing that
    has it in the earlier half. If several have it, or the opening words do, it gets that half.
    """
    words: dict[str, str] = {}
    places: dict[str, str] = {}
    for half, facts in reversed(list(halves.items())):
        owners: defaultdict[str, set[str]] = defaultdict(set)
        for place, fact in enumerate(facts):
            names = [name for name in all_wordings(fact.names) if name in items]
            told = [word for word in words_of(spoken(fact.told)) if len(word) >= _SHORTEST]
            for word in (*told, *" ".join(names).split()):
                owners[word].add(items[names[0]] if names and place else half)
        sole = {word: min(found) if len(found) == 1 else half for word, found in owners.items()}
        places = places or {f"the {w}": sole[w] for w in ORDINALS if sole.get(w, half) != half}
        words |= sole
    if ordered := list(places.values()):
        places["the last"] = ordered[-1]
        places |= {"the middle": ordered[len(ordered) // 2]} if len(ordered) % 2 else {}
    plain = words.keys() - NUMBER_WORDS - _JOINING - _COMMON
    return {word: words[word] for word in sorted(plain)} | places


def items_of(facts: Sequence[Fact], taken: Container[str] = ()) -> dict[str, str]:
    """Each wording of each thing's names that is not `taken`, with the plainest."""
    return {
        wording: wordings(pattern)[0]
        for fact in reversed(facts)
        for pattern in fact.names
        for wording in wordings(pattern)
        if wording not in taken
    }


def numbered(passages: Sequence[Script]) -> dict[str, str]:
    """From passages such as "Drawer four: rum", each word that only one has, with its digit."""
    told = [words_of(spoken(passage)) for passage in passages]
    counts = Counter(word for words in told for word in set(words))
    return {
        word: words[1]
        for words in told
        if words[2:] and words[1] in DIGITS
        for word in words[2:]
        if counts[word] == 1
        and len(word) != 2
        and word != "a"
        and word not in _JOINING | NUMBER_WORDS
    }
