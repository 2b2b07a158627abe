"""The score, the keys, and what a move has led to, in words."""

from collections.abc import Sequence

from voice.dialogue.labyrinth import banter
from voice.dialogue.labyrinth.guide import Guide, key_names, own_keys
from voice.dialogue.labyrinth.session import RaceSession
from voice.rules.labyrinth import state as to
from voice.rules.labyrinth.card import KEYS
from voice.rules.labyrinth.game import CARDS_TO_WIN
from voice.script import Script, Sound


def tune_of(session: RaceSession, player: str) -> Script:
    return (
        Sound("call_rival" if player in session.state.rivals else f"call_{player}", written=""),
    )


def score(session: RaceSession) -> Script:
    """Leaders first. Those with no cards go unnamed, but for a lone player."""
    state = session.state
    names = [seat.name for seat in state.seats]
    sides = [name for name in names if not session.in_team(name) or name == state.people[0]]
    holders = sorted(filter(state.score, sides), key=state.score, reverse=True)
    script: Script = ()
    for name in holders:
        script += _of_side(session, "score.has", name, count=state.score(name))
    if session.alone and holders and session.alone not in holders:
        script += session.render("score.you_have_none")
    if holders == [session.alone]:
        script += session.render("score.rivals_have_none")
    return script or session.render("score.nobody")


def to_win(session: RaceSession) -> Script:
    """What a lone player still needs, or else the score and the goal."""
    state = session.state
    if state.winner or not session.alone:
        return score(session) + session.render("score.goal")
    return session.render("score.needed", count=CARDS_TO_WIN - state.score(session.alone))


def mistakes(session: RaceSession) -> Script:
    """How many wrong claims each person has made in this race."""
    counts = {name: session.state.wrong.count(name) for name in session.state.people}
    told = [session.about("mistakes.made", name, count=n) for name, n in counts.items() if n]
    return sum(told, ()) or session.render("mistakes.none")


def keys(session: RaceSession, asked: bool = False) -> Script:
    """Who holds which. A lone player's own come last, to be remembered."""
    state = session.state
    script: Script = ()
    for held in range(1, len(KEYS) + 1):
        names = [s.name for s in state.seats if state.keys[s.name] == held]
        if others := [session.names.of(name) for name in names if name != session.alone]:
            key = "keys.one_holds" if len(others) == 1 else "keys.some_hold"
            script += session.render(key, names=others, keys=key_names(held))
    if session.alone:
        if asked and not script and state.keys[session.alone]:
            script = session.render("keys.no_rival")
        return script + own_keys(session.context, state.keys[session.alone])
    return script or session.render("keys.nobody")


def why(session: RaceSession) -> Script:
    """The winner's route. A lone player gets their own, which is the one they had to find.

    The totals of people who held other keys follow it.
    """
    card = session.state.round
    player = session.alone or card.winner
    held = card.keys.get(player or "", 0)
    intro = session.render("why.with", keys=key_names(held)) if any(card.keys.values()) else ()
    script = intro + Guide(session.context, session.state.card).why(held)
    for keys_held in sorted({card.keys.get(name, 0) for name in session.state.people} - {held}):
        number = session.state.card.solutions[keys_held]
        script += session.render("won.answer_with", number=number, keys=key_names(keys_held))
    return script


def next_draw(session: RaceSession) -> Script:
    if session.alone:
        return session.render("draw.explained" if session.state.drawn == 1 else "draw.alone")
    return session.render("draw.by", name=session.names.of(session.state.drawer))


def outcomes(session: RaceSession, moves: Sequence[to.Outcome]) -> Script:
    won = [move for move in moves if isinstance(move, to.KeyWon)]
    told = [move for move in moves if move not in won[1:]]
    return tuple(item for move in told for item in _told(session, move))


def _told(session: RaceSession, outcome: to.Outcome) -> Script:
    match outcome:
        case to.Claimed():
            return _verdict(session, outcome)
        case to.CardWon(player, by):
            return _card_won(session, player, by)
        case to.KeyWon(player, key):
            return (Sound(f"key_{key}"), *_of_side(session, "key_won", player, colour=key))
        case to.Discarded():
            return session.render("pass.everyone") + _solution(session, 0)
        case to.Left(player):
            return session.render("leave.left", name=session.names.of(player))
        case to.Joined(seat) if not seat.rival:
            held = session.state.keys[seat.name]
            names = [session.names.of(seat.name)]
            return (
                session.render("keys.one_holds", names=names, keys=key_names(held)) if held else ()
            )
        case to.Joined(seat):
            return session.render("leave.stand_in", name=seat.name.capitalize())
    return ()


def _verdict(session: RaceSession, claim: to.Claimed) -> Script:
    """A wrong claim gets the same words whatever its number, so nothing leaks."""
    player = claim.player
    if claim.right:
        script = session.render("verdict.right")
    else:
        script = session.about(
            "verdict.silent" if claim.number is None else "verdict.wrong", player
        )
    if player in session.state.rivals and session.context.rng.random() < 0.5:
        script += banter.line(session, player, "right" if claim.right else "wrong")
    return script


def _card_won(session: RaceSession, player: str, by: str) -> Script:
    state, held = session.state, session.state.round.keys
    keys_held = held.get(player, 0)
    if by == "exclusion":
        script = _of_side(session, "won.last_in", player) + _solution(session, keys_held)
    else:
        script = Guide(session.context, state.card).solution(keys_held)
    if session.alone:
        own = state.card.solutions[held.get(session.alone, 0)]
        if own != state.card.solutions[keys_held]:
            script += session.render("won.yours", number=own, keys=key_names(held[session.alone]))
    if state.winner:
        return script
    cards = state.score(player)
    script += _of_side(session, "won.card", player, place=cards)
    return script + (session.render("won.one_more") if cards == CARDS_TO_WIN - 1 else ())


def _solution(session: RaceSession, keys_held: int) -> Script:
    card = session.state.card
    key = "won.answer_with" if any(session.state.round.keys.values()) else "won.answer"
    answer = session.render(key, number=card.solutions[keys_held], keys=key_names(keys_held))
    return answer + Guide(session.context, card).solution(keys_held)


def _of_side(session: RaceSession, key: str, player: str, **values: int | str) -> Script:
    return session.about(key, session.side_name(player), **values)
