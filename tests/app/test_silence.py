"""When a microphone that gives nothing is worth a word."""

import numpy as np

from tests.support.session import SimulatedSession
from voice.dialogue.start import Start
from voice.frontends.device.silence import SilenceWatch

NOTHING = np.zeros(320, np.float32)
HISS = np.random.default_rng(1).normal(0, 3e-4, 320).astype(np.float32)


def warnings(first, waiting):
    watch = SilenceWatch()
    watch.waiting = waiting
    blocks = [first, *[NOTHING] * 60]
    return sum(watch.warning_due(block, second) for second, block in enumerate(blocks))


def test_it_is_said_once_and_only_if_an_answer_is_due_and_no_signal_ever_came():
    assert warnings(NOTHING, waiting=True) == warnings(NOTHING + 0.01, waiting=True) == 1
    assert warnings(NOTHING, waiting=False) == warnings(HISS, waiting=True) == 0


def test_an_answer_is_due_at_the_start_and_at_a_question_but_not_while_a_player_thinks():
    table = SimulatedSession(Start("library", seed=1))
    assert table.keeper.expects_answer
    table.type("examine shelf one")
    assert not table.keeper.expects_answer
    table.say("quit")
    assert table.keeper.expects_answer
