import os
import time

import pytest

APART_SECONDS = 12


@pytest.fixture(scope="session", autouse=True)
def _staggered():
    """Rooms that run side by side start one by one: loading all at once starves them."""
    time.sleep(APART_SECONDS * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]))
