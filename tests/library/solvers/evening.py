"""Solvers for the pairing and the door. They get what a player hears, and never the deal."""

import re

from tests.library.solvers import knowledge_of

KNOWLEDGE = knowledge_of("evening")


def sharing_motif(shelf_look, places):
    """Of the clues' looks in each place, those that the shelf's trace and motif leave."""
    motifs = _held(shelf_look, KNOWLEDGE["motifs"])
    return [
        look
        for place, looks in places.items()
        if _held(shelf_look, KNOWLEDGE["places"][place])
        for look in looks
        if motifs & _held(look, KNOWLEDGE["motifs"])
    ]


def fitting(shelf_look, looks):
    """The looks whose detail goes with the shelf's."""
    partners = KNOWLEDGE["partners"]
    wanted = [partners[thing] for thing in _held(shelf_look, partners)]
    return [look for look in looks if _held(look, wanted)]


def door_code(reading, plates):
    """Walk each road that the door names, and count."""
    leads = dict(re.findall(r"from the (\w+) to the (\w+)", " ".join(plates).lower()))
    dials = reading.partition("marked with")[2].partition(".")[0]
    code = ""
    for emblem in re.findall(r"the (\w+)", dials):
        steps = 0
        while emblem != "dark":
            emblem, steps = leads.pop(emblem), steps + 1
        code += str(steps)
    return code


def _held(text, phrases):
    return {phrase for phrase in phrases if re.search(rf"\b{phrase}\b", text)}
