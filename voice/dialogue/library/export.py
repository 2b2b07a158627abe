"""A deal with its solutions, for hosts and authors."""

from random import Random

from voice.dialogue.library.readings import clue_parts, shelf_parts
from voice.rules.library.dealer import deal_library
from voice.rules.library.family import Move, Reading
from voice.rules.library.names import wordings
from voice.script import Phrasebook, read_content, written


def deal_json(seed: int, short: bool) -> dict[str, object]:
    """What `lanternless deal library --json` prints."""
    deal = deal_library(seed, short, read_content)
    phrasebook = Phrasebook(read_content("library/keeper"), Random(seed))
    shelves = [
        {
            "name": shelf.name,
            "family": shelf.family,
            "clue": shelf.clue,
            "code": shelf.code,
            "look": written(shelf.look),
            "reading": _whole((*shelf_parts(phrasebook, shelf, shelf.glance), shelf.how)),
            "moves": [_move(move) for move in shelf.moves],
            "hints": [written(hint) for hint in shelf.hints],
            "why": written(shelf.why),
            "plate": written(shelf.plate.told),
            "story": written(shelf.plate.story),
        }
        for shelf in deal.shelves
    ]
    clues = [
        {
            "name": clue.name,
            "place": clue.place,
            "look": written(clue.look),
            "reading": _whole(clue_parts(phrasebook, clue)),
        }
        for clue in deal.clues
    ]
    door = {
        "code": deal.door.code,
        "reading": written(deal.door.reading),
        "hints": [written(hint) for hint in deal.door.hints],
        "why": written(deal.door.why),
    }
    return {"shelves": shelves, "clues": clues, "door": door}


def _move(move: Move) -> dict[str, object]:
    say = wordings(move.names[0])[0]
    return {"say": say, "heard": written(move.told), "when": move.when, "then": move.then}


def _whole(reading: Reading) -> str:
    return " ".join(map(written, reading)).strip()
