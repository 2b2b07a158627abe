"""Telling a stream that has fallen behind from one that is merely uneven."""

from random import Random

import pytest

from voice.frontends.device.lag import MOST_LAG, StreamLagMonitor

BLOCK = 0.02


def lags(lateness, seconds=60):
    lag = StreamLagMonitor()
    for block in range(round(seconds / BLOCK)):
        due = block * BLOCK
        lag.note(1000 + due + lateness(due), BLOCK)
        yield lag.seconds


def test_a_stall_that_is_never_made_up_is_measured():
    assert max(lags(lambda due: 0.5 * (due > 10))) == pytest.approx(0.5, abs=0.01)


def test_small_stalls_add_up():
    assert max(lags(lambda due: 0.05 * (due // 10))) > MOST_LAG


def test_jitter_a_slow_clock_and_a_stall_that_is_made_up_are_no_slip():
    rng = Random(1)
    assert max(lags(lambda due: rng.uniform(0, 0.2))) < MOST_LAG
    assert max(lags(lambda due: due * 0.0005, seconds=1000)) < MOST_LAG
    assert max(lags(lambda due: max(0, 11 - due) * (due > 10.8))) < MOST_LAG
