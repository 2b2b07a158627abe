"""The rivals speak for themselves, and remember the player."""

import numpy as np
import pytest

from tests.support.racers import race, win_card
from voice.script import Say, read_content, worded, written
from voice.script.markup import compose
from voice.speaking import RATE, Renderer, RenderSettings

CAST = read_content("labyrinth/rivals")


class Hum:
    """A voice that hums for a second, at 150 Hz."""

    def speak(self, text, speed):
        wave = 0.2 * np.sin(2 * np.pi * 150 * np.arange(RATE) / RATE).astype(np.float32)
        return iter(np.split(wave, 4))


def pitch_and_seconds(speaker):
    wave = Renderer(Hum()).render(Say("Five.", speaker=speaker), RenderSettings())[:, 0]
    return np.abs(np.fft.rfft(wave, RATE * 2)).argmax() / 2, len(wave) / RATE


@pytest.mark.parametrize("rival", CAST)
def test_a_rival_has_their_own_pitch_and_pace(rival):
    pitch, seconds = pitch_and_seconds(rival)
    assert pitch == pytest.approx(150 * CAST[rival]["voice"]["pitch"], rel=0.02)
    assert seconds == pytest.approx(1 / CAST[rival]["voice"]["pace"], rel=0.06)


def test_no_two_voices_are_within_a_semitone_and_a_stranger_has_the_keepers():
    pitches = sorted(pitch_and_seconds(speaker)[0] for speaker in ("", *CAST))
    assert np.diff(12 * np.log2(pitches)).min() > 1
    assert pitch_and_seconds("nobody") == pitch_and_seconds("")


def test_a_rivals_claim_is_in_their_voice_and_names_them():
    table = race(("falcon",), rivals=1)
    table.say("draw")
    table.until(lambda: table.of("claim"))
    said = [item for item in table.context.last_message if isinstance(item, Say)]
    assert (said[0].speaker, said[-1].speaker) == ("bramble", "")
    assert "Bramble" in said[0].text


def test_a_reader_is_told_who_speaks():
    script = (Say("Wrong."), Say("Who moved that chest?", speaker="flint"), Say("Draw."))
    assert written(script) == 'Wrong. Flint: "Who moved that chest?" Draw.'


def test_rivals_remember_how_the_player_last_fared_against_each_of_them():
    table = race(("falcon",), rivals=1, piped=True)
    assert "I'm Bramble" in table.told()
    for _ in range(5):
        win_card(table)
    table = race(("falcon",), rivals=2, piped=True)
    assert "beat me last time" in table.told() or "You won last time" in table.told()
    assert "I'm Flint" in table.told()
    while not table.of("game_won"):
        table.type("draw", "pass")
    winner = table.of("game_won")[0]["player"]
    boast = CAST[winner]["meets"]["won"].strip("<>").replace("{yours:card|cards}", "no cards")
    assert boast in table.type("rematch")


@pytest.mark.parametrize("rival", CAST)
@pytest.mark.parametrize("terse", [False, True])
def test_every_claim_is_one_sentence_from_the_name_to_the_number(rival, terse):
    for kind in ("claims", "gambles"):
        wordings = CAST[rival][kind]
        for wording in [wordings] if isinstance(wordings, str) else wordings:
            (said,) = worded(compose(wording, number=5), terse)
            assert said.text.startswith(rival.capitalize())
            assert said.text[:-1].endswith("five")
