"""Vosk's path with the game's own grammars, and a decoder that has perfect acoustics."""

import json
from collections import Counter
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import vosk as library

from voice.dialogue.hear_contexts import CONTEXTS
from voice.hearing.engines.vosk.recogniser import Vosk
from voice.hearing.verdict import judge
from voice.language.words import DIGITS

SAME_SOUND = ({"two", "to", "too"}, {"four", "for"}, {"one", "won"}, {"eight", "ate"})


@pytest.fixture
def perfect(tmp_path, monkeypatch):
    """It returns, as equally likely, every way to spell what is `said` with the listed words."""
    rig = SimpleNamespace(said=[], lists=[])

    def decoder(model, rate, lines):
        counts = Counter(" ".join(json.loads(lines)).split())
        rig.lists.append(counts)

        def result():
            sounds = (next((s for s in SAME_SOUND if word in s), {word}) for word in rig.said)
            texts = product(*(sorted(sound & set(counts)) for sound in sounds))
            return json.dumps({"alternatives": [{"text": " ".join(text)} for text in texts]})

        return SimpleNamespace(
            SetMaxAlternatives=lambda _: None, AcceptWaveform=lambda _: False, FinalResult=result
        )

    def hear(words, context):
        rig.said = words.split()
        return judge(rig.engine.recognise(np.zeros(1, np.float32), CONTEXTS[context]))

    monkeypatch.setattr(library, "Model", lambda _: SimpleNamespace(vosk_model_find_word=len))
    monkeypatch.setattr(library, "KaldiRecognizer", decoder)
    rig.engine, rig.hear = Vosk(tmp_path), hear
    return rig


def test_every_code_of_three_digits_is_accepted(perfect):
    for words in map(" ".join, product(DIGITS[1:], repeat=3)):
        heard = perfect.hear(words, "code")
        assert (heard.verdict, heard.text) == ("accept", words)


def test_a_word_that_sounds_like_a_number_is_still_itself(perfect):
    assert perfect.hear("hint for the clockwork", "table").intent.name == "hint_for"


@pytest.mark.parametrize("context", CONTEXTS)
def test_the_word_counts_favour_no_digit_over_another_or_over_a_decoy(perfect, context):
    perfect.engine.prepare(CONTEXTS[context])
    counts = perfect.lists[-1]
    assert {counts[word] for word in DIGITS} == {counts["wine"]} == {counts["[unk]"]} != {0}


def test_a_grammar_that_comes_again_is_not_made_again(perfect):
    for context in [*CONTEXTS, *CONTEXTS]:
        perfect.engine.prepare(CONTEXTS[context])
    assert len(perfect.lists) <= len(CONTEXTS)


def test_the_library_is_never_given_a_path_with_an_accent(tmp_path, monkeypatch):
    """On Windows it can't open one."""

    class Model:
        def __init__(self, path):
            assert path.isascii() and (Path(path) / "final.mdl").exists()

        def vosk_model_find_word(self, word):
            return 1

    (folder := tmp_path / "Zoë").mkdir()
    (folder / "final.mdl").touch()
    monkeypatch.setattr(library, "Model", Model)
    before = Path.cwd()
    assert Vosk(folder).unknown(["yes"]) == set()
    assert Path.cwd() == before
