"""The ways into the expedition."""

from functools import partial

from voice.dialogue.core.scene import SceneContext
from voice.dialogue.expedition.reports import PHRASEBOOK
from voice.dialogue.expedition.save import GAME, SHAPE, finished_journeys
from voice.dialogue.expedition.scene import Expedition
from voice.dialogue.expedition.session import ExpeditionSession
from voice.dialogue.seeds import fresh_seed
from voice.dialogue.start import Start
from voice.rules.expedition.journey import Departure, set_out
from voice.rules.expedition.route import STAGES
from voice.script import Script


def begin(context: SceneContext, start: Start) -> None:
    """A journey takes days, so one that is under way is offered, in case it was the one meant."""
    tokens = [save.token for save in context.store.saves() if save.game == GAME]
    earlier = context.store.peek(SHAPE, tokens[0]) if tokens else None
    token = tokens[0] if earlier and earlier.dealt else ""
    _depart(context, len(start.players) > 1, start.seed, token)


def set_up(context: SceneContext, start: Start) -> None:
    """There is nothing to set up. The menu has already offered any saved journey."""
    _depart(context, False, start.seed)


def resume(context: SceneContext, token: str = "") -> bool:
    saved = context.store.resume(SHAPE, token)
    if saved:
        session = ExpeditionSession(context, *saved)
        context.switch_scene(Expedition(session, partial(_depart, context)))
    return saved is not None


def describe(context: SceneContext, token: str) -> Script:
    if (journey := context.store.peek(SHAPE, token)) is None:
        return ()
    render = context.phrasebook(PHRASEBOOK).render
    return render("where.saved", number=min(journey.place + 1, len(STAGES)), stages=len(STAGES))


def records(context: SceneContext) -> Script:
    if not (journeys := finished_journeys(context.store)):
        return ()
    rooms = max(int(journey.figures.get("rooms", 0)) for journey in journeys)
    render = context.phrasebook(PHRASEBOOK).render
    largest = render("where.largest", rooms=rooms) if rooms else ()
    return render("end.records", count=len(journeys)) + largest


def _depart(context: SceneContext, team: bool, seed: int | None = None, earlier: str = "") -> None:
    def back_to_earlier() -> None:
        if not resume(context, earlier):
            context.main_menu()

    seed = fresh_seed(context.rng) if seed is None else seed
    departure = Departure(seed, team, context.today.toordinal())
    session = ExpeditionSession(context, set_out(departure), context.store.begin(GAME, departure))
    again = partial(_depart, context)
    context.switch_scene(Expedition(session, again, back_to_earlier if earlier else None))
