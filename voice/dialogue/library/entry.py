"""The ways into the library."""

from collections.abc import Callable

from voice.dialogue.core import SceneContext
from voice.dialogue.library.daily import DailyLock
from voice.dialogue.library.records import GAME, least_met_seed, records
from voice.dialogue.library.save import SHAPE, Opening
from voice.dialogue.library.scene import LibraryScene
from voice.dialogue.library.session import LibrarySession
from voice.dialogue.library.set_up import LibrarySetUp
from voice.dialogue.library.taster import LockTaster
from voice.dialogue.start import Start
from voice.dialogue.store import Journal
from voice.rules.library import state as visit_state
from voice.rules.library.dealer import deal_library
from voice.script import Script, read_content

__all__ = ["begin", "daily", "records", "resume", "set_up", "taster"]


def begin(context: SceneContext, start: Start) -> None:
    seed = least_met_seed(context, start.short) if start.seed is None else start.seed
    deal = deal_library(seed, start.short, read_content)
    journal = context.store.begin(GAME, Opening(deal, start.clock, start.gentle))
    _play(context, visit_state.begin(deal, start.clock, start.gentle), journal, resumed=False)


def set_up(context: SceneContext, start: Start) -> None:
    context.switch_scene(LibrarySetUp(context, start, begin))


def describe(context: SceneContext, token: str) -> Script:
    if (state := context.store.peek(SHAPE, token)) is None:
        return ()
    return context.phrasebook("home").render(
        "list.library", done=len(state.aside), total=len(state.deal.shelves)
    )


def resume(context: SceneContext, token: str = "") -> bool:
    saved = context.store.resume(SHAPE, token)
    if saved:
        _play(context, *saved, resumed=True)
    return saved is not None


def daily(context: SceneContext) -> None:
    context.switch_scene(DailyLock(context))


def taster(context: SceneContext, done: Callable[[], None], hard: bool, met: list[str]) -> None:
    context.switch_scene(LockTaster(context, done, hard, met))


def _play(context: SceneContext, state: visit_state.State, journal: Journal, resumed: bool) -> None:
    def again() -> None:
        set_up(context, Start("library", clock=state.timed, gentle=state.gentle))

    context.switch_scene(LibraryScene(LibrarySession(context, state, journal), resumed, again))
