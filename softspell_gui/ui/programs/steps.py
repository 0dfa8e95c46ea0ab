"""How to connect each program, with the address or the settings that its steps refer to."""

import json
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

from softspell_gui.messages import Message
from softspell_gui.messages import programs as says


class Steps(NamedTuple):
    program: Message
    text: Message
    to_copy: str


def steps_for(address: str) -> list[Steps]:
    # A JSON string is also one in Lua and in TOML.
    command = json.dumps(_installed("softspell"), ensure_ascii=False)
    windowed = _installed("softspell-editor" if sys.platform == "win32" else "softspell")
    code = (
        f'"glspc.server.command": {command},\n"glspc.server.commandArguments": ["lsp"],\n'
        '"glspc.server.languageId": ["markdown", "plaintext", "html"]'
    )
    neovim = (
        f'vim.lsp.config("softspell", {{\n  cmd = {{ {command}, "lsp" }},\n'
        '  filetypes = { "text", "markdown", "html" },\n})\nvim.lsp.enable("softspell")'
    )
    helix = (
        f'[language-server.softspell]\ncommand = {command}\nargs = ["lsp"]\n\n'
        '[[language]]\nname = "markdown"\nlanguage-servers = ["softspell"]'
    )
    return [
        Steps(says.WORD_AND_CHAT, says.CLIPBOARD_STEPS, f'"{windowed}" clipboard'),
        Steps(_named("LibreOffice"), says.LIBREOFFICE_STEPS, f"{address}/v2"),
        Steps(says.BROWSER, says.BROWSER_STEPS, f"{address}/v2"),
        Steps(_named("Obsidian"), says.OBSIDIAN_STEPS, address),
        Steps(_named("TeXstudio"), says.TEXSTUDIO_STEPS, address),
        Steps(_named("VS Code"), says.VS_CODE_STEPS, code),
        Steps(_named("Neovim"), says.SETTINGS_FILE_STEPS.format(file="init.lua"), neovim),
        Steps(_named("Helix"), says.SETTINGS_FILE_STEPS.format(file="languages.toml"), helix),
    ]


def _named(program: str) -> Message:
    return Message(program, program)


def _installed(program: str) -> str:
    """Return its full path: neither the app's folder nor a virtual environment is on the search path."""
    folder = Path(sys.executable).parent if getattr(sys, "frozen", False) else sysconfig.get_path("scripts")
    return shutil.which(program, path=folder) or program
