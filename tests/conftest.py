"""No test touches the player's own saves and settings, or reaches for the Vosk model."""

import pytest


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


def pytest_addoption(parser):
    parser.addoption("--record-golden", action="store_true", help="rewrite tests/golden/*.txt")
