"""The ways into the labyrinth."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice.dialogue.core import SceneContext
from voice.dialogue.expedition.save import wild_ideas
from voice.dialogue.labyrinth.daily import Daily
from voice.dialogue.labyrinth.ending import last_strength, records
from voice.dialogue.labyrinth.last_table import (
    forget_names,
    last_lineup,
    names_in,
    remember,
    rename,
)
from voice.dialogue.labyrinth.lesson import Lesson
from voice.dialogue.labyrinth.lineup import Lineup
from voice.dialogue.labyrinth.practice import Practice
from voice.dialogue.labyrinth.race import Opening, Race
from voice.dialogue.labyrinth.save import GAME, SHAPE
from voice.dialogue.labyrinth.session import RaceSession
from voice.dialogue.labyrinth.set_up import RaceSetUp
from voice.dialogue.labyrinth.taster import CardTaster
from voice.dialogue.seeds import fresh_seed
from voice.dialogue.start import Start
from voice.language import Intent
from voice.rules.labyrinth.game import opened
from voice.script import Script

__all__ = [
    "begin",
    "daily",
    "forget_names",
    "lesson",
    "practice",
    "records",
    "rename",
    "resume",
    "set_up",
    "taster",
]


def begin(context: SceneContext, start: Start) -> None:
    _deal(context, Lineup.asked_for(start))


def set_up(context: SceneContext, start: Start, table: Intent | None = None) -> None:
    lineup = replace(Lineup.asked_for(start), strength=last_strength(context))
    lineup = _as_last_time_alone(context, lineup)
    lineup = lineup.with_phones(context.seated)
    context.switch_scene(RaceSetUp(context, lineup, _deal, same_again, table))


def same_again(context: SceneContext) -> bool:
    if lineup := last_lineup(context):
        _deal(context, replace(lineup, seed=fresh_seed(context.rng)), "usual")
    return lineup is not None


def describe(context: SceneContext, token: str) -> Script:
    if (state := context.store.peek(SHAPE, token)) is None:
        return ()
    render, level = context.phrasebook("home").render, state.setup.level
    given = names_in(context, state.setup.seed)
    scores = {given.of(name): state.score(name) for name in state.people}
    best = max(scores.values())
    if len(scores) == 1:
        return render(
            "list.labyrinth_alone", level=level, progress=render("list.yours", count=best)
        )
    names = [name for name, score in scores.items() if score == best]
    key = "no_cards" if not best else "level" if names[1:] else "ahead"
    progress = render(f"list.{key}", names=names, count=best)
    return render("list.labyrinth", level=level, players=list(scores), progress=progress)


def resume(context: SceneContext, token: str = "") -> bool:
    saved = context.store.resume(SHAPE, token)
    if saved:
        _play(RaceSession(context, *saved, names_in(context, saved[0].setup.seed)), "resumed")
    return saved is not None


def taster(context: SceneContext, done: Callable[[], None], hard: bool, met: list[str]) -> None:
    context.switch_scene(CardTaster(context, done, hard))


def lesson(context: SceneContext, table: Intent | None = None) -> None:
    """`table` has already said who plays the race that follows."""

    def race() -> None:
        _deal(context, _as_last_time_alone(context, Lineup(fresh_seed(context.rng), "easy")))

    def seat(table: Intent) -> None:
        set_up(context, Start("labyrinth", seed=fresh_seed(context.rng), level="easy"), table)

    context.switch_scene(Lesson(context, partial(seat, table) if table else race, seat))


def practice(context: SceneContext) -> None:
    context.switch_scene(Practice(context))


def daily(context: SceneContext) -> None:
    context.switch_scene(Daily(context))


def _as_last_time_alone(context: SceneContext, lineup: Lineup) -> Lineup:
    """A lone player keeps their call sign and their name."""
    last = last_lineup(context)
    if last is None or last.players[1:]:
        return lineup
    return replace(lineup, players=last.players, names=last.names)


def _deal(context: SceneContext, lineup: Lineup, opening: Opening = "new") -> None:
    lineup, ideas = lineup.with_phones(context.seated), wild_ideas(context.store)
    if lineup.wild and not ideas:
        context.say(context.phrasebook("labyrinth/set_up").render("wild.none"))
    setup = lineup.setup(ideas)
    remember(context, lineup)
    journal = context.store.begin(GAME, setup)
    _play(RaceSession(context, opened(setup), journal, lineup.names), opening)


def _play(session: RaceSession, opening: Opening) -> None:
    context = session.context

    def again(lineup: Lineup, with_set_up: bool, table: Intent | None) -> None:
        lineup.seed = fresh_seed(context.rng)
        if with_set_up:
            context.switch_scene(RaceSetUp(context, lineup, _deal, same_again, table))
        else:
            _deal(context, lineup)

    context.switch_scene(Race(session, opening, again))
