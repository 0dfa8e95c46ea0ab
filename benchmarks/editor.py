"""Times the real editor, and prints the figures as JSON.

    python benchmarks/editor.py BOOK.txt

BOOK.txt is UTF-8 Arabic of about 5 MB. A copy of it gets the commonest soft mistakes. The window opens
on the current display; set QT_QPA_PLATFORM=offscreen where there is none. The user's data is not touched.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from softspell_gui.ui.app import create_application, open_window
from softspell_gui.ui.editor.underlines import findings_in
from softspell_gui.ui.review.preview import PreviewDialog
from softspell_gui.ui.window import MainWindow

Figures = dict[str, float]

FIFTY_PAGES = 110_000  # characters
MEGABYTE_LINE = 560_000
TYPED = "كتب الطالب الدرس ثم ذهب الى المدرسه "

# The command itself, made to report its first underline and, if asked, its memory and idle time.
LAUNCH = """
import os, sys, time
from softspell_gui.cli import main
from softspell_gui.ui import app

def open_window(*arguments, real=app.open_window):
    from softspell_gui.ui.editor import underlines

    def paint(painter, rows, real=underlines.paint_underlines):
        real(painter, rows)
        if any(row.line.findings for row in rows):
            underlines.paint_underlines = real
            print(flush=True)
            linger() if "LINGER" in os.environ else os._exit(0)

    underlines.paint_underlines = paint
    return real(*arguments)

def linger():
    import resource
    from PySide6.QtCore import QTimer
    def report(start):
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak / 1024 ** (2 if sys.platform == "darwin" else 1)
        print(megabytes, (time.process_time() - start) / 5 * 100, flush=True)
        os._exit(0)
    def rest():
        start = time.process_time()
        QTimer.singleShot(5000, lambda: report(start))
    QTimer.singleShot(5000, rest)

