"""Answers an expedition card from its written narration alone. It imports nothing of the game."""

import re
from dataclasses import dataclass, field

NUMBERS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
).split()
COLOURS = ("green", "red", "blue")
COLOUR_OF_SOUND = {"birdsong": "green", "crackle": "red", "drip": "blue"}
MOVES = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}


@dataclass
class Notes:
    """What a listener has learnt. A way is (start, end, need), and goes in that direction only.

    `need` is None, a colour, or ("gate", room). `totals` are the magpie's, by room.
    """

    chests: dict = field(default_factory=dict)
    ways: list = field(default_factory=list)
    places: dict = field(default_factory=dict)
    tools: list = field(default_factory=list)  # (room, the need that it meets)
    held: list = field(default_factory=list)
    totals: dict = field(default_factory=dict)
    flooded: str = ""
    walker: str = ""
    steps: list = field(default_factory=list)
    question: str = ""

    def forget(self, room):
        del self.chests[room]
        self.places.pop(room, None)
        self.totals.pop(room, None)
        self.ways = [way for way in self.ways if room not in way[:2]]
        self.tools = [tool for tool in self.tools if tool[0] != room]


def number(words):
    return sum(NUMBERS.index(word) for word in words.split("-"))


def listen(narration):
    notes, here, door, key_sound = Notes(), None, None, False
    for part in re.findall(r"\[[^\]]*\]|[^.!?\[]+[.!?]?", narration.replace('"', "")):
        part = part.strip()
        named, words = re.findall(r"\bthe ([A-Z]\w+)", part.replace("The ", "the ")), part.lower()
        if part.startswith("["):
            sounds = part[1:-1].split(", ")
            if "clink" in sounds:
                notes.chests[here] += sounds.count("clink")
            if door and not key_sound:
                door = (door[0], COLOUR_OF_SOUND[sounds[0]])
            key_sound = False
        elif part.endswith("?"):
            notes.question = part
        elif words.endswith(" door.") or "listen at a door" in words:
            door = (named[0] if named else here, None)
        elif words.startswith("back to"):
            here = named[0]
        elif "sound like this" in words:
            key_sound = True
        elif named and named[-1] not in notes.chests and "goal" not in words:
            origin = door[0] if door else named[0] if len(named) == 2 else here
            here = named[-1]
            _new_room(notes, origin, here, f"{door[1]} door" if door else "", words)
            door = None
        else:
            _remark(notes, here, named, words)
    return notes


def _new_room(notes, origin, room, door, words):
    count = re.search(r": (\w+) chests?\.", words)
    notes.chests[room] = number(count[1]) if count else 0
    point = words.split()[0]
    if origin is None:
        notes.places[room] = (0, 0)
    elif point in MOVES:
        notes.places[room] = _moved(notes.places[origin], point)
    if origin is None or "skull" in words or "a wall" in words:
        return
    if "slide" in words:
        notes.ways.append((room, origin, None) if "top of" in words else (origin, room, None))
        return
    colour = re.search(r"(green|red|blue) door", door or words)
    need = colour[1] if colour else ("gate", room) if " gate " in words else None
    notes.ways += [(origin, room, need), (room, origin, need)]


def _remark(notes, here, named, words):
    if "passage" in words:
        notes.ways += [(*named, None), (*reversed(named), None)]
    elif "slide runs" in words:
        notes.ways.append((*named, None))
    elif "lever in" in words:
        notes.tools.append((named[0], ("gate", named[1])))
    elif key := re.search(r"the (green|red|blue) key", words):
        notes.held.append(key[1]) if "you hold" in words else notes.tools.append((named[0], key[1]))
    elif said := re.search(r"tuppence: ([\w-]+)!", words):
        notes.totals[here] = number(said[1])
    elif row := re.search(r"(north|south) row", words):
        notes.flooded = row[1]
    elif "sets out" in words:
        notes.walker = named[0]
    elif step := re.search(r"he goes (\w+)", words):
        notes.steps.append(step[1])


def _moved(place, point):
    return place[0] + MOVES[point][0], place[1] + MOVES[point][1]


def distances(notes, held=()):
    """Steps from the entrance to each room that can be reached, by relaxing until nothing moves."""
    far = {next(iter(notes.chests)): 0}
    for _ in notes.chests:
        met = {None, *notes.held, *held, *(need for room, need in notes.tools if room in far)}
        for start, end, need in notes.ways:
            if start in far and need in met:
                far[end] = min(far.get(end, 99), far[start] + 1)
    return far


def haul(notes, held=()):
    return sum(notes.chests[room] for room in distances(notes, held))


def answers(notes):
    """Every answer that the notes allow, as lines to type. A fair card has just one."""
    question, reach = notes.question, distances(notes)
    if "stay dry" in question:
        row = MOVES[notes.flooded][1]
        return [str(sum(n for room, n in notes.chests.items() if notes.places[room][1] != row))]
    if "richest" in question:
        return _best({room.lower(): notes.chests[room] for room in reach})
    if "Which key" in question:
        return _best({colour: haul(notes, [colour]) for colour in COLOURS})
    if "steps" in question:
        goal = question.rstrip("?").split()[-1]
        return [str(reach[goal])] if goal in reach else []
    if "slip" in question:
        return _slips(notes, reach)
    if "he in" in question:
        place = notes.places.get(notes.walker)
        for point in notes.steps:
            place = place and _moved(place, point)
        return [room.lower() for room, at in notes.places.items() if at == place]
    assert question == "How many chests can you reach?", question
    return [str(haul(notes))]


def _best(scores):
    return [name for name, score in scores.items() if score == max(scores.values())]


def _slips(notes, reach):
    before, slips = 0, []
    for room, total in notes.totals.items():
        if total != before + (notes.chests[room] if room in reach else 0):
            slips.append(room.lower())
        before = total
    return slips


def solve(narration):
    (answer,) = answers(listen(narration))
    return answer
