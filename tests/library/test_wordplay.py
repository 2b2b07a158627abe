"""Rhymes and hidden digits must hold in the phonemes that each voice really speaks."""

import re
import shutil
import subprocess

import pytest

from voice.script import read_content
from voice.script.english import number

DIGITS = [number(digit) for digit in range(1, 10)]


def espeak(accent):
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")

    def phonemes(text):
        command = ["espeak-ng", "-q", "--ipa", "-v", accent, text]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout

    return phonemes


def piper(accent):
    phonemizer = pytest.importorskip("piper.phonemize_espeak").EspeakPhonemizer()
    return lambda text: "".join(map("".join, phonemizer.phonemize(accent, text)))


@pytest.fixture(scope="module", params=[(e, a) for e in (espeak, piper) for a in ("en", "en-us")])
def sound_of(request):
    """Phonemes without stress or gaps. "Four" and "fork" share a vowel, as for most speakers."""
    engine, accent = request.param
    phonemes = engine(accent)
    return lambda text: re.sub(r"[ˈˌ\s.,:]", "", phonemes(text)).replace("oː", "ɔː")  # noqa: RUF001


def rhyme_of(sound):
    return re.sub(r"^[fnstθɹw]+", "", sound)


def test_each_poem_rhymes_with_its_digit_and_no_other(sound_of):
    rhymes = {digit: rhyme_of(sound_of(digit)) for digit in DIGITS}
    wrong = {
        title: sound
        for digit, titles in read_content("locks/rhymes")["titles"].items()
        for title in titles
        for sound in [sound_of(title)]
        if [d for d in DIGITS if sound.endswith(rhymes[d])] != [number(int(digit))]
    }
    assert not wrong


def test_each_romance_hides_its_digit_and_no_other(sound_of):
    words = read_content("locks/hidden")
    sounds = {digit: sound_of(digit) for digit in DIGITS}
    hiding = {t: [number(int(digit))] for digit, titles in words["titles"].items() for t in titles}
    hiding |= {text: [] for text in words["innocent"] + words["bookmarks"]}
    wrong = {
        title: sound
        for title, expected in hiding.items()
        for sound in [sound_of(title)]
        if [digit for digit in DIGITS if sounds[digit] in sound] != expected
    }
    assert not wrong


def test_no_romance_spells_a_digit_that_it_does_not_hide():
    words = read_content("locks/hidden")
    for digit, titles in (words["titles"] | {"0": words["innocent"]}).items():
        for title in titles:
            letters = re.sub("[^a-z]", "", title.lower())
            assert {d for d in DIGITS if d in letters} <= {number(int(digit))}, title


def test_the_halves_of_a_label_sound_like_no_other_half_or_digit(sound_of):
    chains = read_content("locks/labels")["chains"]
    halves = {half for c in chains for word in c["words"] + c["spare"] for half in word.split()}
    assert len({sound_of(word) for word in [*halves, *DIGITS]}) == len(halves) + len(DIGITS)
