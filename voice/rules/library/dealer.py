"""Deals an evening from a seed: the stack, the clues, the hints and the door."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from voice.rules.library.deal import Clue, Deal, Shelf
from voice.rules.library.families import FAMILIES
from voice.rules.library.family import EASY, TAXING, Content, Family, Puzzle
from voice.rules.library.pairing import Pairing, deal_pairings
from voice.rules.library.roads import deal_roads
from voice.script import Script, compose

__all__ = ["EASY", "FULL", "SHORT", "deal_library", "stack"]


@dataclass(frozen=True)
class DealSize:
    """The size of a visit. `taxing` is its quota of taxing locks. `hints` counts the door's too."""

    locks: int
    taxing: int
    open_at_start: int
    hints: int
    roads: int
    road_lengths: range
    mark: int


FULL = DealSize(18, 4, open_at_start=4, hints=46, roads=4, road_lengths=range(2, 8), mark=75)
SHORT = DealSize(6, 1, open_at_start=2, hints=20, roads=3, road_lengths=range(1, 5), mark=25)


def deal_library(seed: int, short: bool, read: Callable[[str], Content]) -> Deal:
    """The evening of a seed. `read` gives a file of `content/` by name."""
    size = SHORT if short else FULL
    rng = Random(f"library {seed} {short}")
    looks = read("library/pairing")
    families = stack(rng, FAMILIES, size)
    pairings = deal_pairings(rng, looks, size.locks)
    plates, door = deal_roads(rng, read("library/door"), size.locks, size.roads, size.road_lengths)
    hardest = sorted(rng.sample(families, size.locks), key=lambda family: -family.effort)
    three_hints = hardest[: size.hints - len(door.hints) - 2 * size.locks]
    shelves, clues = [], []
    for family, pairing, plate in zip(families, pairings, plates, strict=True):
        content = read(f"locks/{family.name}")
        puzzle = family.deal(Random(rng.getrandbits(64)), content)
        clues.append(Clue(pairing.clue, pairing.place, pairing.clue_look, puzzle.clue))
        shelves.append(
            Shelf(
                name=content["name"],
                family=family.name,
                look=pairing.shelf_look,
                motif=pairing.motif,
                reading=puzzle.shelf,
                clue=pairing.clue,
                code=puzzle.code,
                hints=_hints(looks, content["name"], pairing, puzzle, family in three_hints),
                why=puzzle.why,
                plate=plate,
            )
        )
    clues.sort(key=lambda clue: clue.name)
    return Deal(seed, short, size.open_at_start, size.mark, tuple(shelves), tuple(clues), door)


def stack(rng: Random, choice: Sequence[Family], size: DealSize) -> list[Family]:
    """The families of a visit: two easy ones first, and the taxing ones spread through the rest."""
    families = rng.sample(choice, len(choice))
    opening = [family for family in families if family.effort == EASY][:2]
    taxing = [family for family in families if family.effort == TAXING]
    rest = [family for family in families if family not in opening + taxing]
    later = size.locks - len(opening)
    taxing = taxing[: max(size.taxing, later - len(rest))]
    rest = rest[: later - len(taxing)]
    gap = later // max(len(taxing), 1)
    last = later - 1 - rng.randrange(min(gap, 3))
    for place, family in zip(
        range(last - gap * (len(taxing) - 1), later, gap), taxing, strict=False
    ):
        rest.insert(place, family)
    return opening + rest


def _hints(
    content: Content, shelf: str, pairing: Pairing, puzzle: Puzzle, three: bool
) -> tuple[Script, ...]:
    """A lock's hints: pairing, a nudge, the method. With only two, the nudge joins the first."""
    nudge, method = puzzle.hints
    first = compose(content["hint"], shelf=shelf, **pairing.hint_values)
    last = compose(content["method"], shelf=shelf, clue=pairing.clue) + method
    if three:
        return first, nudge, last
    return first + compose(content["nudge"]) + nudge, last
