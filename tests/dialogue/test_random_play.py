"""Random words, keys, doubts and waits never crash the Keeper, or leave a player stranded."""

from datetime import datetime
from random import Random

import pytest

from tests.support.prompts import examples
from tests.support.session import SimulatedSession
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.kiosk import Kiosk
from voice.dialogue.labyrinth.race import Race
from voice.dialogue.start import Start
from voice.language import grammar_for, words_of

STARTS = (
    Start(),
    Start("labyrinth", seed=1),
    Start("labyrinth", seed=2, players=("tiger", "koala", "falcon"), adults=("tiger",), rivals=1),
    Start("labyrinth", seed=2, players=("tiger", "koala")),
    Start("library", seed=3, short=True),
    None,
)
KEYS = ("up", "down", "left", "right", "enter", "escape", "silence", "buzzer1", "buzzer2", "typing")
JUNK = ("", "\0", "{room} [gong] <<x>>", "9" * 40, "falcon -1", "ünï ☃", "try 0", "x" * 600, "%s")
COMMON = ("yes", "yes", "no", "draw", "start", "5", "tiger 4", "koala 6", "koala", "try 24", "hint")


def sentence(rng, grammar):
    state, words = grammar.start, []
    while grammar.after(state) and not (grammar.complete(state) and rng.random() < 0.8):
        words.append(rng.choice(list(grammar.after(state))))
        state = grammar.after(state)[words[-1]]
    return " ".join(words)


def step(table, rng):
    grammar, finish = grammar_for(table.keeper.grammar_context), rng.random() < 0.6
    quoted = examples(table.told(-3)) or COMMON
    line = rng.choice([sentence(rng, grammar), rng.choice(COMMON), rng.choice(quoted)])
    intent = grammar.parse(words_of(line))
    if intent and intent.name in ("quit", "home") and rng.random() < 0.9:
        return
    rng.choice(
        [
            lambda: table.type(line, finish=finish),
            lambda: table.say(line, finish=finish),
            lambda: table.say(line, finish=finish, overlapped=True),
            lambda: table.say(line, "confirm", rival=rng.choice(COMMON), finish=finish),
            lambda: table.say("", "reject", callers=("tiger", "koala")[: rng.randrange(3)]),
            lambda: table.type(rng.choice(JUNK), finish=finish),
            lambda: table.press(rng.choice(KEYS), finish=finish),
            lambda: table.wait(rng.choice((0.5, 2, 8, 30))),
        ]
    )()


def can_finish_the_card(table):
    table.type("continue", "cancel", "continue")
    table.wait(60)
    table.type("no")
    table.wait(60)
    if isinstance(race := table.context.scene, Race) and race.session.state.round.live:
        table.type("we all pass", "yes")
        table.wait(60)
        return not race.session.state.round.live  # A latecomer may be joining by now.
    return True


@pytest.mark.parametrize(
    "seeds",
    [range(30), *(pytest.param(range(n, 600, 3), marks=pytest.mark.long) for n in (30, 31, 32))],
    ids=str,
)
def test_no_crash_and_no_dead_end(seeds, tmp_path, monkeypatch):
    for seed in seeds:
        monkeypatch.setenv("LANTERNLESS_HOME", str(tmp_path / str(seed)))
        rng, start = Random(seed), STARTS[seed % len(STARTS)]
        kiosk = (
            None if start else Kiosk(KioskConfig(), Random(seed), datetime.now, lambda tally: None)
        )
        table = SimulatedSession(start, seed=seed, dialogue=kiosk)
        for _ in range(80):
            step(table, rng)
        table.finish()
        if not table.ended:
            story = f"Seed {seed}:\n" + "\n".join(table.transcript[-15:])
            assert table.type("help"), story
            assert kiosk or can_finish_the_card(table), story
            table.type("quit")
            assert table.ended or table.of("slept"), story
