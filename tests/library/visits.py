"""Visits set up for one test, and played to their end."""

from functools import cache
from itertools import count

from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.rules.library.dealer import deal_library, outline
from voice.rules.library.families import FAMILIES
from voice.script import read_content


@cache
def deal_with(family, skip=0):
    """The first evening, after `skip` others, with this family among its first six shelves."""
    assert family in [one.name for one in FAMILIES], "Or the search would never end."
    seeds = (s for s in count() if family in [f.name for f in outline(s, False)[1][:6]])
    seed = [next(seeds) for _ in range(skip + 1)][-1]
    deal = deal_library(seed, False, read_content)
    return deal, next(shelf for shelf in deal.shelves if shelf.family == family)


def at_shelf(family, skip=0, **options):
    """A visit with this family's shelf open, and the shelf."""
    deal, shelf = deal_with(family, skip)
    table = SimulatedSession(Start("library", seed=deal.seed, **options), piped=True)
    for _ in deal.shelves[deal.open_at_start : deal.shelves.index(shelf) + 1]:
        table.type("draw a shelf", "yes")
    return table, shelf


def finish(table, door=None):
    """Open every lock that is left, and then the door. Return what the door's "yes" brought."""
    open_all(table)
    table.type(f"try the door with {door or state(table).deal.door.code}")
    return table.type("yes")


def open_all(table):
    while not state(table).at_door:
        for shelf in state(table).open[:1]:
            table.type(f"try {shelf.clue} on {shelf.name} with {shelf.code}", "yes")
        if not state(table).open and state(table).stack:
            table.type("draw a shelf", "yes")


def state(table):
    return table.context.scene.session.state
