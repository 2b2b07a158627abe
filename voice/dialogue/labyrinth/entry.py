"""The ways into the labyrinth."""

from collections.abc import Callable
from dataclasses import replace

from voice.dialogue.desk import Desk
from voice.dialogue.labyrinth.daily import Daily
from voice.dialogue.labyrinth.ending import last_strength, records
from voice.dialogue.labyrinth.lesson import Lesson
from voice.dialogue.labyrinth.lineup import Lineup
from voice.dialogue.labyrinth.match import Match
from voice.dialogue.labyrinth.practice import Practice
from voice.dialogue.labyrinth.race import Race
from voice.dialogue.labyrinth.save import GAME, SHAPE
from voice.dialogue.labyrinth.set_up import SetUp
from voice.dialogue.labyrinth.taster import Taster
from voice.dialogue.seeds import fresh_seed
from voice.dialogue.start import Start
from voice.rules.labyrinth.game import opened
from voice.script import Script

__all__ = ["begin", "daily", "lesson", "practice", "records", "resume", "set_up", "taster"]


def begin(desk: Desk, start: Start) -> None:
    _deal(desk, Lineup.asked_for(start))


def set_up(desk: Desk, start: Start) -> None:
    desk.go(SetUp(desk, replace(Lineup.asked_for(start), strength=last_strength(desk)), _deal))


def describe(desk: Desk, token: str) -> Script:
    if (state := desk.store.peek(SHAPE, token)) is None:
        return ()
    tell, level = desk.book("home").tell, state.setup.level
    scores = {name.capitalize(): state.score(name) for name in state.people}
    best = max(scores.values())
    if len(scores) == 1:
        return tell("list.labyrinth_alone", level=level, progress=tell("list.yours", count=best))
    names = [name for name, score in scores.items() if score == best]
    key = "no_cards" if not best else "level" if names[1:] else "ahead"
    progress = tell(f"list.{key}", names=names, count=best)
    return tell("list.labyrinth", level=level, players=list(scores), progress=progress)


def resume(desk: Desk, token: str = "") -> bool:
    saved = desk.store.resume(SHAPE, token)
    if saved:
        _play(Match(desk, *saved), resumed=True)
    return saved is not None


def taster(desk: Desk, done: Callable[[], None]) -> None:
    desk.go(Taster(desk, done))


def lesson(desk: Desk) -> None:
    desk.go(Lesson(desk, lambda: _deal(desk, Lineup(fresh_seed(desk.rng), "easy"))))


def practice(desk: Desk) -> None:
    desk.go(Practice(desk))


def daily(desk: Desk) -> None:
    desk.go(Daily(desk))


def _deal(desk: Desk, lineup: Lineup) -> None:
    setup = lineup.setup()
    _play(Match(desk, opened(setup), desk.store.begin(GAME, setup)), resumed=False)


def _play(match: Match, resumed: bool) -> None:
    desk = match.desk

    def again(lineup: Lineup, with_set_up: bool) -> None:
        lineup.seed = fresh_seed(desk.rng)
        if with_set_up:
            desk.go(SetUp(desk, lineup, _deal))
        else:
            _deal(desk, lineup)

    desk.go(Race(match, resumed, again))
