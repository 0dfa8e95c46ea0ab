import configparser
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_entry_names_this_installation(launch, dialogs, tmp_path, monkeypatch):
    writer = launch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/opt/my $env/python")
    dialogs.click("OK")
    writer.command("install")
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(tmp_path / "applications" / "softspell.desktop", encoding="utf-8")
    assert parser["Desktop Entry"]["Exec"] == r'"/opt/my \\$env/python" -m softspell_gui %F'
    assert Path(parser["Desktop Entry"]["Icon"]).is_file()
