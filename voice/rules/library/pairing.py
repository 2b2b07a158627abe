"""Deals the looks that tie each shelf to its clue: a place, a motif, and tokens that settle it."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

from voice.rules.library.family import Content
from voice.rules.library.names import bare
from voice.rules.library.writer import shuffled
from voice.script import Script, compose


@dataclass(frozen=True)
class Pairing:
    """What one shelf and its clue have in common. The tokens are as a player would say them."""

    clue: str
    place: str
    motif: str
    shelf_token: str
    clue_token: str
    shelf_look: Script
    shelf_glance: Script
    clue_look: Script
    glance: Script
    hint_values: dict[str, str | Script]


def deal_pairings(rng: Random, content: Content, count: int) -> list[Pairing]:
    """The pairings of an evening: as many in each place, and shuffled.

    Clues that share a motif are told apart in one way, and no way comes twice until all have come.
    """
    names = shuffled(rng, content["clues"])
    motifs = shuffled(rng, content["motifs"])
    ways = cycle([(way, shuffled(rng, way["sets"])) for way in shuffled(rng, content["ways"])])
    each = count // len(content["places"])
    pairings = []
    for place in content["places"]:
        sharing = rng.choice([size for size in (2, 3) if each % size == 0])
        for _ in range(each // sharing):
            motif, (way, sets) = motifs.pop(), next(ways)
            wording = {**content, **way, **(sets.pop() if len(sets) > 1 else sets[0])}
            for left in rng.sample(list(wording["pairs"]), sharing):
                pairings.append(_pairing(rng, wording, names.pop(), place, motif, left))
    return shuffled(rng, pairings)


def _pairing(
    rng: Random, content: Content, clue: str, place: str, motif: str, left: str
) -> Pairing:
    token, spot, right = content["motifs"][motif], content["places"][place], content["pairs"][left]
    values = {"trace": rng.choice(spot["traces"]), "motif": token["name"], "of": token["of"]}
    sounds = content.get("sounds")
    shown = compose(sounds[left]) if sounds else left
    question = compose(content["question"], token=shown)
    glance = compose(content["shelf_token"], token=shown, **values)
    return Pairing(
        clue,
        place,
        motif,
        bare(left),
        bare(right),
        compose(content["shelf_trace"], **values) + glance,
        glance,
        compose(content["clue_look"], clue=clue, token=right, **values),
        compose(content["glance"], clue=clue, token=right),
        {**values, "where": spot["where"], "question": question},
    )
