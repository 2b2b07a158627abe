"""What the rivals say, each in their own voice, and what they remember of the player."""

from voice.dialogue.labyrinth.save import GAME
from voice.dialogue.labyrinth.session import RaceSession
from voice.rules.labyrinth.game import CARDS_TO_WIN
from voice.script import Script, read_content, spoken_by

PHRASEBOOK = "labyrinth/rivals"
GREETERS = 2  # More would hold up the first card.


def character(name: str) -> str:
    """The rival to play. A save may hold one who has since been renamed."""
    return name if name in read_content(PHRASEBOOK) else next(iter(read_content(PHRASEBOOK)))


def line(session: RaceSession, rival: str, kind: str, **values: int) -> Script:
    render = session.context.phrasebook(PHRASEBOOK).render
    return spoken_by(rival, render(f"{character(rival)}.{kind}", **values))


def figures(session: RaceSession) -> dict[str, int]:
    """Each rival's cards, for the record of a lone player's race."""
    return {f"rival_{name}": session.state.score(name) for name in session.state.rivals}


def greetings(session: RaceSession) -> Script:
    """A word from the rivals on how the lone player's last race against each of them went."""
    rivals, results = session.state.rivals, session.context.store.results(GAME)
    if not session.alone:
        return ()
    script: Script = ()
    for rival in (
        rivals if len(rivals) <= GREETERS else session.context.rng.sample(rivals, GREETERS)
    ):
        last = next((r for r in reversed(results) if f"rival_{rival}" in r.figures), None)
        if last is None:
            script += line(session, rival, "meets.first")
            continue
        mine, yours = int(last.figures[f"rival_{rival}"]), int(last.figures.get("cards", 0))
        key = "beaten" if last.won else "won" if mine == CARDS_TO_WIN else "both_lost"
        script += line(session, rival, f"meets.{key}", mine=mine, yours=yours)
    return script


def last_word(session: RaceSession) -> Script:
    """From the rival who won the race, or else from the one who came closest."""
    state = session.state
    if not state.rivals:
        return ()
    best = max(state.rivals, key=state.score)
    return line(session, best, "wins" if best == state.winner else "loses")
