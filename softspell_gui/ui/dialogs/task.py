"""A dialog that runs long work on a thread of its own, with progress and a way to stop it."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QThread, Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QProgressBar, QWidget

from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.widgets import announced, button, plain_label

Progress = Callable[[float], None]
Work = Callable[[Progress], Iterable[object]]

_STEPS = 1000


class _StoppedError(Exception):
    pass


class _Task(QThread):
    produced = Signal(object)
    progressed = Signal(int)

    def __init__(self, parent: QWidget, work: Work) -> None:
        super().__init__(parent)
        self._work = work
        self.failure: str | None = None
        self.stopped = False

    def run(self) -> None:
        try:
            for result in self._work(self._report):
                self.produced.emit(result)
                self._stop_if_asked()
        except _StoppedError:
            self.stopped = True
        except Exception as error:  # Whatever breaks in the checker is shown in the dialog.
            self.failure = describe(error)

    def _report(self, fraction: float) -> None:
        self.progressed.emit(round(fraction * _STEPS))
        self._stop_if_asked()

    def _stop_if_asked(self) -> None:
        if self.isInterruptionRequested():
            raise _StoppedError


class TaskDialog(QDialog):
    """Subclasses put `status_row` in their layout, and override `take` and `refresh`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._task: _Task | None = None
        self.is_closing = False
        self.status = plain_label(wrap=True)
        self._bar = announced(QProgressBar(maximum=_STEPS, textVisible=False), self.tr("Progress"))
        self._bar.hide()
        self.stop = button(self.tr("Cancel"), self._interrupt)
        self.stop.hide()
        self.status_row = QHBoxLayout()
        self.status_row.addWidget(self.status, 1)
        self.status_row.addWidget(self._bar, 1)
        self.status_row.addWidget(self.stop)

    @property
    def working(self) -> bool:
        return self._task is not None

    def begin(self, status: str, work: Work) -> None:
        """Run `work`, which must touch no widget. What it yields comes to `take` on this thread."""
        self._task = _Task(self, work)
        self._task.produced.connect(self.take)
        self._task.progressed.connect(self._bar.setValue)
        self._task.finished.connect(self._on_finished)
        self._bar.setValue(0)
        self._bar.show()
        self.stop.show()
        self.stop.setEnabled(True)
        self.refresh()
        self.status.setText(status)
        self._task.start()

    def take(self, result: object) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Bring the dialog up to date. It is called when work begins and when it ends."""
        raise NotImplementedError

    def done(self, result: int) -> None:
        # A running thread must outlive no part of the dialog, so closing waits for it.
        if self.working:
            self.is_closing = True
            self._interrupt()
        else:
            super().done(result)

    def _interrupt(self) -> None:
        if self._task:
            self._task.requestInterruption()
            self.stop.setEnabled(False)
            self.status.setText(self.tr("Stopping…"))

    def _on_finished(self) -> None:
        task, self._task = self._task, None
        if task is None:
            return
        task.wait()
        task.deleteLater()
        self._bar.hide()
        self.stop.hide()
        self.refresh()
        if task.failure:
            self.status.setText(self.tr("The work failed.") + " " + task.failure)
        elif task.stopped:
            self.status.setText(self.tr("Stopped.") + " " + self.status.text())
        if self.is_closing:
            self.reject()
