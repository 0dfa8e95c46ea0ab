"""Corrects many files in place, after showing every change."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from softspell_gui.documents import Cause, DocumentError, Review, find_files, review_files
from softspell_gui.documents.folders import passed_over_message
from softspell_gui.errors import SoftspellError
from softspell_gui.messages import Message
from softspell_gui.messages.files import CODE
from softspell_gui.profile.personal import author
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.failures import cause_of, describe
from softspell_gui.ui.common.language import file_name
from softspell_gui.ui.common.widgets import announced, button, plain_label, tooltip_text
from softspell_gui.ui.dialogs.task import Progress, TaskDialog
from softspell_gui.ui.files.choosing import choose_documents, choose_folder
from softspell_gui.ui.review.changes import Changes, ChangesList
from softspell_gui.ui.review.listing import Listing


@dataclass(eq=False, slots=True)
class _Entry:
    path: Path
    # Its findings are the certain ones alone. None once the file is corrected, or if it has failed.
    review: Review | None = None
    error: DocumentError | None = None
    corrected: bool = False
    changes: Changes = field(init=False)

    def __post_init__(self) -> None:
        review = self.review
        self.changes = Changes(
            Listing([(0, review.document.text, review.findings)] if review else []).entries()
        )

    def chosen(self) -> Review | None:
        if self.review is None:
            return None
        fixes = [mark.finding for mark in self.changes.ticked()]
        return replace(self.review, findings=fixes) if fixes else None


class CorrectFilesDialog(TaskDialog):
    def __init__(self, parent: QWidget, worker: Worker, text_font: QFont) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Correct files"))
        self.resize(980, 580)
        self._worker = worker
        self._entries: dict[Path, tuple[_Entry, QTreeWidgetItem]] = {}
        self._passed_over: Counter[Message] = Counter()
        self.files = announced(QTreeWidget(), self.tr("Files"))
        self.files.setRootIsDecorated(False)
        self.files.setUniformRowHeights(True)
        self.files.setHeaderLabels([self.tr("File"), self.tr("Changes")])
        self.files.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.files.currentItemChanged.connect(self._preview)
        self.files.itemChanged.connect(self._on_tick)
        self.changes = ChangesList(text_font)
        self.changes.ticks_changed.connect(self._on_tick)
        self._problem = plain_label(wrap=True)
        self._problem.hide()
        self.track = QCheckBox(self.tr("Track the changes in Word and OpenDocument files"))
        self.track.setChecked(True)
        self.track.hide()
        self._adders = [
            button(self.tr("Add files…"), lambda: self.add(choose_documents(self, self.tr("Correct files")))),
            button(self.tr("Add a folder…"), lambda: self.add(choose_folder(self, self.tr("Correct files")))),
        ]
        self.apply = button(self.tr("Correct the ticked files"), self._correct)
        self.apply.setObjectName("primary")
        self._lay_out()
        self.refresh()

    def add(self, paths: list[Path]) -> None:
        known = set(self._entries)

        def check(progress: Progress) -> Iterator[_Entry]:
            files = [path for path in find_files(paths, passed_over=self._passed_over) if path not in known]
            checker = self._worker.borrow_checker().without_doubts()
            results = review_files(
                checker, files, progress=lambda done: progress(done / max(len(files), 1)), jobs=None
            )
            for path, result in zip(files, results, strict=True):
                if isinstance(result, DocumentError):
                    yield _Entry(path, error=result)
                elif result.document.is_code:
                    yield _Entry(path, error=DocumentError(CODE, Cause.CODE, path))
                else:
                    yield _Entry(path, replace(result, findings=result.fixes) if result.fixes else None)

        if paths:
            self.begin(self.tr("Checking…"), check)

    def take(self, result: object) -> None:
        assert isinstance(result, _Entry)
        is_new = result.path not in self._entries
        item = QTreeWidgetItem([file_name(result.path.name)]) if is_new else self._entries[result.path][1]
        self._entries[result.path] = result, item
        item.setToolTip(0, tooltip_text(str(result.path)))
        if result.review:
            item.setCheckState(0, Qt.CheckState.Checked)
        else:
            item.setData(0, Qt.ItemDataRole.CheckStateRole, None)
        item.setText(1, self._outcome(result))
        if result.review and result.review.document.can_track_changes:
            self.track.show()
        if is_new:
            self.files.addTopLevelItem(item)
        if self.files.currentItem() is None and result.review:
            self.files.setCurrentItem(item)

    def refresh(self) -> None:
        for each in (*self._adders, self.track):
            each.setEnabled(not self.working)
        self._preview()
        self._on_tick()

    def _on_tick(self) -> None:
        if self.working:
            self.apply.setEnabled(False)
            return
        chosen = self._chosen()
        self.apply.setEnabled(bool(chosen))
        entries = [entry for entry, _ in self._entries.values()]
        counts = (
            (self.tr("Files to correct: {count}."), len(chosen)),
            (self.tr("Changes: {count}."), sum(len(review.findings) for review in chosen)),
            (self.tr("Files corrected: {count}."), sum(entry.corrected for entry in entries)),
            (self.tr("Files that failed: {count}."), sum(entry.error is not None for entry in entries)),
        )
        summary = " ".join(text.format(count=f"{count:,}") for text, count in counts if count)
        welcome = self.tr("Add files to see their changes. Nothing is written until you ask.")
        status = summary or (
            self.tr("There is nothing to correct.") if entries or self._passed_over else welcome
        )
        if self._passed_over:
            status += "\n" + describe(SoftspellError(passed_over_message(self._passed_over)))
        self.status.setText(status)

    def _chosen(self) -> list[Review]:
        ticked = (
            entry for entry, item in self._entries.values() if item.checkState(0) == Qt.CheckState.Checked
        )
        return [review for entry in ticked if (review := entry.chosen())]

    def _correct(self) -> None:
        # Unticked, it is left to each file.
        reviews, track_changes = self._chosen(), self.track.isChecked() or None

        def write(progress: Progress) -> Iterator[_Entry]:
            name = author() if any(review.document.can_track_changes for review in reviews) else ""
            for done, review in enumerate(reviews):
                progress(done / len(reviews))
                try:
                    review.save(track_changes=track_changes, author=name)
                except DocumentError as error:
                    yield _Entry(review.path, error=error)
                else:
                    yield _Entry(review.path, corrected=True)

        self.begin(self.tr("Correcting…"), write)

    def _outcome(self, entry: _Entry) -> str:
        if entry.review:
            return f"{len(entry.review.findings):,}"
        if entry.error:
            return cause_of(entry.error)
        return self.tr("Corrected") if entry.corrected else self.tr("None")

    def _preview(self) -> None:
        row = self.files.currentIndex().row()
        entry = list(self._entries.values())[row][0] if row >= 0 else _Entry(Path())
        self.changes.show_changes(entry.changes)
        self._problem.setText(describe(entry.error) if entry.error else "")
        self._problem.setVisible(entry.error is not None)

    def _lay_out(self) -> None:
        top, middle, bottom = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for adder in self._adders:
            top.addWidget(adder)
        top.addStretch()
        middle.addWidget(self.files, 4)
        middle.addWidget(self.changes, 5)
        bottom.addWidget(self.track)
        bottom.addStretch()
        bottom.addWidget(self.apply)
        bottom.addWidget(button(self.tr("Close"), self.reject))
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addWidget(self._problem)
        column.addLayout(self.status_row)
        column.addLayout(bottom)
