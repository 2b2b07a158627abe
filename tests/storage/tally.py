"""A game for testing saves: its state is the list of numbers played so far."""

from msgspec import Struct

from voice.dialogue.store import SaveShape
from voice.script import spoken
from voice.storage import DiskStore


class Deal(Struct):
    name: str = "deal"


class Play(Struct, tag="play"):
    number: int


def _restore(deal, entries):
    if any(entry.number < 0 for entry in entries):
        raise ValueError("against the rules")
    return [entry.number for entry in entries]


TALLY = SaveShape("tally", Deal, Play, _restore)


def save(home, *numbers):
    """Play a move for each number, leave the game, and give its file."""
    journal = DiskStore(home).begin("tally", Deal())
    for number in numbers:
        journal.append([Play(number)])
    journal.close()
    return max((home / "saves").glob("*.jsonl"))


def resumed(home):
    """The state that a fresh start finds, and what it says."""
    store = DiskStore(home)
    state, journal = store.resume(TALLY) or (None, None)
    if journal:
        journal.close()
    return state, said(store)


def said(store):
    return " ".join(map(spoken, store.notices()))


def kept_aside(home):
    return [path.read_bytes() for path in home.glob("damaged/*")]