app.open_window = open_window
main()
"""


class Paints(QObject):
    seen = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.seen |= event.type() == QEvent.Type.Paint
        return False


def with_mistakes(text: str) -> str:
    return re.sub(r"ة\b", "ه", re.sub(r"\b[أإ]", "ا", text))


def launch(path: Path, brief: bool) -> Figures:
    command = [sys.executable, "-c", LAUNCH, str(path)]
    times = []
    for _ in range(11):
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as editor:
            assert editor.stdout
            editor.stdout.readline()
            times.append(time.perf_counter() - start)
    figures = {"launch_to_first_underline_s": statistics.median(times)}
    if sys.platform != "win32" and not brief:
        memory, idle = subprocess.check_output(command, env={**os.environ, "LINGER": "1"}).split()
        figures |= {"memory_with_50_pages_mb": float(memory), "idle_cpu_percent": float(idle)}
    return figures


def rest(seconds: float) -> None:
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()


def timed(act: Callable[[], object], until: Callable[[], object] = lambda: True) -> float:
    """Return the seconds from the act until the condition holds and the window is painted."""
    start = time.perf_counter()
    act()
    while not until():
        rest(0.005)
    QApplication.processEvents()
    return time.perf_counter() - start


def key_delays(window: MainWindow, count: int, *, while_checking: bool) -> list[float]:
    """Type unevenly, stopping to think now and then. A delay runs from the moment that the key was due."""
    tab, paints, gaps = window.workspace.tab, Paints(), random.Random(0)
    tab.editor.viewport().installEventFilter(paints)
    delays = []
    for index in range(count):
        if while_checking and tab.proofreader.scheduler.done:
            tab.proofreader.scheduler.check_again()
        gap = (gaps.randint(1000, 3000) if index % 20 == 0 else gaps.randint(80, 400)) / 1000
        due = time.perf_counter() + gap
        rest(gap)
        paints.seen = False
        letter = TYPED[index % len(TYPED)]
        key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, letter)
        QApplication.sendEvent(tab.editor, key)
        while not paints.seen:
            QApplication.processEvents()
        delays.append((time.perf_counter() - due) * 1000)
    return delays


def underlined(window: MainWindow) -> bool:
    return any(any(findings_in(row)) for row in window.workspace.tab.editor.rows())


def typing_in_book(window: MainWindow, path: Path, keys: int) -> Figures:
    figures = {
        "open_book_to_underlines_s": timed(lambda: window.workspace.open(path), lambda: underlined(window))
    }
    delays = key_delays(window, keys, while_checking=True)
    figures["key_to_repaint_median_ms"] = statistics.median(delays)
    figures["key_to_repaint_p99_ms"] = statistics.quantiles(delays, n=100, method="inclusive")[98]
    return figures


def book(window: MainWindow) -> Figures:
    tab, panel, bar = window.workspace.tab, window.panel, window.find_bar
    scheduler = tab.proofreader.scheduler
    figures = {"check_book_s": timed(scheduler.check_again, lambda: scheduler.done)}
    figures["findings"] = sum(1 for _ in tab.editor.lines.marks())
    figures["panel_refresh_s"] = timed(panel.refresh)
    figures["panel_filter_s"] = timed(lambda: panel.set_filter("hamza"))
    figures["panel_scroll_to_end_s"] = timed(panel.list.scrollToBottom)
    panel.filters["all"].click()
    bar.summon(replacing=True)
    figures["find_s"] = timed(lambda: bar.query.setText("من"))
    bar.replacement.setText("عن")
    figures["replace_all_s"] = timed(bar.replace_all.click)
    figures["replacements"] = int(re.sub(r"\D", "", bar.result.text()))
    bar.dismiss()
    timed(tab.editor.undo, lambda: scheduler.done)
    QTimer.singleShot(0, lambda: window.findChildren(PreviewDialog)[0].accept())
    figures["accept_all_s"] = timed(window.reviewer.accept_all)
    figures["undo_accept_all_s"] = timed(tab.editor.undo)
    figures["save_book_s"] = timed(window.menus.actions["save"].trigger)
    window.workspace.close_tab(tab)
    return figures


def long_line(window: MainWindow, path: Path) -> Figures:
    opening = timed(lambda: window.workspace.open(path), lambda: underlined(window))
    delay = statistics.median(key_delays(window, 10, while_checking=False))
    window.workspace.tab.drafts.discard()
    return {"open_1_mb_line_to_underlines_s": opening, "key_to_repaint_in_1_mb_line_ms": delay}


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the editor, and print the figures as JSON.")
    parser.add_argument("book", type=Path, help="a UTF-8 Arabic text of about 5 MB")
    parser.add_argument("--keys", type=int, default=300, help="how many key presses to time")
    parser.add_argument("--brief", action="store_true", help="time only the launch and the keys")
    options = parser.parse_args()
    text = with_mistakes(options.book.read_text(encoding="utf-8"))
    with TemporaryDirectory() as folder:
        os.environ["SOFTSPELL_HOME"] = folder
        texts = {"pages": text[:FIFTY_PAGES], "book": text, "line": " ".join(text[:MEGABYTE_LINE].split())}
        paths = {name: Path(folder, f"{name}.txt") for name in texts}
        for name, path in paths.items():
            path.write_text(texts[name], encoding="utf-8")
        figures = {"book_mb": paths["book"].stat().st_size / 1e6, **launch(paths["pages"], options.brief)}
        window = open_window(create_application(), [paths["pages"]], None)
        try:
            timed(lambda: None, lambda: window.workspace.tab.proofreader.scheduler.done)
            figures |= typing_in_book(window, paths["book"], options.keys)
            if not options.brief:
                figures |= book(window) | long_line(window, paths["line"])
        finally:
            window.worker.stop()
    print(json.dumps({name: round(value, 3) for name, value in figures.items()}, indent=2))


if __name__ == "__main__":
    main()
