import signal
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _at_the_root(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])


@pytest.fixture(autouse=True, scope="session")
def _ctrl_c_raises():
    """A job that a shell starts in the background would ignore it."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
