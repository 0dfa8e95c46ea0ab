import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QTextLayout
from PySide6.QtWidgets import QApplication, QLabel, QMenu


@pytest.fixture
def files(tmp_path):
    paths = [tmp_path / name for name in ("a.txt", "b.txt", "c.txt")]
    for path in paths:
        path.write_bytes(path.stem.encode())
    return paths


def names(writer):
    return [tab.name for tab in writer.window.workspace.tabs()]


def test_opening_replaces_the_blank_tab_and_never_doubles_a_file(launch, dialogs, files):
    writer = launch()
    for path in (files[0], files[1], files[0]):
        dialogs.choose(path)
        writer.press("Ctrl+O")
    assert (names(writer), writer.text) == (["a.txt", "b.txt"], "a")


def test_closing_the_last_tab_leaves_a_blank_one(launch, files):
    writer = launch(*files[:2])
    writer.press("Ctrl+W", "Ctrl+W")
    writer.type("x")
    assert (names(writer), writer.text) == (["Untitled"], "x")


def test_the_last_documents_come_back(launch, files):
    writer = launch(*files)
    writer.press("Ctrl+PgUp")
    writer.window.close()
    files[0].unlink()
    again = launch()
    assert (names(again), again.text) == (["b.txt", "c.txt"], "b")


def test_recent_files(launch, files):
    writer = launch(*files)
    writer.press("Ctrl+W", "Ctrl+W", "Ctrl+W")
    (recent,) = [menu for menu in writer.window.findChildren(QMenu) if menu.title() == "Recent files"]
    recent.aboutToShow.emit()
    recent.actions()[0].trigger()
    assert names(writer) == ["c.txt"]


@pytest.mark.filterwarnings("ignore:Function. .QDragEnterEvent")  # PySide 6.8 has no other constructor.
def test_dropped_files_are_opened_not_pasted(launch, files):
    writer = launch()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in files[:2]])
    drag = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    viewport = writer.editor.viewport()
    QApplication.sendEvent(viewport, QDragEnterEvent(QPoint(50, 50), *drag))
    QApplication.sendEvent(viewport, QDropEvent(QPointF(50, 50), *drag))
    writer.wait(lambda: names(writer) == ["a.txt", "b.txt"])


def test_a_bad_file_is_named_and_the_others_open(launch, files, tmp_path):
    files[0].write_bytes(b"\x00\x01\x02" * 50)
    writer = launch(files[0], tmp_path / "missing.txt", files[1])
    binary, missing = writer.window.notices.texts().values()
    assert "a.txt" in binary
    assert "binary file" in binary
    assert "No such file" in missing
    assert names(writer) == ["b.txt"]


def test_a_file_that_cannot_be_decoded_can_be_opened_by_naming_its_encoding(launch, dialogs, files):
    files[0].write_bytes("مرحبا بك".encode("utf-16-le"))
    writer = launch()
    dialogs.choose(files[0])
    dialogs.click("UTF-16 LE")
    writer.command("open")
    assert writer.text == "مرحبا بك"


def test_a_name_is_never_read_as_markup(launch, dialogs, tmp_path):
    def look(box):
        labels = [label for label in box.findChildren(QLabel) if "<b>" in label.text()]
        assert len(labels) == 2
        assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
        box.accept()

    dialogs.expect(look)
    launch().window.workspace.open(tmp_path / "<b>bold")


def test_an_arabic_name_keeps_its_extension_at_the_right(edit):
    writer = edit("نص", "تقرير 2.txt")
    for shown in (writer.window.workspace.tabText(0), writer.window.windowTitle()):
        layout = QTextLayout(shown)
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        name, dot, extension = (line.cursorToX(shown.index(part) + 1)[0] for part in ("قرير", ".", "xt"))
        assert name < dot < extension
