"""A solver for each puzzle family, in a module of the family's name.

A solver gets what a player hears, and what a player knows of the world: `knowledge/NAME.toml`.
It never sees the generator's tables, so a wrong fact there gives a wrong code here.
"""

import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path


@cache
def knowledge_of(name):
    path = Path(__file__).with_name("knowledge") / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def solve(name, shelf, clue):
    """Every code that fits these two readings."""
    return import_module(f"{__name__}.{name}").solve(shelf, clue, knowledge_of(name))
