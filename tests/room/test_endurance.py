"""Long stretches of real sound."""

import time
from itertools import cycle

import pytest

from tests.support.quick import type_when_quiet
from tests.support.room import Room
from voice.dialogue.library.export import deal_json

pytestmark = [pytest.mark.room, pytest.mark.long]
MOVES = ("claim", "penalty", "lock_opened", "lock_failed")


def lines_for(game):
    if game == "labyrinth":
        return ["draw", "help", "hint", "list the rooms", "we all pass", "yes", "why"]
    shelves = deal_json(1, short=False)["shelves"][:4]
    return [
        line
        for shelf in shelves
        for line in (
            f"examine {shelf['name']}",
            f"examine {shelf['clue']}",
            "help",
            f"try {shelf['code']}",
            "help",
            "cancel",
        )
    ]


@pytest.mark.echo
@pytest.mark.parametrize(("name", "delay"), [("labyrinth", 200), ("library", 110)])
def test_ten_minutes_of_its_own_echo_make_no_move_and_never_cut_it_off(name, delay, tmp_path):
    """Typed lines keep it talking. Its help is the worst case, because it quotes commands."""
    options = ("--players", "falcon,tiger") if name == "labyrinth" else ()
    with Room(tmp_path, echo=True, echo_ms=delay) as room:
        game = room.run("play", name, "--seed", 1, *options)
        game.wait("listening")
        end, lines = time.monotonic() + 600, cycle(lines_for(name))
        while time.monotonic() < end:
            type_when_quiet(game, next(lines))
        typed = [e["t"] for e in game.events("heard") if e["source"] == "keys"]
        cut = [e["t"] for e in game.events("quiet") if e["cut_off"]]
        assert len(game.events("said")) > 100
        assert game.events(*MOVES) == []
        assert [e for e in game.events("heard") if e["source"] == "voice"] == []
        assert [at for at in cut if min(abs(at - line) for line in typed) > 0.05] == []


def footprint(game):
    processes = game.processes()
    return {
        "megabytes": sum(process.memory_info().rss for process in processes) // 10**6,
        "processes": len(processes),
        "threads": sum(process.num_threads() for process in processes),
        "files": sum(process.num_fds() for process in processes),
    }


@pytest.mark.endurance
def test_half_an_hour_of_kiosk_visits_leaves_everything_flat(tmp_path):
    with Room(tmp_path) as room:
        kiosk = room.run("kiosk", "--idle", 5)
        kiosk.wait("listening")
        end, marks = time.monotonic() + 1800, []
        while time.monotonic() < end:
            room.tell(kiosk, "hey keeper")
            kiosk.wait("card_drawn")
            kiosk.wait("quiet", cut_off=False)
            room.say("four")
            kiosk.wait("slept", timeout=200)
            kiosk.settle(2)
            marks.append(footprint(kiosk))
        early, late = marks[len(marks) // 4], marks[-1]
        print(len(marks), "visits:", early, late)
        assert late.pop("megabytes") < early.pop("megabytes") * 1.05
        assert all(late[name] <= early[name] for name in late)
