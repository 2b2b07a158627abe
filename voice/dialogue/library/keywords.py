"""Words that pick out one thing in hand, though they are not its name."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from voice.language import words_of
from voice.language.words import NUMBER_WORDS, ORDINALS
from voice.rules.library.deal import Fact
from voice.rules.library.names import all_wordings
from voice.script import spoken

_SHORTEST = 4  # Letters.
_MOST_OWNERS = 3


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
