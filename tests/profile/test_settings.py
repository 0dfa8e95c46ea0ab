import pytest

from softspell_gui.engine.finding import Category
from softspell_gui.profile import settings
from softspell_gui.profile.settings import Settings, Theme
from softspell_gui.profile.store import StoreError


def test_there_are_defaults_without_a_file():
    assert settings.load() == Settings()
    assert not settings.settings_path().exists()


def test_each_update_keeps_what_others_have_stored():
    settings.update(theme=Theme.DARK, recent_files=("ملف.txt",))
    settings.update(switched_off=(Category.TYPO,))
    assert settings.load() == Settings(
        theme=Theme.DARK, recent_files=("ملف.txt",), switched_off=(Category.TYPO,)
    )


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        b"\xff",
        b'{"version": 2}',
        b'{"version": 1, "theme": "pink"}',
        b'{"version": 1, "font_size": 0}',
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_kept(content):
    settings.settings_path().write_bytes(content)
    with pytest.raises(StoreError, match=r"settings\.json"):
        settings.update(zoom=2)
    assert settings.settings_path().read_bytes() == content
