"""A solver for each puzzle family, in a module of the family's name.

A solver gets what a player hears, and what a player knows of the world: `knowledge/NAME.toml`.
It never sees the generator's tables, so a wrong fact there gives a wrong code here.
The solver of a lock that is done also gets `say`, which takes words and returns what is heard.
"""

import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path

from voice.rules.library.handling import move_called
from voice.script import worded


@cache
def knowledge_of(name):
    path = Path(__file__).with_name("knowledge") / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def solve(name, shelf, clue, say=None):
    """Every code that fits these two readings."""
    solver = import_module(f"{__name__}.{name}").solve
    return solver(shelf, clue, knowledge_of(name), *([say] if say else []))


def handling(moves, terse=False):
    """A `say` that works a lock's moves, with no Keeper between. None if it has no moves."""
    made = []

    def say(words):
        made.append(move_called(moves, made, words))
        return (worded(moves[made[-1]].told, terse),)

    return say if moves else None
