"""What can be said in the library. The Keeper adds the commands that are always live."""

from collections.abc import Iterable, Mapping

from voice.language import GrammarContext
from voice.rules.library.deal import Deal
from voice.rules.library.families import FAMILIES
from voice.script import read_content

FILES = ("library", "library_locks", "library_notes")
CODE = GrammarContext.of("library_code")
CORRECTION = GrammarContext.of("confirm", "library_correction")
OVER = GrammarContext.of("library_over")


def table(deal: Deal | None = None) -> GrammarContext:
    """Shelves are open, and no question is pending.

    A saved deal keeps the names that it was dealt with, and answers to today's as well.
    """
    pairing = read_content("library/pairing")
    dealt = {shelf.family: shelf.name for shelf in deal.shelves} if deal else {}
    shelves: dict[str, list[str]] = {name: [] for name in sorted(dealt.values())}
    for family in FAMILIES:
        lock = read_content(f"locks/{family.name}")
        shelves[dealt.get(family.name, lock["name"])] = [lock["name"], *lock["aliases"]]
    clues = [*pairing["clues"], *(clue.name for clue in (deal.clues if deal else ()))]
    return GrammarContext.of(
        *FILES,
        shelf=_aliased(dict(sorted(shelves.items()))),
        clue=dict.fromkeys(clues).keys(),
        place=_aliased({name: place["aliases"] for name, place in pairing["places"].items()}),
        thing=_aliased({name: motif["aliases"] for name, motif in pairing["motifs"].items()})
        | {thing: thing for thing in details()},
        emblem=read_content("library/door")["emblems"],
    )


def code() -> GrammarContext:
    """The Keeper has asked for a code."""
    return CODE.over(table())


def details() -> list[str]:
    """Everything that a token can show, without its article."""
    sets = read_content("library/pairing")["details"]
    return [t.partition(" ")[2] for one in sets for pair in one["pairs"].items() for t in pair]


def _aliased(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    return {said: name for name, aliases in names.items() for said in (name, *aliases)}
