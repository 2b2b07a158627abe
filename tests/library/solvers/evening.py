"""Solvers for the pairing and the door. They get what a player hears, and never the deal."""

import re
from collections import Counter

from tests.library.solvers import knowledge_of
from tests.library.solvers.listening import codes, numbers

KNOWLEDGE = knowledge_of("evening")
NUMBER_OF = {sign: int(n) for n, signs in KNOWLEDGE["numbers"].items() for sign in signs}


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
    """The looks whose token goes with the shelf's."""
    partners = KNOWLEDGE["partners"]
    wanted = [partners[token] for token in _held(shelf_look, partners)]
    return [look for look in looks if _held(look, wanted)]


def door_codes(reading, shelves):
    """Every code that fits the door's words, given each shelf's memory and plate."""
    roads = []
    for dial in re.findall(r"dial: ([^.]*)", reading):
        (person,) = (
            name
            for name, known_as in KNOWLEDGE["people"].items()
            for sign in _held(dial, known_as)
            if any(name in memory and known_as[sign] in memory for memory, _ in shelves)
        )
        plates = (plate for memory, plate in shelves if person in memory)
        leads = dict(re.fullmatch(r"From the (.*) to the (.*)\.", p).groups() for p in plates)
        road = list(set(leads) - set(leads.values()))
        while leads.get(road[-1], "dark") != "dark":
            road.append(leads[road[-1]])
        roads.append(road)
    return codes(road_digits(reading, road) for road in roads)


def road_digits(verse, signs):
    """The digits that a road could give, by the rule that the door's verse hints at."""
    if "no hand to hold" in verse:
        tally = Counter(map(NUMBER_OF.get, signs))
        return [number for number, count in tally.items() if count % 2]
    if "beginning" in verse:
        return numbers("".join(sign[0] for sign in signs))
    (page,) = numbers(re.search(r"at page \w+", verse)[0])
    return [page + sum((s in KNOWLEDGE["day"]) - (s in KNOWLEDGE["night"]) for s in signs)]


def _held(text, phrases):
    return {p for p in phrases if p in text and re.search(rf"(?<!\w){re.escape(p)}(?!\w)", text)}
