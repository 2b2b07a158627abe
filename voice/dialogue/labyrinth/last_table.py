"""Remembering who played, and forgetting their names on request."""

from typing import Any

from msgspec import convert, structs, to_builtins

from voice.dialogue.core.scene import SceneContext
from voice.dialogue.labyrinth.lineup import Lineup
from voice.dialogue.labyrinth.names import Names
from voice.dialogue.tables import LONGEST_NAME, Table, Tables
from voice.rules.engine import IllegalAction
from voice.script import Script

NAMED_GAMES = 100  # As many as there can be saves.


def remember(context: SceneContext, lineup: Lineup) -> None:
    earlier = [item for item in context.store.tables().names.items() if item[0] != lineup.seed]
    given = {sign: name for sign, name in lineup.names.given.items() if sign in lineup.players}
    names = dict([*earlier, (lineup.seed, given)][-NAMED_GAMES:] if given else earlier)
    last = {field: getattr(lineup, field) for field in Table.__struct_fields__}
    context.store.keep_tables(convert(to_builtins({"last": last, "names": names}), Tables))


def last_lineup(context: SceneContext) -> Lineup | None:
    """The last table, with the seed of its last game."""
    if (last := context.store.tables().last) is None:
        return None
    players: list[str] = list(dict.fromkeys(last.players))
    seats = {"players": players, "adults": [sign for sign in last.adults if sign in players]}
    fresh = {"names": names_in(context, last.seed)}
    fields: dict[str, Any] = structs.asdict(last) | seats | fresh
    return Lineup(**fields)


def names_in(context: SceneContext, seed: int) -> Names:
    """The names that the players of this deal gave."""
    return Names({str(k): v for k, v in context.store.tables().names.get(seed, {}).items()})


def rename(context: SceneContext, name: str) -> Script:
    """Give a name at the last table, or at a first one."""
    return give_name(context, last_lineup(context) or Lineup(0, "easy"), name, keep=True)


def give_name(context: SceneContext, lineup: Lineup, name: str, keep: bool) -> Script:
    """Name a lone player, or a table's only nameless one. With `keep`, it is the last table."""
    render = context.phrasebook("labyrinth/set_up").render
    nameless = [sign for sign in lineup.players if sign not in lineup.names.given]
    player, *others = nameless or lineup.players
    if others:
        return render("name.when_joining")
    try:
        lineup.names.give(player, name)
    except IllegalAction as error:
        return render(f"name.{error.reason}", longest=LONGEST_NAME)
    if keep:
        remember(context, lineup)
    return render("name.hello", name=lineup.names.of(player))


def forget_names(context: SceneContext, names: Names | None = None) -> Script:
    """Forget every name, on the disk and at this table, and say whether that worked."""
    if names:
        names.given.clear()
    done = context.store.keep_tables(Tables(context.store.tables().last))
    return context.phrasebook("labyrinth/set_up").render("name.forgotten" if done else "name.stuck")
