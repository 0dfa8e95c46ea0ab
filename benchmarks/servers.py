"""Times both servers as their clients see them, and prints a Markdown table.

    python benchmarks/servers.py TEXT [--seconds 60] [--scale 1]

TEXT is a file or folder of correct Arabic, into which a careless writer's mistakes are put.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, cast
from urllib.parse import urlencode

import psutil
from workloads import Workloads

from softspell_gui.servers.languagetool.port import HOST
from softspell_gui.servers.lsp.server import PAUSE_SECONDS

_PARAGRAPH_CHARACTERS = 400
_WORDS_IN_100_PAGES = 35_000
_CLIENTS = 8
_SAMPLES = 200
_EDITS = 20
_WRAPPERS = {"txt": "{}", "md": "- **1.** {}", "html": "<p>{}</p>"}

Row = tuple[str, str]


@contextmanager
def _started(*arguments: str) -> Iterator[tuple[psutil.Process, IO[bytes], IO[bytes]]]:
    command = [sys.executable, "-m", "softspell_gui", *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield psutil.Process(process.pid), cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        finally:
            process.kill()


def _spread(seconds: list[float]) -> str:
    slow = sorted(seconds)[len(seconds) * 95 // 100]
    return f"{1000 * statistics.median(seconds):.1f} ms, 95% within {1000 * slow:.0f} ms"


def _ask(port: int, text: str) -> float:
    """Return the seconds that a check takes on a new connection, as most clients make one."""
    form = urlencode({"language": "auto", "text": text})
    start = time.perf_counter()
    with closing(HTTPConnection(HOST, port)) as connection:
        connection.request("POST", "/v2/check", form)
        response = connection.getresponse()
        body = response.read()
    seconds = time.perf_counter() - start
    if response.status != 200 or b'"matches"' not in body:
        raise OSError(f"status {response.status}")
    return seconds


def time_http(book: str, seconds: float) -> Iterator[Row]:
    line = book.replace("\n", " ")
    paragraphs = [line[at : at + _PARAGRAPH_CHARACTERS] for at in range(0, len(line), _PARAGRAPH_CHARACTERS)]
    start = time.perf_counter()
    with _started("serve", "--port", "0") as (process, _, stdout):
        port = int(stdout.readline().split()[2].rpartition(b":")[2])
        _ask(port, paragraphs[0])
        yield "`serve`: launch to first answer", f"{time.perf_counter() - start:.2f} s"
        yield "A paragraph of 400 characters", _spread([_ask(port, text) for text in paragraphs[:_SAMPLES]])
        yield "100 pages in one request", f"{_ask(port, book):.2f} s"
        with ThreadPoolExecutor(_CLIENTS) as pool:
            long_check, texts = pool.submit(_ask, port, book), cycle(paragraphs)
            meanwhile = [_ask(port, next(texts))]
            while not long_check.done():
                meanwhile.append(_ask(port, next(texts)))
            yield "A paragraph, while those pages are checked", _spread(meanwhile)
            end = time.perf_counter() + seconds
            clients = [pool.submit(_keep_asking, port, paragraphs[n:], end) for n in range(_CLIENTS)]
            megabytes = []
            for _ in range(4):
                time.sleep(seconds / 4)
                megabytes.append(f"{process.memory_info().rss / 2**20:.0f}")
            outcomes = [outcome for client in clients for outcome in client.result()]
        answers = [outcome for outcome in outcomes if outcome is not None]
        rate = f"{len(answers) / seconds:.0f} paragraphs a second, {len(outcomes) - len(answers)} errors"
        yield f"{_CLIENTS} clients for {seconds:g} s", f"{rate}; {_spread(answers)}"
        yield "Memory after each quarter of that", f"{', '.join(megabytes)} MB"


def _keep_asking(port: int, paragraphs: list[str], end: float) -> list[float | None]:
    """Return the seconds that each answer took, or None for an error."""
    outcomes: list[float | None] = []
    for text in cycle(paragraphs):
        if time.perf_counter() > end:
            break
        try:
            outcomes.append(_ask(port, text))
        except OSError:
            outcomes.append(None)
    return outcomes


def time_lsp(paragraphs: list[str]) -> Iterator[Row]:
    start = time.perf_counter()
    with _started("lsp") as (_, stdin, stdout):

        def exchange(method: str, **message: Any) -> tuple[float, Any]:
            """Send a message, and return the seconds until the next has arrived whole, and that message."""
            body = json.dumps({"jsonrpc": "2.0", "method": method, **message}).encode()
            sent = time.perf_counter()
            stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
            stdin.flush()
            length = int(stdout.readline().split()[1])
            while stdout.readline().strip():
                pass
            answer = stdout.read(length)
            return time.perf_counter() - sent, json.loads(answer)

        exchange("initialize", id=1, params={"capabilities": {}})
        yield "`lsp`: launch to first answer", f"{time.perf_counter() - start:.2f} s"
        for suffix, wrapper in _WRAPPERS.items():
            document = {"uri": f"file:///book.{suffix}", "version": 1}
            item = document | {"languageId": "", "text": "\n\n".join(map(wrapper.format, paragraphs))}
            seconds, answer = exchange("textDocument/didOpen", params={"textDocument": item})
            found = answer["params"]["diagnostics"]
            yield f"Opening 100 pages of .{suffix}", f"{seconds:.2f} s, {len(found):,} diagnostics"
            places = [each["range"]["start"] for each in found[:: -max(len(found) // _EDITS, 1)]]
            for name, typed, pause in (
                ("A pasted word", "ذلك ", 0.0),
                ("A letter, past the pause", "و", PAUSE_SECONDS),
            ):
                changes = ([{"range": {"start": place, "end": place}, "text": typed}] for place in places)
                edits = ({"textDocument": document, "contentChanges": change} for change in changes)
                yield (
                    name,
                    _spread([exchange("textDocument/didChange", params=edit)[0] - pause for edit in edits]),
                )


def main() -> None:
    parser = ArgumentParser(description="Time the HTTP server and the language server.")
    parser.add_argument("text", type=Path, help="a file or folder of correct Arabic")
    parser.add_argument("--seconds", type=float, default=60, help="how long the eight clients ask")
    parser.add_argument("--scale", type=float, default=1, help="the share of 100 pages to use")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ["SOFTSPELL_HOME"] = folder
        paragraphs = Workloads(options.text, Path(folder)).misspelt(int(_WORDS_IN_100_PAGES * options.scale))
        print("| Work | Median time |\n| --- | --- |")
        for rows in (time_http("\n".join(paragraphs), options.seconds), time_lsp(paragraphs)):
            for work, result in rows:
                print(f"| {work} | {result} |", flush=True)


if __name__ == "__main__":
    main()
