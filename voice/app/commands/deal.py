"""`lanternless deal`: a deal with its solutions, for hosts and authors."""

import argparse
import json
import secrets
from collections.abc import Iterator
from typing import Any

from voice.app.commands import play
from voice.dialogue.expedition import export as expedition
from voice.dialogue.labyrinth import deal
from voice.dialogue.library import export

_SOME_SEEDS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    play.add_deal_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    play.refuse_other_games_options(args)
    seed = secrets.randbelow(_SOME_SEEDS) if args.seed is None else args.seed
    if args.expedition:
        dealt, lines = expedition.deal_json(seed), _expedition_lines
    elif args.game == "labyrinth":
        dealt, lines = deal.deal_json(seed, args.level or "normal"), _labyrinth_lines
    else:
        dealt, lines = export.deal_json(seed, args.short), _library_lines
    if args.json:
        print(json.dumps({"seed": seed, **dealt}))
    else:
        print(f"Seed {seed}.", *lines(dealt), sep="\n")
    return 0


def _labyrinth_lines(dealt: dict[str, Any]) -> Iterator[str]:
    for number, card in enumerate(dealt["cards"], 1):
        yield f"\nCard {number}. {card['narration']}"
        yield "No key: {}. Green: {}. Green and red: {}. All three: {}.".format(*card["solutions"])


def _expedition_lines(dealt: dict[str, Any]) -> Iterator[str]:
    for number, stage in enumerate(dealt["stages"], 1):
        yield f"\nStage {number}, {stage['idea'].replace('_', ' ')}."
        for card in stage["cards"]:
            yield f"{card['narration']} Answer: {card['answer']}."


def _library_lines(dealt: dict[str, Any]) -> Iterator[str]:
    clues = {clue["name"]: clue for clue in dealt["clues"]}
    for number, shelf in enumerate(dealt["shelves"], 1):
        clue = clues[shelf["clue"]]
        yield f"\nShelf {number}, {shelf['name']}. {shelf['reading']}"
        yield f"Its clue, {clue['name']}. {clue['look']} {clue['reading']}"
        yield from _solution(shelf)
    yield f"\nThe door. {dealt['door']['reading']}"
    yield from _solution(dealt["door"])


def _solution(lock: dict[str, Any]) -> Iterator[str]:
    for number, hint in enumerate(lock["hints"], 1):
        yield f"Hint {number}. {hint}"
    yield f"Code: {' '.join(lock['code'])}."
