"""Words that pick out one thing in hand, though they are not its name."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from voice.language import words_of
from voice.language.words import DIGITS, NUMBER_WORDS, ORDINALS
from voice.rules.library.deal import Fact
from voice.rules.library.names import all_wordings
from voice.script import Script, spoken

_SHORTEST = 4  # Letters.
_MOST_OWNERS = 3
_JOINING = frozenset(
    ("the", "and", "for", "with", "has", "was", "that", "you", "not", "some", "down")
)


def keywords(facts: Sequence[Fact], items: Mapping[str, str]) -> dict[str, str]:
    """Each word that only one thing has, and each place such as "the last", with its item.

    A longer word that a few things share goes to the first of them.
    """
    owners: defaultdict[str, set[str]] = defaultdict(set)
    first: dict[str, str] = {}
    for fact in facts:
        names = [name for name in all_wordings(fact.names) if name in items]
        told = [word for word in words_of(spoken(fact.told)) if len(word) >= _SHORTEST]
        for word in (*told, *" ".join(names).split()) if names else ():
            owners[word].add(items[names[0]])
            first.setdefault(word, items[names[0]])
    sole = {word: min(found) for word, found in owners.items() if len(found) == 1}
    places = {f"the {word}": sole[word] for word in ORDINALS if word in sole}
    if ordered := list(places.values()):
        places["the last"] = ordered[-1]
        places |= {"the middle": ordered[len(ordered) // 2]} if len(ordered) % 2 else {}
    rare = (
        word
        for word, found in owners.items()
        if len(found) <= _MOST_OWNERS and len(word) > _SHORTEST
    )
    words = {word: first[word] for word in rare} | sole
    plain = words.keys() - NUMBER_WORDS - set(ORDINALS)
    return {word: words[word] for word in sorted(plain)} | places


def numbered(passages: Sequence[Script]) -> dict[str, str]:
    """From passages such as "Drawer four: rum", each word that only one has, with its digit."""
    told = [words_of(spoken(passage)) for passage in passages]
    counts = Counter(word for words in told for word in set(words))
    return {
        word: words[1]
        for words in told
        if words[2:] and words[1] in DIGITS
        for word in words[2:]
        if counts[word] == 1 and len(word) > 2 and word not in _JOINING | NUMBER_WORDS
    }
