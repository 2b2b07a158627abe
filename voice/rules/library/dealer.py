"""Deals an evening from a seed: the stack, the clues, the hints, the story and the door."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from voice.rules.library.deal import Clue, Deal, Shelf
from voice.rules.library.door import deal_door
from voice.rules.library.families import FAMILIES
from voice.rules.library.family import EASY, TAXING, Content, Family, Puzzle
from voice.rules.library.handling import facts_of
from voice.rules.library.pairing import Pairing, deal_pairings
from voice.rules.library.writer import shuffled
from voice.script import Script, compose

STORIES = (
    "flood",
    "snow",
    "island",
)  # Files of `content/library/stories/`, the first for newcomers.


@dataclass(frozen=True)
class DealSize:
    """The size of a visit.

    `taxing` is its most taxing locks, `hints` counts the door's too, and `roads` are the plates
    of each person in the story.
    """

    locks: int
    taxing: int
    open_at_start: int
    hints: int
    roads: tuple[int, ...]
    mark: int


FULL = DealSize(locks=18, taxing=3, open_at_start=4, hints=46, roads=(5, 5, 5, 3), mark=75)
SHORT = DealSize(locks=6, taxing=1, open_at_start=2, hints=21, roads=(2, 2, 2), mark=25)


def deal_library(seed: int, short: bool, read: Callable[[str], Content]) -> Deal:
    """The evening of a seed. `read` gives a file of `content/` by name."""
    return _deal(seed, short, read, *outline(seed, short))


def deal_daily(day: int, read: Callable[[str], Content]) -> Deal:
    """One shelf and its clue, for a day's ordinal. No family comes twice until all have come."""
    turn = day % len(FAMILIES)
    families = (shuffled(Random("daily"), FAMILIES) * 2)[turn : turn + SHORT.locks]
    deal = _deal(day, True, read, Random(f"daily {day}"), families, STORIES[0])
    shelf = deal.shelves[0]
    return replace(deal, open_at_start=1, shelves=(shelf,), clues=(deal.clue(shelf.clue),))


def _deal(
    seed: int,
    short: bool,
    read: Callable[[str], Content],
    rng: Random,
    families: list[Family],
    story_name: str,
) -> Deal:
    size = SHORT if short else FULL
    looks = read("library/pairing")
    pairings = deal_pairings(rng, looks, size.locks)
    tales = read(f"library/stories/{story_name}")
    plates, door, story = deal_door(rng, read("library/door"), tales, size.roads, short)
    hardest = sorted(shuffled(rng, families), key=lambda family: -family.effort)
    three_hints = hardest[: size.hints - len(door.hints) - 2 * size.locks]
    shelves, clues = [], []
    for family, pairing, plate in zip(families, pairings, plates, strict=True):
        content = read(f"locks/{family.name}")
        puzzle = family.deal(Random(rng.getrandbits(64)), content)
        clues.append(_clue(pairing, puzzle))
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
                token=pairing.shelf_token,
                glance=pairing.shelf_glance,
                nudge=puzzle.hints[0],
                facts=facts_of(puzzle.on_shelf),
                moves=puzzle.moves,
                how=puzzle.how,
            )
        )
    clues.sort(key=lambda clue: clue.name)
    return Deal(
        seed, short, size.open_at_start, size.mark, tuple(shelves), tuple(clues), door, story
    )


def freshest(
    seeds: Iterable[int], short: bool, stories: Mapping[str, float], locks: Mapping[str, float]
) -> int:
    """The seed whose story, and then whose locks, have been met least, given how often each has."""

    def staleness(seed: int) -> tuple[float, ...]:
        _, families, story = outline(seed, short)
        met = [locks.get(family.name, 0) for family in families]
        return stories.get(story, 0), STORIES.index(story), -met.count(0), sum(met)

    return min(seeds, key=staleness)


def stack(rng: Random, choice: Sequence[Family], size: DealSize) -> list[Family]:
    """The families of a visit: two easy ones first, and the taxing ones spread through the rest."""
    families = shuffled(rng, choice)
    opening = [family for family in families if family.effort == EASY][:2]
    others = shuffled(rng, (family for family in families if family not in opening))
    over_quota = [family for family in others if family.effort == TAXING][size.taxing :]
    later = size.locks - len(opening)
    dealt = sorted(others, key=over_quota.__contains__)[:later]
    taxing = [family for family in dealt if family.effort == TAXING]
    rest = [family for family in dealt if family.effort != TAXING]
    gap = later // max(len(taxing), 1)
    last = later - 1 - rng.randrange(min(gap, 3))
    for place, family in zip(
        range(last - gap * (len(taxing) - 1), later, gap), taxing, strict=False
    ):
        rest.insert(place, family)
    return opening + rest


def outline(seed: int, short: bool) -> tuple[Random, list[Family], str]:
    """A seed's stack and story, which are quick to deal, and the source of the rest."""
    rng = Random(f"library {seed} {short}")
    return rng, stack(rng, FAMILIES, SHORT if short else FULL), rng.choice(STORIES)


def _clue(pairing: Pairing, puzzle: Puzzle) -> Clue:
    return Clue(
        name=pairing.clue,
        place=pairing.place,
        look=pairing.clue_look,
        reading=puzzle.clue,
        token=pairing.clue_token,
        glance=pairing.glance,
        facts=facts_of(puzzle.in_clue),
    )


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
