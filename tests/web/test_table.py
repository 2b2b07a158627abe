"""A table of scripted pages, over real sockets."""

import json
import time
from random import Random

import pytest

from tests.support.pages import hosting, serving
from tests.support.speech import synth
from voice.dialogue.labyrinth.deal import deck
from voice.frontends.web.page_clock import MOST_CORRECTION, PageClock
from voice.script.english import number

CARDS = deck(4, "normal")


def begin_race(pages):
    first = pages[0]
    first.until(lambda: len(first.shown["seats"]) == len(pages))
    for line in ("labyrinth seed 4", "start", "draw"):
        first.type(line)
    for page in pages:
        page.until(lambda page=page: page.view["hunting"])


def test_a_clock_is_found_through_jitter_and_a_lie_gains_little():
    rng, errors = Random(1), []
    for _ in range(200):
        clock, offset = PageClock(), rng.uniform(-1e6, 1e6)
        for sent in range(12):
            out, back = rng.uniform(0.01, 0.15), rng.uniform(0.01, 0.15)
            clock.note(sent, sent + out + offset, sent + out + back)
        errors.append(abs(clock.when(20 + offset, 20.15) - 20))
    assert sorted(errors)[197] < 0.03
    assert clock.when(offset - 1000, 20) == 20 - MOST_CORRECTION
    assert clock.when(offset + 1000, 20) == 20
    clock.note(30, 5.01, 30.02)  # It slept, and its clock is now another.
    assert clock.when(6, 31.1) == pytest.approx(31)


def test_a_seat_comes_back_in_mid_card_and_is_never_sent_what_is_untold(browsers):
    with hosting() as host:
        falcon, tiger = pages = [browsers.join(host.url) for _ in range(2)]
        begin_race(pages)
        tiger.drop()
        falcon.until(lambda: falcon.shown["seats"] == ["falcon"])
        tiger.connect()
        assert CARDS[0].entrance in str([m for m in tiger.messages if m["type"] == "history"][-1])
        falcon.type("hint")
        falcon.until(lambda: falcon.texts(by="aside"))
        tiger.press()
        tiger.until(lambda: tiger.view["claimant"] == "tiger")
        views = [m["view"] for page in pages for m in page.messages if m["type"] == "view"]
        assert {json.dumps(view["maze"]) for view in views} == {"null"}
        told = " ".join([*host.transcript, falcon.texts(by="aside"), falcon.texts(by="player")])
        assert all(m["text"] in told for m in falcon.messages if m["type"] == "entry")
        assert {m["type"] for m in falcon.messages} == {"history", "view", "entry"}
        assert tiger.texts(by="aside") == ""
        tiger.type(str(CARDS[0].solutions[0]))
        tiger.until(lambda: tiger.view["maze"])
        assert host.of("card_won") == [{"player": "tiger", "by": "answer"}]


@pytest.mark.long
@pytest.mark.room
@pytest.mark.parametrize("jitter", [False, True], ids=["steady delays", "a new delay each message"])
def test_the_earlier_of_two_presses_60_ms_apart_wins_95_times_in_100(browsers, jitter):
    rng, won = Random(1), 0
    delays = [lambda: rng.uniform(0.01, 0.15)] * 6
    if not jitter:
        delays = [lambda seconds=ms / 1000: seconds for ms in (10, 150, 40, 120, 10, 150)]
    with hosting() as host:
        pages = [browsers.join(host.url, delay=delay) for delay in delays]
        pages[0].until(lambda: all(page.pings > 12 for page in pages))
        begin_race(pages)
        for _ in range(100):
            earlier, later = rng.sample(pages, 2)
            earlier.press()
            time.sleep(0.06)
            later.press()
            first = earlier.until(lambda page=earlier: page.view["claimant"])
            won += first == earlier.seat
            winner, loser = (earlier, later) if first == earlier.seat else (later, earlier)
            loser.until(lambda page=loser: "was first" in page.texts())
            earlier.until(lambda: all(page.view["claimant"] for page in pages))  # None lags behind.
            winner.type("no claim")
            earlier.until(lambda: all(page.view["hunting"] for page in pages))
            for page in pages:
                page.messages.clear()
    print(f"The earlier press won {won} times in 100.")
    assert won >= 95


@pytest.mark.room
def test_a_seat_claims_by_voice_and_the_game_waits_while_nobody_can_hear(browsers, tmp_path):
    with serving(tmp_path) as game:
        game.until(lambda: (tmp_path / "card" / "speaker.raw").exists(), "the spoken address")
        game.until(lambda: game.room.played().any(), "the spoken address")
        assert game.events("said") == []
        falcon, tiger = pages = [browsers.join(game.url) for _ in range(2)]
        game.wait("listening")
        begin_race(pages)
        assert falcon.until(lambda: falcon.sound) and not tiger.sound
        tiger.press(keypad=False)
        tiger.speak(synth(number(CARDS[0].solutions[0])))
        game.wait("card_won", player="tiger")
        falcon.drop()
        tiger.until(lambda: tiger.shown["speaker"] and tiger.sound)
        assert game.events("fault") == []
        tiger.drop()
        game.wait("fault", part="sound")
        tiger.connect()
        game.wait("recovered", part="sound")
        assert game.end() == 0
        tiger.until(lambda: "ended" in tiger.texts("dismissed"))
        assert "Traceback" not in game.output
