import socket
import subprocess
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest

from softspell_gui.servers.languagetool import server as module
from softspell_gui.servers.languagetool.port import HOST, listen

FORM = urlencode({"language": "ar", "text": "ذهب الولد الى البيت"})


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.com:8081"},
        {"Host": "localhost.example.com"},
        {"Origin": "https://example.com"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Origin": "file://"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_web_page_is_refused(server, headers):
    for method in ("POST", "OPTIONS"):
        answer = server.ask(FORM, headers, method=method)
        assert answer.status == 403
        assert "Access-Control-Allow-Origin" not in answer.headers


@pytest.mark.parametrize("origin", ["chrome-extension://abc", "moz-extension://1b-2c", "app://obsidian.md"])
def test_an_add_on_or_a_desktop_program_is_served(server, origin):
    headers = {"Origin": origin, "Host": "localhost:8081", "Sec-Fetch-Site": "cross-site"}
    answers = [
        server.ask(None, headers, method="OPTIONS"),
        server.ask(FORM, headers),
        server.ask("", headers),
    ]
    assert [answer.status for answer in answers] == [204, 200, 400]
    assert {answer.headers["Access-Control-Allow-Origin"] for answer in answers} == {origin}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("language=ar", "'text' or 'data'"),
        ("language=ar&text=a&data={}", "'text' or 'data'"),
        ('{"text": "a", "language": "ar"}', "'text' or 'data'"),
        ("text=a", "'language'"),
        ("text=a&language=<b>", "'language'"),
        ("text=%C7%E1%EC&language=ar", "UTF-8"),
        (b"text=\xc7\xe1\xec&language=ar", "UTF-8"),
        ("language=ar&data={", "not JSON"),
        pytest.param("language=ar&data=" + "[" * 100_000, "not JSON", id="deep"),
        ("language=ar&data=[]", "'annotation' list"),
        ('language=ar&data={"annotation":[{"text":1}]}', "'markup' string"),
        ("language=ar&text=a&enabledOnly=true", "'enabledOnly'"),
        pytest.param("a=b&" * 200, "100 fields", id="many fields"),
    ],
)
def test_a_malformed_request_is_told_the_cause(server, body, cause):
    answer = server.ask(body)
    assert answer.status == 400
    assert answer.text.startswith("Error: ")
    assert cause in answer.text


def test_another_path_or_method_is_told_what_there_is(server):
    answers = [server.ask(FORM, path="/check"), server.ask(FORM, method="PUT")]
    assert [(answer.status, "/v2/check" in answer.text) for answer in answers] == [(404, True), (405, True)]


def test_an_oversized_request_is_refused_before_it_is_sent(server):
    answer = server.ask(None, {"Content-Length": str(1 << 30)})
    assert (answer.status, "4 MB" in answer.text) == (413, True)


def test_an_oversized_request_of_unstated_length_is_refused(server):
    assert server.ask(b"a" * (1 << 20) for _ in range(5)).status == 413


def test_a_failure_of_the_checker_is_named_and_the_server_goes_on(server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(module, "check_prose", lambda *_: {}["private words"])
        answer = server.ask(FORM)
    assert (answer.status, answer.text) == (500, "Error: Softspell failed unexpectedly with KeyError\n")
    assert len(server.matches(FORM)) == 1


def stalled(server):
    connection = server.connect()
    connection.request("POST", "/v2/check", b"text=", {"Content-Length": "100"})
    return connection


def test_stalled_clients_do_not_hold_up_another(server):
    connections = [stalled(server) for _ in range(40)]
    assert len(server.matches(FORM)) == 1
    for connection in connections:
        connection.close()


def test_a_stalled_client_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(module, "_SECONDS_TO_SEND", 0.05)
    connection = stalled(server)
    assert connection.getresponse().status == 408
    connection.close()


def test_a_long_text_does_not_hold_up_a_short_one(server):
    book = "\n".join(f"في اليوم {number} ذهب الولد إلى المدرسة وقرأ كتابا جديدا." for number in range(30_000))
    connection = server.connect()
    connection.request("POST", "/v2/check", f"text={book}&language=ar".encode())
    for _ in range(5):
        assert len(server.matches(FORM)) == 1
    connection.sock.setblocking(False)
    with pytest.raises(BlockingIOError):
        connection.sock.recv(1)
    connection.close()


def test_the_command_listens_on_loopback_and_keeps_nothing(command, softspell_home):
    with subprocess.Popen(
        [*command, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        try:
            address = process.stdout.readline().decode().split()[2]
            assert address.startswith("http://127.0.0.1:")
            with socket.create_connection((HOST, int(address.rpartition(":")[2]))) as connection:
                connection.sendall(b"POST /v2/check HTTP/1.1\r\nprivate words\r\n\r\n")
                assert b" 400 " in connection.recv(100)
            with build_opener(ProxyHandler({})).open(f"{address}/v2/check", FORM.encode()) as response:
                assert "إلى" in response.read().decode()
        finally:
            process.terminate()
        assert process.stdout.read() == b""
    assert list(softspell_home.iterdir()) == []


def test_a_taken_port_is_one_line(command):
    with listen(0) as taken:
        port = taken.getsockname()[1]
        done = subprocess.run(
            [*command, "serve", "--port", str(port)], capture_output=True, text=True, timeout=60
        )
    assert done.returncode == 2
    assert done.stderr.startswith(f"softspell: port {port} is taken")
    assert done.stderr.count("\n") == 1
