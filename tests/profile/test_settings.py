import pytest

from softspell_gui.engine.finding import Category
from softspell_gui.profile import settings
from softspell_gui.profile.folder import StoreError
from softspell_gui.profile.settings import Direction, Settings, Theme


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
        b'{"version": 4}',
        b'{"version": 1, "theme": "pink"}',
        b'{"version": 1, "font_size": 0}',
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_kept(content):
    settings.settings_path().write_bytes(content)
    with pytest.raises(StoreError, match=r"settings\.json"):
        settings.update(zoom=2)
    assert settings.settings_path().read_bytes() == content


@pytest.mark.parametrize(("stored", "now"), [("rtl", "auto"), ("auto", "auto"), ("ltr", "ltr")])
def test_the_default_direction_of_version_1_becomes_automatic(stored, now):
    settings.settings_path().write_text(f'{{"version": 1, "direction": "{stored}", "zoom": 2}}')
    assert settings.load() == Settings(direction=Direction(now), zoom=2)
    settings.update(show_panel=False)
    assert settings.load() == Settings(direction=Direction(now), zoom=2, show_panel=False)


def test_right_to_left_stays_once_it_is_chosen():
    settings.settings_path().write_text('{"version": 1, "direction": "rtl"}')
    settings.update(direction=Direction.RIGHT_TO_LEFT)
    settings.update(zoom=2)
    assert settings.load().direction is Direction.RIGHT_TO_LEFT
