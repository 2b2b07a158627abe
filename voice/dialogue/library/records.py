"""The library's records: the best visits, and what a player has met, to choose the next by."""

from collections import Counter
from math import ceil, inf

from voice.dialogue.core import SceneContext
from voice.dialogue.seeds import fresh_seed
from voice.dialogue.store import Result
from voice.rules.library.dealer import STORIES, freshest
from voice.rules.library.state import State
from voice.script import Script

GAME = "library"
DAILY = "daily"
LEVELS = {
    (False, False): "full",
    (True, False): "short",
    (False, True): "gentle_full",
    (True, True): "gentle_short",
}  # By whether a visit is short, and whether it is gentle.
SEEDS_WEIGHED = 600  # More would find fresher locks, and make the first words wait.
_LOCK, _STORY = "lock:", "story:"  # Among a result's figures, these begin what it met.


def result_of(state: State) -> Result:
    deal = state.deal
    figures: dict[str, float] = {"opened": state.opened, "hints": state.hints_heard}
    figures |= {"minutes": round(state.minutes, 2)} if state.timed else {}
    figures |= {_LOCK + shelf.family: 1 for shelf in deal.shelves}
    figures |= {_STORY + deal.story.name: 1} if deal.story else {}
    won = state.beat_the_mark or not state.timed
    return Result(GAME, LEVELS[deal.short, state.gentle], deal.seed, won, figures)


def least_met_seed(context: SceneContext, short: bool) -> int:
    """A seed with a name, whose story and locks this player has met least.

    A short visit leaves its story unfinished, so it doesn't count against a full evening's.
    """
    stories, locks = Counter[str](), Counter[str]()
    whole = [level for (is_short, _), level in LEVELS.items() if short or not is_short]
    for result in context.store.results(GAME):
        locks.update(_met(result, _LOCK))
        if result.level in whole:
            stories.update(_met(result, _STORY) or STORIES[:1])
    return freshest((fresh_seed(context.rng) for _ in range(SEEDS_WEIGHED)), short, stories, locks)


def records(context: SceneContext) -> Script:
    phrasebook = context.phrasebook("library/keeper")
    script: Script = ()
    for level in LEVELS.values():
        if found := best(context, level):
            key = "records.timed" if "minutes" in found.figures else "records.untimed"
            name = phrasebook.entry(f"records.{level}")
            opened = int(found.figures.get("opened", 0))
            script += phrasebook.render(key, visit=name, opened=opened, minutes=minutes(found))
    if days := sum(r.won for r in context.store.results(GAME) if r.level == DAILY):
        script += phrasebook.render("records.daily", count=days)
    return script


def best(context: SceneContext, level: str) -> Result | None:
    return min((r for r in context.store.results(GAME) if r.level == level), key=rank, default=None)


def rank(result: Result) -> tuple[float, float]:
    """By locks opened, then by time."""
    return -result.figures.get("opened", 0), result.figures.get("minutes", inf)


def minutes(result: Result) -> int:
    return max(1, ceil(result.figures.get("minutes", 0)))


def _met(result: Result, prefix: str) -> list[str]:
    return [name.removeprefix(prefix) for name in result.figures if name.startswith(prefix)]
