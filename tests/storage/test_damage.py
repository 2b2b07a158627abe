"""Seeded random damage at each loader: no traceback, nothing invented, and no dead end."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import convert, to_builtins

from tests.storage.tally import TALLY, Play, kept_aside, resumed, said, save
from tests.support.damage import damaged
from voice.dialogue.settings import Settings
from voice.dialogue.store import Result
from voice.storage import DiskStore

SAMPLES = Path(__file__).parent / "samples" / "format-1"
seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)


@seeded
@given(data=st.data())
def test_a_damaged_save_gives_its_first_moves_or_is_kept(tmp_path_factory, data):
    home, moves = tmp_path_factory.mktemp("save"), [10, 20, 30, 40]
    path = save(home, *moves)
    path.write_bytes(bad := data.draw(damaged(path.read_bytes())))
    store = DiskStore(home)
    store.saved()
    if found := store.resume(TALLY):
        state, game = found
        assert state == moves[: len(state)]
        game.append([Play(99)])
        game.close()
        assert resumed(home) == ([*state, 99], "")
    else:
        assert said(store)
        assert kept_aside(home) == [bad] or path.read_bytes() == bad


@seeded
@given(data=damaged((SAMPLES / "records.jsonl").read_bytes()))
def test_damaged_records_invent_no_result_and_take_a_new_one(tmp_path_factory, data):
    home, new = tmp_path_factory.mktemp("records"), Result("labyrinth", "easy", 99, True)
    real = DiskStore(SAMPLES).results("labyrinth")
    (home / "records.jsonl").write_bytes(data)
    store = DiskStore(home)
    store.add_result(new)
    *old, last = store.results("labyrinth")
    assert last == new
    assert all(result in real for result in old)


@seeded
@given(
    data=damaged((SAMPLES / "settings.toml").read_bytes())
    | st.binary()
    | st.text("speed=#;:\"'[],30 \r\n\ufeff\x1a/").map(str.encode)
)
def test_damaged_settings_stay_in_range_and_can_be_changed(tmp_path_factory, data):
    home = tmp_path_factory.mktemp("settings")
    (home / "settings.toml").write_bytes(data)
    store = DiskStore(home)
    assert convert(to_builtins(store.settings()), Settings) == store.settings()
    assert (home / "settings.toml").read_bytes() == data
    words = said(store)
    assert words.isprintable()
    store.keep_settings({"speed": 333})
    assert DiskStore(home).settings().speed == 333 or "newer version" in words
