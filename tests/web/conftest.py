import socket

import pytest

from tests.support.pages import Browsers
from tests.support.quick import hurry
from voice.frontends.web import network

SECOND_LOOPBACK = "127.0.0.2"


@pytest.fixture(autouse=True)
def _on_loopback_only(home, monkeypatch):
    hurry(home, speed=450)
    monkeypatch.setattr(network, "home_addresses", list)


@pytest.fixture
def lan(monkeypatch):
    """A second loopback address stands in for the home network."""
    try:
        socket.create_server((SECOND_LOOPBACK, 0)).close()
    except OSError:
        pytest.skip(f"this system has no {SECOND_LOOPBACK}")
    monkeypatch.setattr(network, "home_addresses", lambda: [SECOND_LOOPBACK])


@pytest.fixture
def browsers():
    with Browsers() as made:
        yield made
