"""Runs each command, both servers and both windows of a built app, with no Python on the path.

python packaging/try_app.py dist/Softspell/softspell
"""

import json
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import docx

from softspell_gui import WORKER_OPTION
from softspell_gui.documents.workers import CHARACTERS_FOR_A_WORKER, _ask
from softspell_gui.engine import Checker

WRITTEN, CORRECTED = "ذهب الولد الى المدرسه", "ذهب الولد إلى المدرسة"
_PATIENCE_SECONDS = 120
# Long enough for a window to load the model, and to fail if it is going to.
_SECONDS_OPEN = 5
_WRAPPERS = {
    "txt": "{}\n",
    "md": "**{}**\n",
    "html": "<p>{}</p>\n",
    "srt": "1\n00:00:01,000 --> 00:00:02,000\n{}\n",
    "po": 'msgid "School"\nmsgstr "{}"\n',
    "xlf": '<xliff version="1.2"><file target-language="ar"><body><trans-unit id="a"><source>School</source>'
    "<target>{}</target></trans-unit></body></file></xliff>\n",
}


class App:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        self._environment = inherited | {
            "PATH": "",
            "SOFTSPELL_HOME": str(folder / "home"),
            "QT_QPA_PLATFORM": "offscreen",
        }

    @contextmanager
    def started(self, *arguments: str, errors: int | None = None) -> Iterator[subprocess.Popen[bytes]]:
        command: list[Path | str] = [self.program, *arguments]
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, cwd=self.folder, env=self._environment, stdin=pipe, stdout=pipe, stderr=errors
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def output(self, *arguments: str, given: str = "") -> str:
        with self.started(*arguments) as process:
            return process.communicate(given.encode(), _PATIENCE_SECONDS)[0].decode()


def expect(what: str, wanted: str, found: str) -> None:
    if wanted not in found:
        raise SystemExit(f"{what}: expected {wanted!a} in {found!a}")
    print(f"{what}: works")


def try_commands(app: App) -> None:
    expect("--version", "softspell 0.", app.output("--version"))
    expect("correct", CORRECTED, app.output("correct", given=WRITTEN))
    for suffix, wrapper in _WRAPPERS.items():
        (app.folder / f"a.{suffix}").write_text(wrapper.format(WRITTEN), encoding="utf-8")
        expect(f"correct .{suffix}", CORRECTED, app.output("correct", f"a.{suffix}"))
    (app.folder / "old.txt").write_text(WRITTEN, encoding="cp1256")
    expect("check", "المدرسة", app.output("check", "old.txt"))
    document = docx.Document()
    document.add_paragraph(WRITTEN)
    document.save(str(app.folder / "a.docx"))
    app.output("correct", "-i", "a.docx")
    expect("correct .docx", CORRECTED, docx.Document(str(app.folder / "a.docx")).paragraphs[0].text)
    expect("learn", "الولد", app.output("learn", "a.docx") + app.output("learn", "--list"))
    app.output("dictionary", "add", "زمكان")
    expect("dictionary", "زمكان", app.output("dictionary", "list"))
    app.output("house-style", "add", "موبايل", "جوال")
    expect("house-style", "جوال", app.output("correct", given="اشتريت موبايل"))
    expect("decisions", "Forgot", app.output("decisions", "--forget-all"))


def try_assets(app: App) -> None:
    """Reach each network and list that `correct` does not need."""
    expect("usage", "غير القانوني", app.output("check", given="هذا هو العمل الغير قانوني."))
    expect("vowel", "ذَهَبَ", app.output("vowel", given=CORRECTED))
    question = "هل ذهب الولد إلى المدرسة في الصباح"
    expect("punctuate", question + "؟", app.output("punctuate", given=question))
    app.output("report", "a.txt", "-o", "report.html")
    expect("report", "المدرسة", (app.folder / "report.html").read_text(encoding="utf-8"))
    expect("rules", "repeated", app.output("rules", "list"))


def try_workers(app: App) -> None:
    count = 2 * CHARACTERS_FOR_A_WORKER // len(WRITTEN)
    (app.folder / "long.txt").write_bytes(f"{WRITTEN}\n".encode() * count)
    corrected = app.output("correct", "--jobs", "2", "long.txt").count(CORRECTED)
    expect("correct --jobs 2", f"all {count} lines", f"all {corrected} lines")
    # A command silently does the work of a worker that fails, so one is also asked directly.
    with app.started(WORKER_OPTION) as process:
        _ask(process, pickle.dumps(Checker()))
        expect("a worker", CORRECTED, pickle.loads(_ask(process, pickle.dumps((Checker.correct, WRITTEN)))))


def try_http(app: App) -> None:
    with app.started("serve", "--port", "0") as process:
        assert process.stdout
        greeting = process.stdout.readline().decode()
        expect("serve", "http://127.0.0.1:", greeting)
        form = urlencode({"language": "ar", "text": WRITTEN}).encode()
        with build_opener(ProxyHandler({})).open(
            f"{greeting.split()[2]}/v2/check", form, _PATIENCE_SECONDS
        ) as answer:
            expect("/v2/check", "المدرسة", answer.read().decode())


def try_lsp(app: App) -> None:
    document = {"uri": "file:///a.md", "languageId": "markdown", "version": 1, "text": WRITTEN}
    messages: list[dict[str, object]] = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"method": "textDocument/didOpen", "params": {"textDocument": document}},
    ]
    with app.started("lsp") as process:
        assert process.stdin and process.stdout
        for message in messages:
            body = json.dumps({"jsonrpc": "2.0"} | message).encode()
            process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
            process.stdin.flush()
            length = int(process.stdout.readline().split()[1])
            while process.stdout.readline().strip():
                pass
            answer = process.stdout.read(length).decode()
    expect("lsp", '"source": "softspell"', answer)


def try_window(app: App, *arguments: str) -> None:
    with app.started(*arguments, errors=subprocess.STDOUT) as process:
        time.sleep(_SECONDS_OPEN)
        has_ended = process.poll() is not None
        process.kill()
        said = process.communicate()[0].decode(errors="replace")
    expect(
        f"window for {arguments[0]}", "stays open", said if has_ended or "Traceback" in said else "stays open"
    )


def main(program: str) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        app = App(Path(program).resolve(), Path(folder))
        try_commands(app)
        try_assets(app)
        try_workers(app)
        try_http(app)
        try_lsp(app)
        try_window(app, "a.docx")
        try_window(app, "clipboard")


if __name__ == "__main__":
    main(*sys.argv[1:])
