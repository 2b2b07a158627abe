"""What a grammar's templates can say: sample sentences, and the slots that come together."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import product
from random import Random

from hassil import expression as tree

from voice.language.files import expression
from voice.language.words import words_of

Slot = tuple[str, str]  # Its name, and its type.
Signature = tuple[Slot, ...]


@cache
def wordings(template: str) -> tuple[tuple[str, ...], ...]:
    """Every way to say a name. One that uses a slot or a phrase has none."""

    def ways(part: tree.Expression) -> list[tuple[str, ...]]:
        if isinstance(part, tree.TextChunk):
            return [tuple(words_of(part.text))]
        if isinstance(part, tree.Alternative):
            return [words for item in part.items for words in ways(item)]
        if isinstance(part, tree.Sequence):
            return [sum(parts, ()) for parts in product(*map(ways, part.items))]
        return []

    if not set(template) & set("([{<|"):
        return (tuple(words),) if (words := words_of(template)) else ()
    return tuple(dict.fromkeys(filter(None, ways(expression(template)))))


def signatures(template: str, phrases: Mapping[str, str]) -> list[Signature]:
    """Each set of slots that some sentence of the template fills."""

    def sets(part: tree.Expression) -> list[Signature]:
        found: list[Signature] = [()]
        if isinstance(part, tree.Alternative):
            found = [slots for item in part.items for slots in sets(item)]
        elif isinstance(part, tree.Sequence):
            for item in part.items:
                found = list(dict.fromkeys(a + b for a, b in product(found, sets(item))))
        elif isinstance(part, tree.ListReference):
            found = [((part.slot_name, part.list_name),)]
        elif isinstance(part, tree.RuleReference):
            found = sets(expression(phrases.get(part.rule_name, "")))
        return list(dict.fromkeys(found))

    return sets(expression(template))


def sample(
    template: str, phrases: Mapping[str, str], fill: Callable[[Slot], str], rng: Random
) -> str:
    """One sentence of the template, with the words that `fill` gives for each slot."""

    def words(part: tree.Expression) -> str:
        if isinstance(part, tree.TextChunk):
            return str(part.text)
        if isinstance(part, tree.Alternative):
            return words(rng.choice(part.items))
        if isinstance(part, tree.Sequence):
            return " ".join(map(words, part.items))
        if isinstance(part, tree.ListReference):
            return fill((part.slot_name, part.list_name))
        assert isinstance(part, tree.RuleReference)
        return words(expression(phrases.get(part.rule_name, "")))

    return " ".join(words(expression(template)).split())
