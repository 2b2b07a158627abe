"""`lanternless play`: straight into a game."""

import argparse
import re

from voice.app.arguments import plain, quoted, whole_number
from voice.app.commands import greet
from voice.dialogue.labyrinth.grammar_contexts import CALL_SIGNS
from voice.dialogue.seeds import LARGEST_SEED
from voice.dialogue.start import Start
from voice.errors import UsageError

_SEATS = 6
_ONLY_FOR = {
    "labyrinth": ("players", "rivals", "level", "adults", "wild", "expedition"),
    "library": ("short", "no_clock", "gentle"),
}
_ONLY_FOR_A_RACE = ("rivals", "level", "adults", "wild")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_deal_arguments(parser)
    parser.add_argument("--resume", action="store_true", help="go on with the last saved game")
    parser.add_argument("--players", metavar="SIGNS", help="labyrinth: call signs, oldest first")
    parser.add_argument("--adults", metavar="SIGNS", help="labyrinth: play the family variant")
    parser.add_argument(
        "--rivals", type=whole_number(0, _SEATS - 1), metavar="N", help="labyrinth: 0 to 5"
    )
    parser.add_argument("--wild", action="store_true", help="labyrinth: deal wild cards too")
    parser.add_argument("--no-clock", action="store_true", help="library: no time limit")
    parser.add_argument("--gentle", action="store_true", help="library: a wrong code loses no lock")
    greet.add_arguments(parser)


def add_deal_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=tuple(_ONLY_FOR), help="which game")
    parser.add_argument(
        "--seed", type=whole_number(0, LARGEST_SEED), metavar="N", help="one seed, one deal"
    )
    parser.add_argument("--level", choices=("easy", "normal", "hard"), help="labyrinth: how hard")
    parser.add_argument("--expedition", action="store_true", help="labyrinth: the long journey")
    parser.add_argument("--short", action="store_true", help="library: the short visit")


def refuse_other_games_options(args: argparse.Namespace) -> None:
    for game, options in _ONLY_FOR.items():
        for option in options:
            value = getattr(args, option, None)
            if game != args.game and value is not None and value is not False:
                flag = "--" + option.replace("_", "-")
                raise UsageError(f"{flag} belongs to the {game}. Leave it out for the {args.game}.")
    for option in _ONLY_FOR_A_RACE:
        if args.expedition and getattr(args, option, None):
            raise UsageError(f"--{option} belongs to the race. Leave it out for the expedition.")


def run(args: argparse.Namespace) -> int:
    return greet.run_keeper(start_of(args), args)


def start_of(args: argparse.Namespace) -> Start:
    refuse_other_games_options(args)
    players = _call_signs("--players", args.players, CALL_SIGNS)
    adults = _call_signs("--adults", args.adults, CALL_SIGNS)
    if absent := [adult for adult in adults if adult not in (players or CALL_SIGNS[:1])]:
        raise UsageError(f"The adult {absent[0]} is not a player. Add {absent[0]} to --players.")
    if len(players) + (args.rivals or 0) > _SEATS:
        raise UsageError(
            f"There are {_SEATS} seats, so with {len(players)} players "
            f"--rivals can be {_SEATS - len(players)} at most."
        )
    return Start(
        game="expedition" if args.expedition else args.game,
        resume=args.resume,
        seed=args.seed,
        players=players,
        rivals=args.rivals,
        level=args.level or "normal",
        adults=adults,
        wild=args.wild,
        short=args.short,
        clock=not args.no_clock,
        gentle=args.gentle,
    )


def _call_signs(flag: str, listed: str | None, known: tuple[str, ...]) -> tuple[str, ...]:
    if listed is None:
        return ()
    signs = [sign for sign in re.split(r"[,;\s]+", plain(listed)) if sign not in ("", "and")]
    cure = f"Choose from {', '.join(known)}."
    if not signs:
        raise UsageError(f"{flag} names nobody. {cure}")
    for at, sign in enumerate(signs):
        if sign not in known:
            raise UsageError(f"In {flag}, {quoted(sign)} is not a call sign. {cure}")
        if sign in signs[:at]:
            raise UsageError(f"{flag} names {sign} twice. Each player needs their own call sign.")
    return tuple(signs)
