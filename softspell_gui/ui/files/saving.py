"""Saving a tab, with the questions that keep text from being lost. Each says whether all is safe."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from softspell_gui.documents import Encoding, UnencodableError
from softspell_gui.errors import SoftspellError
from softspell_gui.ui.common.failures import describe
from softspell_gui.ui.common.language import file_name, isolated
from softspell_gui.ui.common.widgets import ask, busy, tell
from softspell_gui.ui.files.choosing import choose_target, every_file
from softspell_gui.ui.files.source import Source
from softspell_gui.ui.files.tab import DocumentTab

translate = QCoreApplication.translate


def save(tab: DocumentTab) -> bool:
    if tab.source.path is None:
        return save_as(tab)
    if tab.source.overwritten():
        overwrite = translate("Saving", "Overwrite")
        answer = ask(
            tab,
            translate("Saving", "Another program has changed {name}.").format(name=file_name(tab.name)),
            translate("Saving", "Overwriting it loses those changes."),
            translate("Saving", "Save as…"),
            overwrite,
        )
        if answer != overwrite:
            return answer is not None and save_as(tab)
    return _write(tab, tab.source, tab.source.path)


def save_as(tab: DocumentTab) -> bool:
    source = tab.source
    proposal = source.path or Path(f"{tab.name}.txt")
    path = choose_target(tab, translate("Saving", "Save as"), proposal, [every_file()])
    if path is None:
        return False
    if source.document.renamed(path) is None:
        if source.document.format.is_container:
            rule = translate("Saving", "This file keeps its format, so its name must end in {suffix}.")
            suffix = proposal.suffix
        else:
            rule = translate("Saving", "This is a text file, so its name cannot end in {suffix}.")
            suffix = path.suffix
        tell(tab, translate("Saving", "Choose another name."), rule.format(suffix=isolated(suffix)))
        return save_as(tab)
    return _write(tab, source, path)


def settle(tab: DocumentTab) -> bool:
    """Ask what is to become of unsaved changes."""
    if not tab.modified:
        return True
    keep = translate("Saving", "Save")
    answer = ask(
        tab,
        translate("Saving", "Save the changes to {name}?").format(name=file_name(tab.name)),
        translate("Saving", "They will be lost if you do not."),
        keep,
        translate("Saving", "Discard"),
    )
    return save(tab) if answer == keep else answer is not None


def with_tracking_settled(tab: DocumentTab, source: Source) -> Source | None:
    """Ask whether edits are to be tracked, if that is still open. Return None for Cancel."""
    unasked = source.document.can_track_changes and source.track_changes is None
    if not unasked or tab.editor.lines.text() == source.document.editable:
        return source
    wanted = _wants_tracking(tab)
    return None if wanted is None else replace(source, track_changes=wanted)


def _write(tab: DocumentTab, unsettled: Source, path: Path) -> bool:
    if (source := with_tracking_settled(tab, unsettled)) is None:
        return False
    try:
        with busy():
            written = source.write(path, tab.editor.lines.text(), tab.author)
    except SoftspellError as error:
        if isinstance(error, UnencodableError) and source.document.encoding:
            in_utf8 = replace(source, document=source.document.with_encoding(Encoding()))
            return _agrees_to_utf8(tab) and _write(tab, in_utf8, path)
        headline = translate("Saving", "{name} could not be saved. Your text is still here.")
        elsewhere = translate("Saving", "Save as…")
        return bool(
            ask(tab, headline.format(name=file_name(path.name)), describe(error), elsewhere)
        ) and save_as(tab)
    tab.now_matches(written)
    tab.saved.emit(path)
    return True


def _wants_tracking(tab: DocumentTab) -> bool | None:
    track = translate("Saving", "Track the changes")
    answer = ask(
        tab,
        translate("Saving", "Save your edits as tracked changes?"),
        translate("Saving", "The author can then accept or reject each edit."),
        track,
        translate("Saving", "Save without tracking"),
    )
    return None if answer is None else answer == track


def _agrees_to_utf8(tab: DocumentTab) -> bool:
    headline = translate("Saving", "The text has characters that {encoding} cannot hold.")
    return bool(
        ask(
            tab,
            headline.format(encoding=isolated(tab.source.description)),
            translate("Saving", "UTF-8 holds every character."),
            translate("Saving", "Save as UTF-8"),
        )
    )
