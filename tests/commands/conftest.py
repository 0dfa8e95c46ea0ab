import io
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from softspell_gui.cli import main


@dataclass
class Outcome:
    status: int
    data: bytes
    errors: str

    @property
    def text(self):
        return self.data.decode()


class Terminal(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def softspell(monkeypatch, tmp_path):
    """Run the command in an empty folder. Its pipes have an encoding without Arabic, as on Windows."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b"", terminal=False):
        out, errors = (
            io.TextIOWrapper(Terminal(), "utf-8") if terminal else io.TextIOWrapper(io.BytesIO(), "cp1252")
            for _ in range(2)
        )
        with monkeypatch.context() as patch:
            data = stdin.encode() if isinstance(stdin, str) else stdin
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "cp1252"))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", errors)
            status = main(arguments)
        errors.flush()
        return Outcome(status, out.buffer.getvalue(), errors.buffer.getvalue().decode())

    return run


@pytest.fixture
def write(softspell):
    def write_file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file
