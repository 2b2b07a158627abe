"""What `auto` takes, what it offers, and what a player hears while a model is fetched."""

import threading
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from tests.models.stand_in import files, zipped
from voice.dialogue.hear_contexts import CONTEXTS
from voice.dialogue.protocol import Notice, Offer
from voice.dialogue.settings import Settings
from voice.frontends.audio import loading, recognition
from voice.frontends.inbox import Inbox
from voice.hearing import choose
from voice.hearing.engines.process import RecogniserProcess
from voice.hearing.engines.registry import VOSK, WHISPER
from voice.hearing.events import RecogniserFailed
from voice.hearing.recogniser import Guesses
from voice.hearing.trial import hears_numbers
from voice.models import Declined, ModelUnavailable, Progress, ensure, manifest
from voice.script import spoken, written


@pytest.fixture
def world(tmp_path, monkeypatch):
    """Real choosing and a real Vosk download, with stand-ins for the engines and for Whisper's."""
    models = tmp_path / "models"
    state = SimpleNamespace(quick=True, lacks=set(), fetched=[], zip=tmp_path / "vosk.zip")

    def install_whisper():
        (folder := models / "whisper").mkdir(parents=True, exist_ok=True)
        for name in WHISPER.needs:
            (folder / name).write_text(name)
        manifest.seal(folder, "whisper", WHISPER.version)

    def fetch(recipe, report=lambda _: None, consent=lambda _: True):
        if recipe is WHISPER and not (models / "whisper").exists():
            if not consent(recipe):
                raise Declined("No.")
            state.fetched.append(recipe.name)
            report(Progress(recipe, "starting"))
            install_whisper()
        return ensure(recipe, report, consent)

    def process(name, load):
        return SimpleNamespace(
            name=name,
            unknown=lambda words: state.lacks & set(words),
            recognise=lambda *_: Guesses(),
            **dict.fromkeys(("close", "attach", "detach"), lambda *_: None),
        )

    state.install_whisper = install_whisper
    state.zip.write_bytes(zipped(files(size=10)))
    monkeypatch.setenv("LANTERNLESS_MODELS", str(models))
    monkeypatch.setenv("LANTERNLESS_VOSK_URL", str(state.zip))
    monkeypatch.setattr(choose, "suits_whisper", lambda: state.quick)
    monkeypatch.setattr(choose, "RecogniserProcess", process)
    monkeypatch.setattr(choose, "ensure", fetch)
    monkeypatch.setattr(recognition, "ensure", fetch)
    monkeypatch.setattr(loading, "TIME_TO_DECLINE", 0.01)
    monkeypatch.setattr(choose, "hears_numbers", lambda *_: True)
    return state


def chosen(**options):
    reasons = []
    options |= {"grammar_contexts": CONTEXTS.values(), "passed_over": reasons.append}
    return choose.open_recogniser("auto", lambda progress: None, **options).name, reasons


@pytest.mark.parametrize(("quick", "expected"), [(True, "whisper"), (False, "vosk")])
def test_with_both_installed_the_computer_decides(world, quick, expected):
    world.quick = quick
    assert chosen() == ("vosk", [])
    world.install_whisper()
    assert chosen() == (expected, [])


def test_with_whisper_alone_it_fetches_nothing_even_on_a_slow_computer(world):
    world.quick = False
    world.install_whisper()
    assert chosen() == ("whisper", [])
    assert choose.better_model("whisper") is VOSK


def test_a_passing_fault_is_not_held_against_vosk(world):
    world.quick, hidden = False, world.zip.rename(world.zip.with_suffix(".away"))
    assert chosen() == ("whisper", ["unreachable"])
    hidden.rename(world.zip)
    ensure(VOSK)
    choose.remember("vosk", "test")  # As the first release left it.
    assert chosen() == ("vosk", [])


def test_with_no_voice_to_test_it_vosk_is_used_and_tested_another_day(world, monkeypatch):
    monkeypatch.setattr(choose, "hears_numbers", hears_numbers)
    assert chosen(speak=lambda text: None) == ("vosk", [])
    assert chosen(speak=lambda text: np.zeros(160, np.float32)) == ("whisper", ["test"])


@pytest.mark.parametrize(
    ("lacks", "expected"),
    [
        ({"verbose", "recognizer", "timepieces", "clockwork"}, ("vosk", [])),
        ({"seven"}, ("whisper", ["words"])),
        ({"falcon"}, ("whisper", ["words"])),
    ],
)
def test_vosk_need_know_only_the_words_that_play_needs(world, lacks, expected):
    world.lacks = lacks
    assert chosen() == expected


@pytest.mark.parametrize("declines", [True, False])
def test_whispers_size_is_told_before_its_download_which_can_be_declined(world, declines):
    world.zip.unlink()

    def announce(announcement):
        assert "one gigabyte" in spoken(announcement.script) and not world.fetched
        (announcement.decline if declines else announcement.told)()

    if declines:
        with pytest.raises(Declined):
            loading.load_recogniser("auto", lambda _: None, announce)
    else:
        loading.load_recogniser("auto", lambda _: None, announce)
    assert world.fetched == ([] if declines else ["whisper"])


def test_a_script_is_told_the_size_and_not_kept_waiting(world):
    world.zip.unlink()
    told = []
    assert loading.load_recogniser("auto", told.append).name == "whisper"
    assert "one gigabyte" in spoken(told[-1].script)


def test_a_long_wait_is_not_silent(monkeypatch):
    monkeypatch.setattr(loading, "LONGEST_SILENCE", 0.01)
    reassured = threading.Event()
    with closing(loading.Commentary(lambda _: reassured.set(), None)):
        assert reassured.wait(30)


def letters(inbox):
    while (letter := inbox.take(30)) is not None:
        yield letter() if callable(letter) else letter


def start(monkeypatch, keyboard=True, kiosk=False):
    inbox = Inbox()
    service = recognition.RecognitionService(inbox, lambda r: r, lambda _: None, kiosk, keyboard)
    service.configure(Settings())
    return service, letters(inbox)


def test_whisper_is_offered_and_takes_over_once_fetched(world, monkeypatch):
    service, post = start(monkeypatch)
    with closing(service):
        offer = next(letter for letter in post if isinstance(letter, Offer))
        assert "one gigabyte" in spoken(offer.question) and not world.fetched
        offer.settle(True)
        assert next(post).recogniser == "whisper"


@pytest.mark.parametrize(
    ("options", "answer"), [({"keyboard": False}, None), ({"kiosk": True}, None), ({}, "declined")]
)
def test_no_offer_comes_to_a_pipe_to_a_kiosk_or_twice(world, monkeypatch, options, answer):
    ensure(VOSK)
    if answer:
        choose.remember("offer", answer)
    service, post = start(monkeypatch, **options)
    with closing(service):
        assert next(post).recogniser == "vosk"
        service._forward(RecogniserFailed(""))
        assert isinstance(next(post), Notice)


def test_a_recogniser_that_cannot_restart_gets_one_sentence_and_a_printed_detail(
    world, monkeypatch, tmp_path
):
    with pytest.raises(ModelUnavailable) as failure:
        RecogniserProcess("whisper", (tmp_path / "gone").read_bytes)
    assert "gone" not in failure.value.plain
    service, post = start(monkeypatch, keyboard=False)
    with closing(service):
        next(letter for letter in post if not isinstance(letter, Notice))
        service._forward(RecogniserFailed(failure.value.detail))
        script = next(post).script
    assert spoken(script).count(".") == 1 and "gone" in written(script)
