"""A shelf or a clue as it is read out, in parts."""

from voice.rules.library.deal import Clue, Shelf
from voice.rules.library.family import Reading
from voice.script import Phrasebook


def shelf_parts(phrasebook: Phrasebook, shelf: Shelf) -> Reading:
    """The look comes last, because the next thing to do is to find the clue."""
    parts = list(shelf.reading)
    parts[0] = phrasebook.render("reading.shelf", shelf=shelf.name) + parts[0]
    parts[-1] += phrasebook.render("reading.digits", count=len(shelf.code)) + shelf.look
    return tuple(parts)


def clue_parts(phrasebook: Phrasebook, clue: Clue) -> Reading:
    first, *rest = clue.reading
    return (phrasebook.render("reading.clue", clue=clue.name) + first, *rest)
