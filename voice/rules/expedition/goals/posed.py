"""A question that has been set on a layout, and the parts of hints that several share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from voice.rules.expedition.card import AnswerForm
from voice.rules.expedition.layout import Layout, Link
from voice.rules.labyrinth.card import KEYS
from voice.script import Phrasebook, Script


@dataclass(frozen=True)
class Posed:
    """`opening` and `closing` go round the rooms, and a room's `remarks` follow its sentence."""

    form: AnswerForm
    answer: str
    question: Script
    hints: tuple[Script, ...]
    explanation: Script
    opening: Script = ()
    closing: Script = ()
    remarks: Mapping[str, Script] = field(default_factory=dict)


def reach_hints(layout: Layout, book: Phrasebook) -> tuple[Script, Script]:
    """A room that is cut off, and then all those that are not."""
    reached = layout.reach()
    cut_off = [room for room in layout.rooms if room not in reached]
    first = (
        book.render("hint.cut_off", room=cut_off[-1]) if cut_off else book.render("hint.all_open")
    )
    return first, book.render("hint.in_reach", rooms=[r for r in layout.rooms if r in reached])


def either_room(answer: str, rooms: Iterable[str], book: Phrasebook, rng: Random) -> Script:
    other = rng.choice([room for room in rooms if room != answer])
    one, two = rng.sample([answer, other], 2)
    return book.render("hint.either", one=one, other=two)


def reasons(layout: Layout, book: Phrasebook) -> Script:
    """What let the player into each doubtful room, and what kept them out of the others."""
    reached, plain = layout.reach(), layout.at_first_sight().reach()
    script: Script = ()
    for room, link in reached.items():
        if link and room not in plain and (link.late or link.way in ("gate", *KEYS)):
            script += _reason("in", link, room, layout, book)
    barred = {
        link.other(end): link
        for link in reversed(layout.links)
        for end in (link.origin, link.room)
        if end in reached and link.other(end) not in reached
    }
    for room in layout.rooms:
        if room in barred:
            script += _reason("out", barred[room], room, layout, book)
    beyond = [room for room in layout.rooms if room not in reached and room not in barred]
    return script + (book.render("why.beyond", rooms=beyond) if beyond else ())


def _reason(side: str, link: Link, room: str, layout: Layout, book: Phrasebook) -> Script:
    way = "door" if link.way in KEYS else "slide" if link.way in ("up", "down") else link.way
    place = layout.opener(link) or ""
    wording = "held_door" if way == "door" and not place else way
    return book.render(
        f"why.{side}.{wording}", room=room, colour=link.way, place=place, origin=link.other(room)
    )


def added_up(rooms: Sequence[str], layout: Layout, book: Phrasebook) -> Script:
    """These rooms' chests, with a running total."""
    script: Script = ()
    total = 0
    for room in rooms:
        if chests := layout.chests[room]:
            wording = "why.more" if total else "why.first"
            total += chests
            script += book.render(wording, room=room, count=chests, total=total)
    return script
