"""A shelf or a clue as it is read out, in parts."""

from voice.rules.library.deal import Clue, Shelf
from voice.rules.library.family import Reading
from voice.script import Phrasebook, Script


def shelf_parts(phrasebook: Phrasebook, shelf: Shelf, opening: Script = ()) -> Reading:
    """A shelf, with an `opening` after its name. Its look is told only until its clue is found."""
    parts = list(shelf.reading)
    parts[0] = phrasebook.render("reading.shelf", shelf=shelf.name) + opening + parts[0]
    parts[-1] += phrasebook.render("reading.digits", count=len(shelf.code))
    return tuple(parts)


def clue_parts(phrasebook: Phrasebook, clue: Clue) -> Reading:
    first, *rest = clue.reading
    return (phrasebook.render("reading.clue", clue=clue.name) + first, *rest)
