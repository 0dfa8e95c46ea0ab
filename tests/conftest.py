import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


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
