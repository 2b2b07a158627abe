"""A kill at any moment loses no move that an event has announced."""

import time
from random import Random

import pytest

from tests.support.command import Running
from voice.dialogue.labyrinth import save as labyrinth
from voice.dialogue.labyrinth.deal import deck
from voice.dialogue.library import save as library
from voice.dialogue.library.export import deal_json
from voice.storage import DiskStore


def race():
    """It stops short of a win, so that there is always a save to open."""
    lines = []
    for at, card in enumerate(deck(1, "normal", 8)):
        number = card.solutions[max(0, at // 2 - 1)]
        lines += ["draw", "hint", "koala 12", f"{('falcon', 'tiger')[at % 2]} {number}"]
    return ("labyrinth", "--players", "falcon,tiger,koala"), lines, labyrinth.SHAPE


def visit():
    lines = ["draw a shelf", "yes"]
    for shelf in deal_json(1, short=False)["shelves"][:10]:
        attempt = f"try {shelf['clue']} on {shelf['name']} with {shelf['code']}"
        lines += [f"hint for {shelf['name']}", attempt, "yes"]
    return ("library",), lines, library.SHAPE


def saved_moves(state):
    if hasattr(state, "deal"):
        counts = state.opened, len(state.penalties), sum(state.hints.values())
        return dict(zip(("lock_opened", "penalty", "hint"), counts, strict=True))
    counts = state.drawn, sum(state.won.values()), sum(state.keys.values())
    return dict(zip(("card_drawn", "card_won", "key_won"), counts, strict=True))


@pytest.mark.parametrize("kills", [4, pytest.param(100, marks=pytest.mark.long)])
@pytest.mark.parametrize("script", [race, visit])
def test_no_announced_move_is_lost(script, kills, tmp_path, monkeypatch):
    rng, (words, lines, shape) = Random(kills), script()
    for kill in range(kills):
        monkeypatch.setenv("LANTERNLESS_HOME", str(tmp_path / f"home-{kill}"))
        game = Running(("play", *words, "--seed", 1, "--text"), tmp_path / str(kill))
        *before, last = lines[: rng.randrange(3, len(lines))]
        for line in before:
            game.type(line)
        for _ in before:
            game.wait("heard")
        for line in (last, *lines[len(before) + 1 :]):
            game.type(line)
        time.sleep(rng.uniform(0, 0.02))
        game.process.kill()
        game.end()
        store = DiskStore()
        state, journal = store.resume(shape)
        journal.close()
        assert store.notices() == []
        assert any(saved_moves(state).values())
        for kind, count in saved_moves(state).items():
            assert count >= len(game.events(kind)), (kill, kind)
