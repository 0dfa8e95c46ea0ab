"""Learns words from the writer's documents, shows what was learned, and forgets it."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QTabWidget, QVBoxLayout, QWidget

from softspell_gui.documents import DocumentError, find_files
from softspell_gui.errors import SoftspellError
from softspell_gui.profile import learned
from softspell_gui.ui.checking.worker import Worker
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.widgets import announced, ask, button, plain_label, reporting
from softspell_gui.ui.dialogs.task import Progress, TaskDialog
from softspell_gui.ui.dialogs.word_table import WordTable
from softspell_gui.ui.files.choosing import choose_documents, choose_folder


class LearningDialog(TaskDialog):
    def __init__(self, parent: QWidget, worker: Worker) -> None:
        super().__init__(parent)
        title = self.tr("Learn from my documents")
        self.setWindowTitle(title)
        self.resize(640, 560)
        self._worker = worker
        self._lessons: list[object] = []
        self.words = WordTable(self.tr("Words"), [self.tr("Word"), self.tr("Uses"), self.tr("First used")])
        headings = [self.tr("Document"), self.tr("Words"), self.tr("Learned on")]
        self.documents = WordTable(self.tr("Documents"), headings)
        self.pages = QTabWidget(documentMode=True)
        self.pages.tabBar().setExpanding(False)
        self.pages.tabBar().setDrawBase(False)
        search = announced(QLineEdit(placeholderText=self.tr("Search")), self.tr("Search"))
        for table in (self.words, self.documents):
            self.pages.addTab(table, table.accessibleName())
            search.textChanged.connect(table.search)
        self._buttons = [
            button(self.tr("Learn from files…"), lambda: self.learn(choose_documents(self, title))),
            button(self.tr("Learn from a folder…"), lambda: self.learn(choose_folder(self, title))),
            button(self.tr("Forget the selection"), self._forget_selection),
            button(self.tr("Forget everything"), self._forget_everything),
        ]
        top, bottom = QHBoxLayout(), QHBoxLayout()
        for index, each in enumerate(self._buttons):
            (top if index < 2 else bottom).addWidget(each)
        top.addWidget(search, 1)
        bottom.addStretch()
        bottom.addWidget(button(self.tr("Close"), self.accept))
        about = self.tr(
            "Words learned from your documents are accepted and suggested. They stay on this computer."
        )
        column = QVBoxLayout(self)
        column.addWidget(plain_label(about, name="hint", wrap=True))
        column.addLayout(top)
        column.addWidget(self.pages, 1)
        column.addLayout(self.status_row)
        column.addLayout(bottom)
        self.refresh()

    def learn(self, paths: list[Path]) -> None:
        def study(progress: Progress) -> Iterator[object]:
            files = find_files(paths)
            for done, lesson in enumerate(learned.learn(self._worker.borrow_checker(), files), 1):
                yield lesson
                progress(done / len(files))

        if paths:
            self._lessons.clear()
            self.begin(self.tr("Learning…"), study)

    def take(self, result: object) -> None:
        self._lessons.append(result)

    def refresh(self) -> None:
        for each in self._buttons:
            each.setEnabled(not self.working)
        if self.working:
            return
        try:
            words, documents = learned.words(), learned.documents()
        except SoftspellError as error:
            self.status.setText(describe(error))
            return
        self.words.fill([(word.word, f"{word.count:,}", str(word.first_used)) for word in words])
        self.documents.fill([(str(each.path), f"{each.words:,}", str(each.learned)) for each in documents])
        errors = [lesson for lesson in self._lessons if isinstance(lesson, DocumentError)]
        known = sum(isinstance(lesson, learned.Lesson) and lesson.already_known for lesson in self._lessons)
        parts = [self.tr("Words learned: {count}.").format(count=f"{len(words):,}")]
        if known:
            parts.append(self.tr("Files already known: {count}.").format(count=f"{known:,}"))
        if errors:
            parts += (
                self.tr("Files that failed: {count}.").format(count=f"{len(errors):,}"),
                describe(errors[0]),
            )
        self.status.setText(" ".join(parts))

    def _forget_selection(self) -> None:
        if self.pages.currentWidget() is self.words:
            self._forget(lambda: learned.forget_words(self.words.selected()))
        else:
            self._forget(lambda: learned.forget_documents(map(Path, self.documents.selected())))

    def _forget_everything(self) -> None:
        question = self.tr("Forget all learned words?")
        if ask(
            self, question, self.tr("Your documents and your dictionary stay."), self.tr("Forget everything")
        ):
            self._forget(learned.forget_all)

    def _forget(self, forget: Callable[[], object]) -> None:
        with reporting(self, self.tr("That could not be done.")):
            forget()
        self._lessons.clear()
        self.refresh()
