"""Wild cards: cards of the race, retold with an idea from the expedition.

The steps and solutions stay as they were dealt, so every rule of the race holds on a wild card.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import cast

from msgspec import structs

from voice.rules.expedition.dealer import WORDS
from voice.rules.expedition.layout import Layout, Link, WayKind
from voice.rules.expedition.narration import Narrator
from voice.rules.labyrinth.card import KEYS, Card
from voice.script import Phrasebook, Script, read_content

# The other ideas change the question or the keys, which the race's rules fix.
WILD_IDEAS = ("slide", "clinks", "lever", "door_sounds")
_EVERY = 2  # One card in so many is wild. A race has five to a dozen cards.


def with_wild_cards(cards: Sequence[Card], ideas: Collection[str], seed: int) -> tuple[Card, ...]:
    """The deck with every second card wild, where it can be. The ideas take turns."""
    rng = Random(f"wild {seed}")
    book = Phrasebook(read_content(WORDS), rng)
    waiting = [idea for idea in WILD_IDEAS if idea in ideas]
    rng.shuffle(waiting)
    waiting.sort(key=lambda idea: idea == "door_sounds")  # Doors matter once keys have been won.
    deck = list(cards)
    for place in range(_EVERY - 1, len(deck), _EVERY):
        for idea in waiting:
            if wild := _retold(deck[place], idea, book):
                deck[place] = wild
                waiting = [*(other for other in waiting if other != idea), idea]
                break
    return tuple(deck)


def _retold(card: Card, idea: str, book: Phrasebook) -> Card | None:
    """None if the idea finds no place on this card that leaves its solutions as they are."""
    links = [Link(cast(WayKind, s.way), s.origin, s.room, s.late) for s in card.steps[1:]]
    for changed, lever in _changes(links, idea):
        levers = {lever.room: lever.origin} if lever else {}
        layout = Layout(card.cells, [k for k in changed if k != lever], card.rooms, levers)
        totals = (replace(layout, held=KEYS[:keys]).total() for keys in range(len(KEYS) + 1))
        if tuple(totals) == card.solutions:
            narrator = Narrator(layout, (idea,), book)
            told = [book.render(f"wild.{idea}") + narrator.entrance()]
            told += [_told(link, lever, narrator) for link in changed]
            steps = (structs.replace(s, told=t) for s, t in zip(card.steps, told, strict=True))
            return structs.replace(card, steps=tuple(steps), wild=idea)
    return None


def _changes(links: list[Link], idea: str) -> Iterator[tuple[list[Link], Link | None]]:
    """Ways to work an idea in, best first. Each comes with the late passage that is now a lever.

    A skull becomes a slide that can't be climbed, and one dead end gets a slide down. The barrier
    that a late passage gets round becomes a gate.
    """

    def with_ways(ways: Mapping[Link, WayKind]) -> list[Link]:
        return [replace(link, way=ways.get(link, link.way)) for link in links]

    if idea == "slide":
        onward = {link.origin for link in links} | {link.room for link in links if link.late}
        ends = [link for link in links if link.way == "open" and link.room not in onward]
        skulls = [link for link in links if link.way == "skull"]
        for climbs in (skulls, *([skull] for skull in skulls)):
            ways: dict[Link, WayKind] = dict.fromkeys(climbs, "up")
            yield with_ways(ways | dict.fromkeys(ends[:1], "down")), None
    elif idea == "lever":
        barriers = {link.room: link for link in links if link.way in ("skull", "wall")}
        for link in links:
            if link.late and link.room in barriers:
                yield with_ways({barriers[link.room]: "gate"}), link
    else:
        yield links, None


def _told(link: Link, lever: Link | None, narrator: Narrator) -> Script:
    """Each sentence names both its ends, so that it can answer a question about either."""
    if link == lever:
        return narrator.lever(link.origin, link.room)
    return narrator.late_way(link) if link.late else narrator.room(link, onward=False)
