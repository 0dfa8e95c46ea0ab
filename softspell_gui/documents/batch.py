"""Check any number of files, in batches that keep every core busy and the memory small."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Unpack

from softspell_gui import DEFAULT_AUTHOR, DEFAULT_CHECKER
from softspell_gui.documents.consistency import check_document
from softspell_gui.documents.errors import DocumentError, naming
from softspell_gui.documents.finder import Finder
from softspell_gui.documents.formats import Format
from softspell_gui.documents.nonsense import refuse_nonsense
from softspell_gui.documents.opening import open_document
from softspell_gui.documents.prose import Prose, check_prose
from softspell_gui.documents.review import Marking, Review
from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.engine.text.paragraphs import paragraph_spans

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

Result = Review | DocumentError
Progress = Callable[[float], object]

# Enough to keep every core busy, and little enough to keep the memory small.
CHARACTERS_IN_A_BATCH = 200_000


def correct_file(
    path: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    checker: "Checker | None" = None,
    encoding: str | None = None,
    format: str | None = None,
    **marking: Unpack[Marking],
) -> list[Finding]:
    """Correct a file into `output`, or in place, and return the fixes made.

    Without a `checker`, it corrects as the command line does, with the user's own words.
    """
    checker = checker or resolve_name(DEFAULT_CHECKER)()
    finder = checker if marking.get("comments") else checker.without_doubts()
    return rewrite_file(finder, path, output, encoding=encoding, format=format, **marking)


def rewrite_file(
    finder: Finder,
    path: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    encoding: str | None = None,
    format: str | None = None,
    **marking: Unpack[Marking],
) -> list[Finding]:
    """Apply the certain findings of `finder` to a file, into `output` or in place, and return them."""
    (result,) = check_reviews(finder, [unchecked(Path(path), encoding, Format(format) if format else None)])
    if isinstance(result, DocumentError):
        raise result
    if "author" not in marking and result.document.can_track_changes:
        marking["author"] = resolve_name(DEFAULT_AUTHOR)()
    result.save(None if output is None else Path(output), **marking)
    return [] if result.document.is_protected else result.fixes


def review_files(
    checker: Finder, paths: Iterable[Path], encoding: str | None = None, progress: Progress | None = None
) -> Iterator[Result]:
    """Yield a review of each file, or the error that kept it from being read, in order.

    `progress` hears how many files are done, with a fraction for a large one. It may raise to cancel.
    """
    return check_reviews(checker, unchecked_together(list(paths), encoding), progress)


def unchecked_together(
    paths: Collection[Path], encoding: str | None = None, format: Format | None = None
) -> Iterator[Result]:
    """Open each file in turn. A Markdown file learns which of its headings the others link to."""
    links = None
    for path in paths:
        result = unchecked(path, encoding, format)
        if len(paths) > 1 and isinstance(result, Review) and result.document.format is Format.MARKDOWN:
            from softspell_gui.documents.links import Links

            links = links or Links(paths, encoding)
            result = replace(result, document=links.applied(path, result.document))
        yield result


def unchecked(path: Path, encoding: str | None = None, format: Format | None = None) -> Result:
    """Open a file as a review that has no findings yet."""
    try:
        return Review(path, open_document(path, encoding, format), [])
    except DocumentError as error:
        return error


def check_reviews(
    checker: Finder, results: Iterable[Result], progress: Progress | None = None
) -> Iterator[Result]:
    """Fill in the findings of each review, and yield it as soon as it is complete."""
    # While one batch is checked, the caller saves the one before it and the next one is read.
    background = ThreadPoolExecutor(1)
    try:
        earlier: Iterable[Result] = ()
        for batch in _batches(_sensible(checker, result) for result in results):
            following = _finished(batch, background.submit(batch.check, checker), progress)
            yield from earlier
            earlier = following
        yield from earlier
    finally:
        background.shutdown(cancel_futures=True)


def add_findings(checker: Finder, review: Review, *, is_whole: bool = True) -> None:
    """Fill in the findings of one review, on this thread. A part of a stream is not a whole document."""
    for batch in _batches([review], are_whole=is_whole):
        batch.check(checker)


def _sensible(checker: Finder, result: Result) -> Result:
    try:
        if isinstance(result, Review):
            with naming(result.path):
                refuse_nonsense(checker, result.document)
    except DocumentError as error:
        return error
    return result


def _finished(batch: "_Batch", check: Future[None], progress: Progress | None) -> Iterator[Result]:
    check.result()
    yield from batch.completed
    if progress:
        progress(batch.files_done)


def _batches(results: Iterable[Result], *, are_whole: bool = True) -> Iterator["_Batch"]:
    batch = _Batch()
    for count, result in enumerate(results):
        if isinstance(result, Review):
            text = result.document.text
            prose = result.document.mask(text)
            for start, end in paragraph_spans(prose):
                if batch.size >= CHARACTERS_IN_A_BATCH:
                    batch.files_done = count + start / len(text)
                    yield batch
                    batch = _Batch()
                batch.add(result, start, prose[start:end])
            if are_whole:
                batch.whole.append((result, Prose(text, prose, result.document.format)))
            # A file of pictures has little text, but waits in memory whole.
            if result.document.encoding is None:
                batch.size += len(result.document.to_bytes(text)) // 100
        batch.completed.append(result)
        batch.files_done = count + 1
    yield batch


class _Batch:
    """Paragraphs that go to the checker together, and the files that end among them."""

    def __init__(self) -> None:
        self.size = 0
        self.completed: list[Result] = []
        self.whole: list[tuple[Review, Prose]] = []
        self.files_done = 0.0
        self._places: list[tuple[Review, int]] = []
        self._pieces: list[Prose] = []

    def add(self, review: Review, start: int, prose: str) -> None:
        self._places.append((review, start))
        self._pieces.append(
            Prose(review.document.text[start : start + len(prose)], prose, review.document.format)
        )
        self.size += len(prose)

    def check(self, checker: Finder) -> None:
        results = check_prose(checker, self._pieces)
        for (review, start), findings in zip(self._places, results, strict=True):
            for found in findings:
                # A fix that the file cannot hold is left as a doubt, and the word stays as it is.
                if found.certain and not review.document.holds(found.suggestions[0].text):
                    found = replace(found, certain=False)
                review.findings.append(shifted(found, start))
        for review, prose in self.whole:
            review.findings[:] = check_document(checker, prose, review.findings)
