import re

from PySide6.QtPrintSupport import QPrintDialog


def pages(path):
    data = path.read_bytes()
    assert data.startswith(b"%PDF")
    assert data.rstrip().endswith(b"%%EOF")
    return len(re.findall(rb"/Type /Page\b", data))


def test_a_long_text_is_exported_on_several_pages(edit, dialogs, tmp_path):
    writer = edit("هذا سطر من النص.\n" * 100)
    dialogs.choose(tmp_path / "out")
    writer.command("pdf")
    assert 2 <= pages(tmp_path / "out.pdf") <= 8


def test_printing(edit, dialogs, tmp_path, monkeypatch):
    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    # The system's own dialog cannot be driven.
    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    edit("هذا سطر من النص.").press("Ctrl+P")
    assert pages(tmp_path / "printed.pdf") == 1
