"""The score, the keys, and what a move has led to, in words."""

from collections.abc import Sequence

from voice.dialogue.labyrinth import rivals
from voice.dialogue.labyrinth.guide import Guide, key_names, own_keys
from voice.dialogue.labyrinth.match import Match
from voice.rules.labyrinth import state as to
from voice.rules.labyrinth.card import KEYS
from voice.rules.labyrinth.game import CARDS_TO_WIN
from voice.script import Script, Sound


def tune_of(match: Match, player: str) -> Script:
    return (Sound("call_rival" if player in match.state.rivals else f"call_{player}", written=""),)


def score(match: Match) -> Script:
    """Leaders first. Those with no cards go unnamed, but for a lone player."""
    state = match.state
    names = [seat.name for seat in state.seats]
    sides = [name for name in names if not match.in_team(name) or name == state.people[0]]
    holders = sorted(filter(state.score, sides), key=state.score, reverse=True)
    script: Script = ()
    for name in holders:
        script += _of_side(match, "score.has", name, count=state.score(name))
    if match.alone and holders and match.alone not in holders:
        script += match.tell("score.you_have_none")
    return script or match.tell("score.nobody")


def keys(match: Match) -> Script:
    """Who holds which. A lone player's own come last, to be remembered."""
    state = match.state
    script: Script = ()
    for held in range(1, len(KEYS) + 1):
        names = [s.name for s in state.seats if state.keys[s.name] == held]
        if others := [name.capitalize() for name in names if name != match.alone]:
            key = "keys.one_holds" if len(others) == 1 else "keys.some_hold"
            script += match.tell(key, names=others, keys=key_names(held))
    if match.alone:
        return script + own_keys(match.desk, state.keys[match.alone])
    return script or match.tell("keys.nobody")


def why(match: Match) -> Script:
    """The winner's route. A lone player gets their own, which is the one they had to find."""
    card = match.state.round
    player = match.alone or card.winner
    held = card.keys.get(player or "", 0)
    intro = match.tell("why.with", keys=key_names(held)) if any(card.keys.values()) else ()
    return intro + Guide(match.desk, match.state.card).why(held)


def next_draw(match: Match) -> Script:
    if match.alone:
        return match.tell("draw.explained" if match.state.drawn == 1 else "draw.alone")
    return match.tell("draw.by", name=match.state.drawer.capitalize())


def outcomes(match: Match, moves: Sequence[to.Outcome]) -> Script:
    won = [move for move in moves if isinstance(move, to.KeyWon)]
    told = [move for move in moves if move not in won[1:]]
    return tuple(item for move in told for item in _told(match, move))


def _told(match: Match, outcome: to.Outcome) -> Script:
    match outcome:
        case to.Claimed():
            return _verdict(match, outcome)
        case to.CardWon(player, by):
            return _card_won(match, player, by)
        case to.KeyWon(player, key):
            return (Sound(f"key_{key}"), *_of_side(match, "key_won", player, colour=key))
        case to.Discarded():
            return match.tell("pass.everyone") + _solution(match, 0)
        case to.Left(player):
            return match.tell("leave.left", name=player.capitalize())
        case to.Joined(seat):
            return match.tell("leave.stand_in", name=seat.name.capitalize())
    return ()


def _verdict(match: Match, claim: to.Claimed) -> Script:
    """A wrong claim gets the same words whatever its number, so nothing leaks."""
    player = claim.player
    if claim.right:
        script = match.tell("verdict.right")
    else:
        script = match.about("verdict.silent" if claim.number is None else "verdict.wrong", player)
    if player in match.state.rivals and match.desk.rng.random() < 0.5:
        key = rivals.remark(player, "right" if claim.right else "wrong")
        script += match.desk.book(rivals.BOOK).tell(key)
    return script


def _card_won(match: Match, player: str, by: str) -> Script:
    state, held = match.state, match.state.round.keys
    keys_held = held.get(player, 0)
    if by == "exclusion":
        script = _of_side(match, "won.last_in", player) + _solution(match, keys_held)
    else:
        script = Guide(match.desk, state.card).solution(keys_held)
    if match.alone:
        own = state.card.solutions[held.get(match.alone, 0)]
        if own != state.card.solutions[keys_held]:
            script += match.tell("won.yours", number=own, keys=key_names(held[match.alone]))
    if state.winner:
        return script
    cards = state.score(player)
    script += _of_side(match, "won.card", player, place=cards)
    return script + (match.tell("won.one_more") if cards == CARDS_TO_WIN - 1 else ())


def _solution(match: Match, keys_held: int) -> Script:
    card = match.state.card
    key = "won.answer_with" if any(match.state.round.keys.values()) else "won.answer"
    answer = match.tell(key, number=card.solutions[keys_held], keys=key_names(keys_held))
    return answer + Guide(match.desk, card).solution(keys_held)


def _of_side(match: Match, key: str, player: str, **values: int | str) -> Script:
    return match.about(key, "the team" if match.in_team(player) else player, **values)
