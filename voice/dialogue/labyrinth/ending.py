"""The end of a race, and the records of a lone player."""

from collections.abc import Sequence
from itertools import groupby

from voice.dialogue.core import SceneContext
from voice.dialogue.labyrinth import banter, reports
from voice.dialogue.labyrinth.save import GAME
from voice.dialogue.labyrinth.session import PHRASEBOOK, RaceSession
from voice.dialogue.seeds import seed_name
from voice.dialogue.store import Result
from voice.rules.labyrinth.dealer import LEVELS
from voice.rules.labyrinth.state import STRENGTHS, Strength
from voice.script import Script

DAILY = "daily"


def conclude(session: RaceSession, before: Script = ()) -> None:
    """The save is finished last, so that a crash here loses neither the record nor the ending."""
    state, context = session.state, session.context
    assert state.winner is not None
    winner = session.side_name(state.winner)
    script = before + session.about("end.won", winner, cards=state.drawn)
    script += banter.last_word(session)
    played_alone = len(state.everyone) == 1
    if played_alone and not context.public:
        script += _record(session)
    elif not played_alone:
        script += reports.score(session)
    if not context.public:
        script += session.render(
            "end.seed", level=state.setup.level, name=seed_name(state.setup.seed)
        )
    context.say(script + session.render("end.next"))
    session.journal.finish()


def _record(session: RaceSession) -> Script:
    state, context, player = session.state, session.context, session.state.people[0]
    level, won = state.setup.level, state.winner == player
    before = _results(context, level)
    figures = {"cards": state.score(player), "strength": STRENGTHS.index(state.strength)}
    timed = {} if state.quickest is None else {"quickest": state.quickest}
    result = Result(
        GAME, level, state.setup.seed, won, {**figures, **timed, **banter.figures(session)}
    )
    context.store.add_result(result)

    script = () if won else session.render("end.yours", count=state.score(player))
    if (streak := _runs([*before, result])[-1]) > 1:
        script += session.render("end.streak", count=streak)
    best = _quickest(before)
    if state.quickest is not None and (best is None or state.quickest < best):
        script += session.render("end.quickest", seconds=f"{state.quickest:g}")
    if won and state.strength != STRENGTHS[-1]:
        script += session.render("end.harder")
    elif not won and state.strength != STRENGTHS[0] and state.score(player) < 3:
        script += session.render("end.easier")
    return script


def records(context: SceneContext) -> Script:
    render = context.phrasebook(PHRASEBOOK).render
    script: Script = ()
    for level in LEVELS:
        results = _results(context, level)
        if results:
            wins = sum(result.won for result in results)
            script += render("records.level", level=level, wins=wins, games=len(results))
        if (longest := max(_runs(results))) > 1:
            script += render("records.streak", count=longest)
        if (quickest := _quickest(results)) is not None:
            script += render("records.quickest", seconds=f"{quickest:g}")
    if days := _results(context, DAILY):
        script += render("records.daily", wins=sum(day.won for day in days), days=len(days))
    return script


def last_strength(context: SceneContext) -> Strength:
    """The rivals of a lone player's last game."""
    played = [r.figures["strength"] for r in context.store.results(GAME) if "strength" in r.figures]
    return dict(enumerate(STRENGTHS)).get(int(played[-1]) if played else 0, STRENGTHS[0])


def _results(context: SceneContext, level: str) -> list[Result]:
    return [result for result in context.store.results(GAME) if result.level == level]


def _runs(results: Sequence[Result]) -> list[int]:
    """The length of each run of wins, and 0 for each run of losses."""
    return [won * len(list(run)) for won, run in groupby(r.won for r in results)] or [0]


def _quickest(results: Sequence[Result]) -> float | None:
    return min((r.figures["quickest"] for r in results if "quickest" in r.figures), default=None)
