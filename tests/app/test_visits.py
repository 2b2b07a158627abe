"""A kiosk's counts, its watchdog, and its footprint over many visits."""

import gc
import os
import socket
import threading
from datetime import date, datetime
from random import Random

import psutil
import pytest

from tests.support.command import ROOT, Running
from tests.support.session import SimulatedSession
from voice.app.visit_counts import DayCounts, VisitCounts
from voice.dialogue.kiosk.config import KioskConfig
from voice.dialogue.kiosk.kiosk import Kiosk
from voice.dialogue.kiosk.session import Tally
from voice.errors import UsageError
from voice.storage import read_options

FORMAT_1 = """{"format": 1, "days": {"2027-01-01":
{"visits": 2, "understood": 9, "doubted": 1, "not_understood": 3}}}"""
DAY = date(2027, 1, 1)


def test_counts_in_format_1_are_added_to(home):
    (home / "visits.json").write_text(FORMAT_1)
    VisitCounts(home, lambda: DAY).count(Tally(1, 1, 1))
    assert VisitCounts(home).days() == {DAY: DayCounts(3, 10, 2, 4)}


def test_counts_from_a_newer_version_are_left_untouched(home):
    newer = FORMAT_1.replace('"format": 1', '"format": 2')
    (home / "visits.json").write_text(newer)
    VisitCounts(home).count(Tally())
    assert (home / "visits.json").read_text() == newer
    with pytest.raises(UsageError, match="newer"):
        VisitCounts(home).days()


@pytest.mark.skipif(os.name != "posix", reason="systemd is for Linux")
def test_the_watchdog_hears_that_the_kiosk_is_ready_and_then_alive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("w")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(folder / "s"))
        systemd.settimeout(60)
        kiosk = Running(("kiosk", "--text"), folder / "run", {"NOTIFY_SOCKET": str(folder / "s")})
        beats = [systemd.recv(99), systemd.recv(99)]
        assert kiosk.end() == 0
    assert beats == [b"READY=1\nWATCHDOG=1", b"WATCHDOG=1"]


@pytest.mark.long
def test_a_thousand_visits_leave_everything_flat(home):
    table = SimulatedSession(
        dialogue=Kiosk(KioskConfig(), Random(1), datetime.now, VisitCounts(home).count)
    )
    plays = (["4"], ["pass", "lock", "hint", "123"], ["pass", "whole game", "start", "draw"])
    me, marks = psutil.Process(), []
    for visit in range(1000):
        table.type("hey keeper", *plays[visit % 3])
        table.until(lambda: table.of("slept"))
        table.finish()
        for record in (table.events, table.transcript, table.sounds):
            record.clear()
        if visit in (249, 999):
            gc.collect()
            counts = threading.active_count(), len(me.children()), len(me.open_files())
            marks.append((me.memory_info().rss, len(gc.get_objects()), counts))
    (memory, objects, counts), (memory_after, objects_after, counts_after) = marks
    print(marks)
    assert sum(day.visits for day in VisitCounts(home).days().values()) == 1000
    assert counts_after == counts
    assert memory_after < memory * 1.05
    assert objects_after < objects * 1.05


def test_the_operators_sample_file_holds_the_defaults():
    options = read_options(ROOT / "deploy" / "kiosk.toml", KioskConfig, "the kiosk file")
    assert (options.values, list(options.complaints)) == (KioskConfig(), [])
