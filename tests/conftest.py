import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# The same examples on every run. `--hypothesis-profile search` draws new ones.
settings.register_profile("search", deadline=None, derandomize=False)
settings.register_profile("repeatable", deadline=None, derandomize=True)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def softspell_home(tmp_path_factory, monkeypatch):
    """Keep every test away from the real user's dictionary and settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SOFTSPELL_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def checker():
    from softspell_gui.engine.checker import Checker

    return Checker()
