"""The natural voice is offered once, at the first break after a success."""

import pytest

from tests.support.racers import race, win_card
from voice.dialogue.settings import Settings
from voice.frontends.audio.voice_offer import voice_offer


@pytest.mark.parametrize(("answer", "voice"), [("yes", "piper"), ("no", "system")])
def test_it_waits_for_a_success_and_is_never_made_again(monkeypatch, tmp_path, answer, voice):
    monkeypatch.setenv("LANTERNLESS_MODELS", str(tmp_path))
    table = race(("falcon", "tiger"))
    table.deliver(voice_offer(table.keeper.settings))
    table.wait(60)
    assert "more human" not in table.told()
    win_card(table)
    assert table.told().endswith("Shall I fetch it?")
    table.say(answer)
    assert table.store.settings().voice == voice
    assert voice_offer(Settings()) is None


def test_it_is_not_made_to_someone_who_has_that_voice():
    assert voice_offer(Settings(voice="piper")) is None
