"""No test touches the player's own saves and settings, or reaches for the Vosk model."""

import pytest

from voice.language.free.recipe import MEANING
from voice.language.free.supply import SUPPLY, load_installed
from voice.models import ModelUnavailable, ensure


@pytest.fixture(autouse=True, scope="session")
def _session_home(tmp_path_factory):
    """Covers fixtures that outlive one test."""
    folder = tmp_path_factory.mktemp("session")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANTERNLESS_HOME", str(folder / "home"))
        patch.setenv("LANTERNLESS_VOSK_URL", (folder / "no-vosk-model.zip").as_uri())
        patch.setenv("LANTERNLESS_MEANING", "off")  # Tests that want the model ask for it.
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """This test's LANTERNLESS_HOME, which starts empty."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LANTERNLESS_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def _loaded_model():
    try:
        ensure(MEANING)
    except ModelUnavailable as error:
        pytest.skip(f"this needs the meaning model: {error}")
    return load_installed()


@pytest.fixture
def model(_loaded_model, monkeypatch):
    """Switches the meaning model on, here and in any program that the test starts."""
    monkeypatch.setattr(SUPPLY, "get", lambda: _loaded_model)
    monkeypatch.delenv("LANTERNLESS_MEANING")
    return _loaded_model


def pytest_addoption(parser):
    parser.addoption("--record-golden", action="store_true", help="rewrite tests/golden/*.txt")
