"""Real programs show a mistake in the right place, after an emoji and vowelled words, and apply its fix."""

import json
import os
import shutil
import subprocess
import uuid
from pathlib import Path

import pytest

HERE = Path(__file__).parent
TEXT = "😀 A&B 1+1 قَرَأَ الوَلَدُ ثم ذهب الى المدرسه"
FIXED = "😀 A&B 1+1 قَرَأَ الوَلَدُ ثم ذهب إلى المدرسة"
MISTAKES = ["الى", "المدرسه"]
PATIENCE_SECONDS = 180
# Debian's `python3-uno` is for the system's own Python.
SYSTEM_PYTHON = "/usr/bin/python3"


def require(is_installed, client):
    if not is_installed:
        # CI installs every client, so there a missing one must not pass unnoticed.
        (pytest.fail if os.environ.get("SOFTSPELL_REQUIRE_CLIENTS") else pytest.skip)(
            f"{client} is not installed"
        )


@pytest.fixture(autouse=True)
def without_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_language_tool_python(server):
    language_tool_python = pytest.importorskip("language_tool_python")
    with language_tool_python.LanguageTool("ar", remote_server=server.address) as tool:
        assert [TEXT[match.offset :][: match.error_length] for match in tool.check(TEXT)] == MISTAKES
        assert tool.correct(TEXT) == FIXED
        tool.disable_spellchecking()
        assert tool.check(TEXT) == []


def test_libreoffice_writer(server, tmp_path):
    require(shutil.which("soffice") and shutil.which(SYSTEM_PYTHON), "LibreOffice")
    require(
        subprocess.run([SYSTEM_PYTHON, "-c", "import uno"], capture_output=True).returncode == 0,
        "python3-uno",
    )
    pipe = f"softspell{uuid.uuid4().hex}"
    options = ["--headless", "--norestore", f"-env:UserInstallation={tmp_path.as_uri()}"]
    office = subprocess.Popen(["soffice", *options, f"--accept=pipe,name={pipe};urp;"])
    try:
        driver = [SYSTEM_PYTHON, HERE / "writer.py", pipe, server.address, TEXT]
        seen = json.loads(subprocess.check_output(driver, timeout=PATIENCE_SECONDS))
        office.wait(PATIENCE_SECONDS)
    finally:
        office.terminate()
    assert seen == {"underlined": MISTAKES, "text": FIXED}


def test_neovim(command, tmp_path):
    require(shutil.which("nvim"), "Neovim")
    note, seen = tmp_path / "note.md", tmp_path / "seen.txt"
    note.write_text(f"`الى`\n\n{TEXT}\n", encoding="utf-8")
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "DATA", "STATE")}
    subprocess.run(
        ["nvim", "--headless", "--clean", "-n", note, "-S", HERE / "neovim.lua"],
        env=os.environ | folders | {"SERVER": json.dumps([*command, "lsp"]), "SEEN": str(seen)},
        stdin=subprocess.DEVNULL,
        timeout=PATIENCE_SECONDS,
        check=True,
    )
    assert seen.read_text(encoding="utf-8").split() == MISTAKES
    assert note.read_text(encoding="utf-8") == f"`الى`\n\n{TEXT.replace('الى', 'إلى')}\n"
