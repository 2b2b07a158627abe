"""The end of a race, and the records of a lone player."""

from collections.abc import Sequence
from itertools import groupby

from voice.dialogue.desk import Desk
from voice.dialogue.labyrinth import reports
from voice.dialogue.labyrinth.match import BOOK, Match
from voice.dialogue.labyrinth.save import GAME
from voice.dialogue.seeds import seed_name
from voice.dialogue.store import Result
from voice.rules.labyrinth.dealer import LEVELS
from voice.rules.labyrinth.state import STRENGTHS, Strength
from voice.script import Script

DAILY = "daily"


def conclude(match: Match, before: Script = ()) -> None:
    """The save is finished last, so that a crash here loses neither the record nor the ending."""
    state, desk = match.state, match.desk
    assert state.winner is not None
    winner = "the team" if match.in_team(state.winner) else state.winner
    script = before + match.about("end.won", winner, cards=state.drawn)
    began_alone = sum(not seat.rival for seat in state.setup.seats) == 1
    if began_alone and not desk.public:
        script += _record(match)
    elif not began_alone:
        script += reports.score(match)
    if not desk.public:
        script += match.tell("end.seed", level=state.setup.level, name=seed_name(state.setup.seed))
    desk.say(script + match.tell("end.next"))
    match.journal.finish()


def _record(match: Match) -> Script:
    state, desk, player = match.state, match.desk, match.state.people[0]
    level, won = state.setup.level, state.winner == player
    before = _results(desk, level)
    figures = {"cards": state.score(player), "strength": STRENGTHS.index(state.strength)}
    timed = {} if state.quickest is None else {"quickest": state.quickest}
    result = Result(GAME, level, state.setup.seed, won, {**figures, **timed})
    desk.store.add_result(result)

    script = () if won else match.tell("end.yours", count=state.score(player))
    if (streak := _runs([*before, result])[-1]) > 1:
        script += match.tell("end.streak", count=streak)
    best = _quickest(before)
    if state.quickest is not None and (best is None or state.quickest < best):
        script += match.tell("end.quickest", seconds=f"{state.quickest:g}")
    if won and state.strength != STRENGTHS[-1]:
        script += match.tell("end.harder")
    elif not won and state.strength != STRENGTHS[0] and state.score(player) < 3:
        script += match.tell("end.easier")
    return script


def records(desk: Desk) -> Script:
    tell = desk.book(BOOK).tell
    script: Script = ()
    for level in LEVELS:
        results = _results(desk, level)
        if results:
            wins = sum(result.won for result in results)
            script += tell("records.level", level=level, wins=wins, games=len(results))
        if (longest := max(_runs(results))) > 1:
            script += tell("records.streak", count=longest)
        if (quickest := _quickest(results)) is not None:
            script += tell("records.quickest", seconds=f"{quickest:g}")
    if days := _results(desk, DAILY):
        script += tell("records.daily", wins=sum(day.won for day in days), days=len(days))
    return script


def last_strength(desk: Desk) -> Strength:
    """The rivals of a lone player's last game."""
    played = [r.figures["strength"] for r in desk.store.results(GAME) if "strength" in r.figures]
    return dict(enumerate(STRENGTHS)).get(int(played[-1]) if played else 0, STRENGTHS[0])


def _results(desk: Desk, level: str) -> list[Result]:
    return [result for result in desk.store.results(GAME) if result.level == level]


def _runs(results: Sequence[Result]) -> list[int]:
    """The length of each run of wins, and 0 for each run of losses."""
    return [won * len(list(run)) for won, run in groupby(r.won for r in results)] or [0]


def _quickest(results: Sequence[Result]) -> float | None:
    return min((r.figures["quickest"] for r in results if "quickest" in r.figures), default=None)
