import http.client
import json
import subprocess
import sys
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

from softspell_gui.profile.personal import LiveChecker
from softspell_gui.servers.languagetool.port import HOST, address_of, listen
from softspell_gui.servers.languagetool.server import serve

PATIENCE_SECONDS = 60


@pytest.fixture
def command():
    return [sys.executable, "-m", "softspell_gui"]


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str


class HttpServer:
    def __init__(self, port):
        self.port = port
        self.address = address_of(port)

    def connect(self):
        return http.client.HTTPConnection(HOST, self.port, timeout=PATIENCE_SECONDS)

    def ask(self, body=None, headers=(), path="/v2/check", method="POST"):
        connection = self.connect()
        try:
            connection.request(method, path, body.encode() if isinstance(body, str) else body, dict(headers))
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read().decode())
        finally:
            connection.close()

    def matches(self, body=None, headers=(), **fields):
        answer = self.ask(body or urlencode({"language": "ar"} | fields), headers)
        assert answer.status == 200, answer.text
        return json.loads(answer.text)["matches"]

    def flagged(self, text, **fields):
        return self.spans(text, self.matches(text=text, **fields))

    @staticmethod
    def spans(text, matches):
        """Cut the matches out of the text as a client would, in UTF-16 units."""
        units = text.encode("utf-16-le", "surrogatepass")
        return [units[2 * each["offset"] :][: 2 * each["length"]].decode("utf-16-le") for each in matches]


@pytest.fixture
def server():
    """The HTTP server, on a free port."""
    until = Future()
    with listen(0) as listener:
        port = listener.getsockname()[1]
        thread = Thread(target=serve, args=(listener, LiveChecker(), until))
        thread.start()
        yield HttpServer(port)
        until.set_result(None)
        thread.join()


class Editor:
    """The least that a code editor does, against `softspell lsp` in a process of its own."""

    def __init__(self, command):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([*command, "lsp"], **pipes)
        self.uri = None
        self._version = 0
        self._inbox = SimpleQueue()
        self._skipped = []
        self._reader = Thread(target=self._read)
        self._reader.start()

    def _read(self):
        while header := self.process.stdout.readline():
            while self.process.stdout.readline().strip():
                pass
            self._inbox.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0"} | message).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def receive(self, wanted):
        while not (found := next(filter(wanted, self._skipped), None)):
            self._skipped.append(self._inbox.get(timeout=PATIENCE_SECONDS))
        self._skipped.remove(found)
        return found

    def request(self, method, params=None):
        self.send(id=1, method=method, params=params)
        return self.receive(lambda message: message.get("id") == 1)["result"]

    def notice(self, method):
        return self.receive(lambda message: message.get("method") == method)["params"]

    def diagnostics(self):
        return self.notice("textDocument/publishDiagnostics")["diagnostics"]

    def open(self, text, name="a.txt", language="plaintext"):
        self.uri = f"file:///notes/{name}"
        item = {"uri": self.uri, "languageId": language, "version": self._version, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": item})

    def change(self, start, end, text):
        self._version += 1
        changes = [{"range": self.range(start, end), "text": text}]
        document = {"uri": self.uri, "version": self._version}
        self.send(
            method="textDocument/didChange", params={"textDocument": document, "contentChanges": changes}
        )

    def actions(self, place, **context):
        params = {"textDocument": {"uri": self.uri}, "range": self.range(place, place)}
        return self.request("textDocument/codeAction", params | {"context": {"diagnostics": []} | context})

    @staticmethod
    def range(start, end):
        return {
            name: {"line": line, "character": column}
            for name, (line, column) in (("start", start), ("end", end))
        }

    def quit(self):
        self.process.stdin.close()
        self.process.wait(PATIENCE_SECONDS)
        self._reader.join()
        with self.process.stdout, self.process.stderr:
            return self.process.stderr.read()


@pytest.fixture
def start_editor(command):
    editors = []

    def start(capabilities=None, **params):
        editors.append(editor := Editor(command))
        answer = editor.request("initialize", {"capabilities": capabilities or {}} | params)
        editor.capabilities = answer["capabilities"]
        editor.send(method="initialized", params={})
        return editor

    yield start
    assert [editor.quit() for editor in editors] == [b""] * len(editors)
