"""Deals the looks that tie each shelf to its clue: a place, a motif and a settling detail."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from voice.rules.library.family import Content
from voice.script import Script, compose

T = TypeVar("T")


@dataclass(frozen=True)
class Pairing:
    """What one shelf and its clue have in common."""

    clue: str
    place: str
    motif: str
    shelf_look: Script
    clue_look: Script
    hint_values: dict[str, str | Script]


def deal_pairings(rng: Random, content: Content, count: int) -> list[Pairing]:
    """The pairings of an evening: as many in each place, and shuffled."""
    names = _shuffled(rng, content["clues"])
    motifs = _shuffled(rng, content["motifs"])
    details = _shuffled(rng, content["details"])
    pairings = []
    for place in content["places"]:
        each = count // len(content["places"])
        sharing = rng.choice([size for size in (2, 3) if each % size == 0])
        for _ in range(each // sharing):
            motif, detail = motifs.pop(), details.pop()
            for thing in rng.sample(list(detail["pairs"]), sharing):
                pairings.append(_pairing(rng, content, names.pop(), place, motif, detail, thing))
    rng.shuffle(pairings)
    return pairings


def _pairing(
    rng: Random, content: Content, clue: str, place: str, motif: str, detail: Content, thing: str
) -> Pairing:
    token, spot = content["motifs"][motif], content["places"][place]
    trace = rng.choice(spot["traces"])
    bearing = {"token": token["name"], "of": token["of"]}
    return Pairing(
        clue,
        place,
        motif,
        compose(content["shelf_look"], trace=trace, detail=thing, **bearing),
        compose(content["clue_look"], clue=clue, detail=detail["pairs"][thing], **bearing),
        {
            "trace": trace,
            "where": spot["where"],
            "motif": token["name"],
            "question": compose(detail["question"], thing=thing),
        },
    )


def _shuffled(rng: Random, things: Iterable[T]) -> list[T]:
    pile = list(things)
    rng.shuffle(pile)
    return pile
