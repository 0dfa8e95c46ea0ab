import socket
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from softspell_gui.profile import settings
from softspell_gui.servers.languagetool.port import HOST, address_of, listen
from softspell_gui.ui.common.preferences import Preferences
from softspell_gui.ui.programs.dialog import ProgramsDialog
from softspell_gui.ui.programs.switch import ServerSwitch


@pytest.fixture
def open_dialog(qtbot):
    switches = []

    def open_dialog(port=0, model=None):
        preferences = Preferences()
        switches.append(ServerSwitch(preferences, model, port))
        qtbot.addWidget(dialog := ProgramsDialog(None, preferences, switches[-1]))
        return dialog, switches[-1]

    yield open_dialog
    for switch in switches:
        switch.stop()


def test_the_box_starts_and_stops_the_server_and_is_remembered(open_dialog):
    dialog, switch = open_dialog()
    dialog.box.click()
    address = address_of(switch.port)
    form = urlencode({"language": "ar", "text": "ذهب الولد الى البيت"}).encode()
    with build_opener(ProxyHandler({})).open(f"{address}/v2/check", form, 60) as answer:
        assert "إلى" in answer.read().decode()
    assert address in dialog.status.text()
    assert settings.load().serve
    dialog.box.click()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((HOST, switch.port))
    assert not settings.load().serve


def test_a_taken_port_is_named_and_tried_again(open_dialog):
    with listen(0) as taken:
        dialog, switch = open_dialog(taken.getsockname()[1])
        dialog.box.click()
        assert f"{switch.port}" in dialog.status.text()
        assert not switch.is_running
    ProgramsDialog(dialog, Preferences(), switch)
    assert switch.is_running


def test_a_model_that_does_not_load_is_reported(open_dialog, qtbot, tmp_path):
    dialog, switch = open_dialog(model=tmp_path / "absent")
    with qtbot.waitSignal(switch.failed, timeout=60_000):
        dialog.box.click()
    assert "absent" in dialog.status.text()
    assert not switch.is_running


def test_each_program_has_steps_and_something_to_copy(open_dialog):
    dialog, _ = open_dialog(8123)
    copied = {}
    for row in range(dialog.programs.count()):
        dialog.programs.setCurrentRow(row)
        assert "\n2. " in dialog.steps.text()
        copied[dialog.programs.currentItem().text()] = dialog.to_copy.toPlainText()
    assert copied["LibreOffice"] == "http://127.0.0.1:8123/v2"
    assert '"lsp"' in copied["Neovim"]
    dialog.show()
    next(each for each in dialog.findChildren(QPushButton) if each.text() == "Copy").click()
    assert QApplication.clipboard().text() == copied["Helix"]
    QApplication.clipboard().clear()
