"""What the Keeper does for a loud room, and for a speaker who needs more time."""

from tests.support.racers import race, state_of
from voice.dialogue.protocol import HearingTrouble


def told_of(table, cause):
    mark = len(table.transcript)
    table.deliver(HearingTrouble(cause))
    table.finish()
    return table.told(mark)


def test_a_loud_room_gets_advice_once():
    table = race()
    assert all(cure in told_of(race(), "room") for cure in ("nearer", "headset", "push to talk"))
    assert told_of(table, "room") and not told_of(table, "room")


def test_a_slow_speaker_gets_patient_mode_once_and_can_refuse_it():
    table = race()
    assert "no hurry" in told_of(table, "pace") and table.keeper.settings.patient
    table.say("patient mode off")
    assert not told_of(table, "pace") and not table.keeper.settings.patient


def test_in_patient_mode_a_caller_has_longer_for_the_number():
    def next_words(*commands):
        table = race()
        for words in (*commands, "draw", "falcon"):
            table.say(words)
        return table.wait(8)

    assert next_words() and not next_words("patient mode")


def test_in_patient_mode_rivals_wait_longer():
    def first_claim(*commands):
        table = race((), level="easy")
        for words in (*commands, "draw"):
            table.say(words)
        began = table.now
        assert state_of(table).round.live and not table.of("claim")
        table.until(lambda: table.of("claim"))
        return table.now - began

    assert first_claim() + 3.9 <= first_claim("patient mode")
