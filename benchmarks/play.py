"""Figures of the games and the voices, which need no recordings."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.table import met, show
from tests.speaking import meters
from tests.support.racers import race
from voice import speaking
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.library.readings import clue_parts, shelf_parts
from voice.rules.library.deal import Deal
from voice.rules.library.dealer import deal_library
from voice.script import Phrasebook, Say, Script, Sound, read_content, worded
from voice.speaking.sounds.recipes import RECIPES
from voice.storage import DiskStore

Row = tuple[str, float, float, str]
USUAL_CARDS = 12
USUAL_MOVES = 3  # On a lock that is done.


def report() -> None:
    rows = [
        [what, f"{figure:.1f} {unit}", f"{most:g}: {met(figure <= most)}"]
        for what, figure, most, unit in (*_deals(), *_voices(), *_sounds(), *_long_game())
    ]
    show("Games and voices", ["What", "Measured", "At most"], rows)


def _ms(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def _deals() -> Iterator[Row]:
    slowest = max(_ms(deal_library, seed, False, read_content) for seed in range(100))
    yield "Dealing a library, slowest of 100", slowest, 500, "ms"
    yield (
        "Dealing a hard deck, slowest of 20",
        max(_ms(deck, n, "hard") for n in range(20)),
        500,
        "ms",
    )


def _voices() -> Iterator[Row]:
    delivery = speaking.RenderSettings()
    lines = [
        item for step in deck(1, "hard")[0].steps for item in step.told if isinstance(item, Say)
    ]
    for name in filter(speaking.is_installed, ("system", "piper")):
        with closing(speaking.open_voice(name)) as voice:
            renderer = speaking.Renderer(voice)
            firsts = []
            for line in lines:
                chunks = renderer.chunks(line, delivery)
                firsts.append(_ms(next, chunks))
                list(chunks)
            yield (
                f"First sound of a line, {name} voice, slowest of {len(lines)}",
                max(firsts),
                150,
                "ms",
            )
            if name == "system":
                deals = [deal_library(seed, False, read_content) for seed in range(5)]
                longest = max(_minutes(renderer, _evening(deal)) for deal in deals)
                yield "An evening heard once, longest of 5 seeds", longest, 25, "minutes"
                longest = max(_minutes(renderer, _door(deal)) for deal in deals)
                yield "The door and its roads heard once, longest of 5 seeds", longest, 3, "minutes"


def _evening(deal: Deal) -> Iterator[Script]:
    """Each shelf and clue with its look, each lock's longest moves, each memory, and the story."""
    assert deal.story
    phrasebook = Phrasebook(read_content("library/keeper"), Random(deal.seed))
    for shelf in deal.shelves:
        yield from shelf_parts(phrasebook, shelf, shelf.glance)
        yield from (shelf.how, shelf.plate.story, shelf.plate.told)
        yield from sorted((move.told for move in shelf.moves), key=len)[-USUAL_MOVES:]
    for clue in deal.clues:
        yield from (clue.look, *clue_parts(phrasebook, clue))
    yield from (deal.story.opening, deal.door.reading, deal.story.ending)


def _door(deal: Deal) -> Iterator[Script]:
    yield deal.door.reading
    yield from (shelf.plate.told for shelf in deal.shelves)


def _minutes(renderer: speaking.Renderer, scripts: Iterator[Script]) -> float:
    settings = speaking.RenderSettings()
    sounds = (
        renderer.render_script(worded(script, False), settings) for script in scripts if script
    )
    return sum(map(len, sounds)) / speaking.RATE / 60


def _sounds() -> Iterator[Row]:
    full = speaking.RenderSettings(speech_volume=10, effects_volume=10)
    sounds = {name: speaking.render_sound(Sound(name), full) for name in RECIPES}
    off = max(abs(meters.peak_loudness(s) - RECIPES[name].loudness) for name, s in sounds.items())
    yield f"Furthest of {len(sounds)} sounds from its intended loudness", off, 3, "dB"
    yield (
        "Highest peak of any sound",
        100 * max(abs(s).max() for s in sounds.values()),
        99,
        "% of full scale",
    )


def _long_game() -> Iterator[Row]:
    """Everyone passes, so the race never ends. Each move is saved to the disk."""
    with TemporaryDirectory() as folder:
        table = race(("falcon", "tiger"), piped=True, store=DiskStore(Path(folder)))
        moves = []
        for _ in range(10 * USUAL_CARDS):
            table.type("draw", "we all pass")
            moves.append(_ms(table.type, "yes"))
        table.close()
    first, last = median(moves[:USUAL_CARDS]), median(moves[-USUAL_CARDS:])
    what = f"A move after {len(moves)} cards ({last:.1f} ms), against the first ({first:.1f} ms)"
    yield what, last / first, 1.5, "times"
