"""The ways into the library."""

from collections.abc import Callable

from voice.dialogue.desk import Desk
from voice.dialogue.library.ending import GAME, records
from voice.dialogue.library.play import Library
from voice.dialogue.library.save import SHAPE, Opening
from voice.dialogue.library.set_up import SetUp
from voice.dialogue.library.taster import Taster
from voice.dialogue.library.visit import Visit
from voice.dialogue.seeds import fresh_seed
from voice.dialogue.start import Start
from voice.dialogue.store import Journal
from voice.rules.library import state as visit_state
from voice.rules.library.dealer import deal_library
from voice.script import Script, read_content

__all__ = ["begin", "records", "resume", "set_up", "taster"]


def begin(desk: Desk, start: Start) -> None:
    assert start.seed is not None
    deal = deal_library(start.seed, start.short, read_content)
    journal = desk.store.begin(GAME, Opening(deal, start.clock))
    _play(desk, visit_state.begin(deal, start.clock), journal, resumed=False)


def set_up(desk: Desk, start: Start) -> None:
    desk.go(SetUp(desk, start, begin))


def describe(desk: Desk, token: str) -> Script:
    if (state := desk.store.peek(SHAPE, token)) is None:
        return ()
    return desk.book("home").tell(
        "list.library", done=len(state.aside), total=len(state.deal.shelves)
    )


def resume(desk: Desk, token: str = "") -> bool:
    saved = desk.store.resume(SHAPE, token)
    if saved:
        _play(desk, *saved, resumed=True)
    return saved is not None


def taster(desk: Desk, done: Callable[[], None]) -> None:
    desk.go(Taster(desk, done))


def _play(desk: Desk, state: visit_state.State, journal: Journal, resumed: bool) -> None:
    def again() -> None:
        set_up(desk, Start("library", seed=fresh_seed(desk.rng), clock=state.timed))

    desk.go(Library(Visit(desk, state, journal), resumed, again))
