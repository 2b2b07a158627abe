"""The meaning model, for the tests that want it. Everywhere else it is switched off."""

import pytest

from voice.language.free.recipe import MEANING
from voice.language.free.supply import SUPPLY, load_installed
from voice.models import ModelUnavailable, ensure


@pytest.fixture(scope="session")
def _loaded_model():
    try:
        ensure(MEANING)
    except ModelUnavailable as error:
        pytest.skip(f"this needs the meaning model: {error}")
    return load_installed()


@pytest.fixture
def model(_loaded_model, monkeypatch):
    """Switches the model on, here and in any program that the test starts."""
    monkeypatch.setattr(SUPPLY, "get", lambda: _loaded_model)
    monkeypatch.delenv("LANTERNLESS_MEANING")
    return _loaded_model
