"""Tunnels to click at, and a mole's way home: tell each place by its echo."""

from itertools import product
from random import Random

from voice.rules.library.family import USUAL, Content, Family, Puzzle
from voice.rules.library.writer import DIGITS, Writer, joined, numbered, shuffled
from voice.script import Pause, Script, Sound

# Seconds from the click to its echo. The late one is long enough to be given up for lost.
DELAYS = {"quick": 0.1, "late": 1.1, "none": None}
DEPTH = 3


def _echo(content: Content, kind: str) -> Script:
    if (delay := DELAYS[kind]) is None:
        return Sound("tongue", written=content["written"][kind]), Pause(1.8)
    return (
        Sound("tongue"),
        Pause(delay),
        Sound("echo", written=content["written"][kind]),
        Pause(0.6),
    )


def deal(rng: Random, content: Content) -> Puzzle:
    writer = Writer(rng, content)
    # A junction is known by the echoes followed to reach it.
    paths = [path for depth in range(DEPTH) for path in product(DELAYS, repeat=depth)]
    arches = {path: numbered(rng, shuffled(rng, DELAYS)) for path in paths}
    way = tuple(shuffled(rng, DELAYS))

    heard = {
        path: {
            n: writer.render("arch", arch=n, run=_echo(content, kind)) for kind, n in row.items()
        }
        for path, row in arches.items()
    }

    for at, path in enumerate(paths):
        writer.move("click", at, place=len(path) + 1, arches=joined(heard[path].values()))
        for kind, arch in arches[path].items():
            writer.move("click_one", at, arch=arch, heard=heard[path][arch])
            if (onward := (*path, kind)) in arches:
                ahead = joined(heard[onward].values())
                writer.move("walk", at, paths.index(onward), arch=arch, arches=ahead)
            else:
                taken = [arches[onward[:n]][onward[n]] for n in range(DEPTH)]
                writer.move("come_out", at, 0, arch=arch, taken=taken)
    for arch in DIGITS:
        writer.move("wall", arch=arch)
        writer.move("click_wall", arch=arch)
    writer.move("restart", None, 0, arches=joined(heard[()].values()))

    shelf = writer.thing("shelf", arches=list(arches[()].values()))
    stops = [rng.choice(writer.content["places"][kind]) for kind in way]
    clue = writer.thing("clue") + writer.things("stop", place=(1, 2, 3), stop=stops)
    digits = [arches[way[:n]][way[n]] for n in range(DEPTH)]
    echoes = [content["echoes"][kind] for kind in way]
    steps = writer.steps(stop=stops, echo=echoes, arch=digits)
    clue += writer.thing("question")
    return writer.puzzle([shelf], [clue], digits, steps=steps, stop=stops[0], echoes=echoes)


FAMILY = Family("tunnels", USUAL, deal, done=True)
