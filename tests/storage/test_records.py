"""The results of finished games."""

import os

from tests.storage.tally import kept_aside, said
from voice.dialogue.store import Result
from voice.storage import DiskStore, records


def add(home, *seeds):
    for seed in seeds:
        DiskStore(home).add_result(Result("tally", "easy", seed, True, {"seconds": 1.5}))
    return home / "records.jsonl"


def seeds(store):
    return [result.seed for result in store.results("tally")]


def test_results_last_in_order_and_by_game(home):
    add(home, 3, 1, 2)
    store = DiskStore(home)
    assert (seeds(store), store.results("other")) == ([3, 1, 2], [])
    assert store.results("tally")[0].figures == {"seconds": 1.5}


def test_one_bad_line_costs_one_result(home):
    path = add(home, 1, 2, 3)
    bad = path.read_bytes().replace(b'"seed":2', b'"seed":7')
    path.write_bytes(bad)
    store = DiskStore(home)
    assert seeds(store) == [1, 3]
    assert said(store).count("damaged") == 1
    assert kept_aside(home) == [bad]
    again = DiskStore(home)
    assert (seeds(again), said(again)) == ([1, 3], "")


def test_records_from_a_newer_version_are_left_untouched(home):
    path = add(home, 1)
    newer = path.read_bytes().replace(b'"format":1', b'"format":2')
    path.write_bytes(newer)
    store = DiskStore(home)
    store.add_result(Result("tally", "easy", 5, False))
    assert seeds(store) == [5]
    assert said(store).count("newer version") == 1
    assert path.read_bytes() == newer


def test_huge_records_are_refused_unread(home):
    os.truncate(add(home, 1), records.MAX_BYTES + 1)
    store = DiskStore(home)
    assert seeds(store) == []
    assert "sixteen megabytes" in said(store)


def test_only_the_latest_results_are_kept(home, monkeypatch):
    monkeypatch.setattr(records, "MOST_RESULTS", 3)
    add(home, *range(5))
    assert seeds(DiskStore(home)) == [2, 3, 4]
