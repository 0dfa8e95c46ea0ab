"""Check any number of files, in batches that keep every core busy and the memory small."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, groupby
from math import ceil
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Self, Unpack

from softspell_gui import DEFAULT_AUTHOR, DEFAULT_CHECKER
from softspell_gui.documents.consistency import Doubter, Use, uses_in, wanted_rules, with_whole_in_view
from softspell_gui.documents.errors import DocumentError, naming
from softspell_gui.documents.finder import Finder
from softspell_gui.documents.formats import Format, format_of
from softspell_gui.documents.nonsense import refuse_nonsense
from softspell_gui.documents.opening import open_document
from softspell_gui.documents.prose import Prose, check_prose
from softspell_gui.documents.review import Marking, Review
from softspell_gui.documents.workers import Workers
from softspell_gui.engine.finding import Finding, shifted
from softspell_gui.engine.text.paragraphs import paragraph_spans

if TYPE_CHECKING:
    from softspell_gui.engine.checker import Checker

Result = Review | DocumentError
Progress = Callable[[float], object]

# Enough to keep every core busy, and little enough to keep the memory small.
CHARACTERS_IN_A_BATCH = 200_000
# What one process checks at a time. The others wait for the last share of all.
_CHARACTERS_IN_A_SHARE = 25_000


def correct_file(
    path: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    checker: "Checker | None" = None,
    encoding: str | None = None,
    format: str | None = None,
    jobs: int | None = 1,
    **marking: Unpack[Marking],
) -> list[Finding]:
    """Correct a file into `output`, or in place, and return the fixes made.

    Without a `checker`, it corrects as the command line does, with the user's own words.
    """
    checker = checker or resolve_name(DEFAULT_CHECKER)()
    finder = checker if marking.get("comments") else checker.without_doubts()
    return rewrite_file(finder, path, output, encoding=encoding, format=format, jobs=jobs, **marking)


def rewrite_file(
    finder: Finder,
    path: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    encoding: str | None = None,
    format: str | None = None,
    jobs: int | None = 1,
    **marking: Unpack[Marking],
) -> list[Finding]:
    """Apply the certain findings of `finder` to a file, into `output` or in place, and return them."""
    opened = unchecked(Path(path), encoding, Format(format) if format else None)
    with Workers(jobs) as workers:
        (result,) = check_reviews(finder, [opened], workers)
    if isinstance(result, DocumentError):
        raise result
    if "author" not in marking and result.document.can_track_changes:
        marking["author"] = resolve_name(DEFAULT_AUTHOR)()
    result.save(None if output is None else Path(output), **marking)
    return [] if result.document.is_protected else result.fixes


def review_files(
    checker: Finder,
    paths: Iterable[Path],
    encoding: str | None = None,
    progress: Progress | None = None,
    *,
    jobs: int | None = 1,
) -> Iterator[Result]:
    """Yield a review of each file, or the error that kept it from being read, in order.

    `progress` hears how many files are done, with a fraction for a large one. It may raise to cancel.
    Much text is shared among up to `jobs` processes, or with None one for each core.
    """
    with Workers(jobs) as workers:
        yield from check_reviews(checker, unchecked_together(list(paths), encoding), workers, progress)


def expected_length(paths: Iterable[Path], format: Format | None = None) -> int:
    """Guess how many characters files hold. The size of an archive says nothing of its text."""
    size = 0
    for path in paths:
        with suppress(OSError):
            size += 0 if (format or format_of(path)).is_container else path.stat().st_size
    return size // len("ع".encode())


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
    checker: Finder, results: Iterable[Result], workers: Workers, progress: Progress | None = None
) -> Iterator[Result]:
    """Fill in the findings of each review, and yield it as soon as it is complete."""
    for batch in _checked(checker, _batches(_sensible(checker, result) for result in results), workers):
        yield from batch.completed
        if progress:
            progress(batch.files_done)


def check_parts(checker: Finder, parts: Iterable[Review | None], workers: Workers) -> Iterator[Review]:
    """Do the same for the parts of a stream. At a None, all before it are yielded before more is read."""
    batches = (each for part in parts for each in (_batches([part], are_whole=False) if part else [None]))
    for batch in _checked(checker, batches, workers):
        yield from (part for part in batch.completed if isinstance(part, Review))


def _checked(checker: Finder, batches: Iterable["_Batch | None"], workers: Workers) -> Iterator["_Batch"]:
    """Yield each batch when it is checked. Meanwhile the workers have the next ones."""
    started: deque[_Batch] = deque()
    characters = 0
    try:
        for batch in batches:
            if batch:
                characters += batch.opened
                workers.expect(characters)
                batch.start(checker, workers)
                started.append(batch)
            # Each process should have a task in hand and another waiting.
            while started and (not batch or _load_after_first(started) >= 2 * workers.count - 1):
                yield started.popleft().finish()
    except (DocumentError, OSError):
        # What came before the damage in a stream is still answered.
        yield from (batch.finish() for batch in started)
        raise
    while started:
        yield started.popleft().finish()


def _load_after_first(batches: deque["_Batch"]) -> int:
    return sum(batch.load for batch in batches) - batches[0].load


def _sensible(checker: Finder, result: Result) -> Result:
    try:
        if isinstance(result, Review):
            with naming(result.path):
                refuse_nonsense(checker, result.document)
    except DocumentError as error:
        return error
    return result


def _batches(results: Iterable[Result], *, are_whole: bool = True) -> Iterator["_Batch"]:
    batch = _Batch()
    for count, result in enumerate(results):
        if isinstance(result, Review):
            text = result.document.text
            prose = result.document.mask(text)
            batch.opened += len(text)
            uses: list[Use] | None = [] if are_whole else None
            for start, end in paragraph_spans(prose):
                if batch.size >= CHARACTERS_IN_A_BATCH:
                    batch.files_done = count + start / len(text)
                    yield batch
                    batch = _Batch()
                batch.add(result, start, prose[start:end], uses)
            if uses is not None:
                batch.whole.append((result, Prose(text, prose, result.document.format), uses))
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
        # The characters of the documents that begin in it.
        self.opened = 0
        self.completed: list[Result] = []
        self.whole: list[tuple[Review, Prose, list[Use]]] = []
        self.files_done = 0.0
        # What it counts for, in tasks, among the batches that wait in memory.
        self.load = 2
        # The numbers of some pieces, and what waits for their findings.
        self._shares: list[tuple[list[int], Callable[[], list[list[Finding]]]]] = []
        self._wait_for_uses: Callable[[], list[list[Use]]] = list
        self._places: list[tuple[Review, int, list[Use] | None]] = []
        self._pieces: list[Prose] = []

    def add(self, review: Review, start: int, prose: str, uses: list[Use] | None) -> None:
        """Add a paragraph, and the list that gathers the uses of its document, if they are wanted."""
        self._places.append((review, start, uses))
        self._pieces.append(
            Prose(review.document.text[start : start + len(prose)], prose, review.document.format)
        )
        self.size += len(prose)

    def start(self, checker: Finder, workers: Workers) -> None:
        if wanted_rules(checker) and any(uses is not None for *_, uses in self._places):
            self._wait_for_uses = workers.submit(uses_in, checker, self._pieces)
        # What adds marks or vowels reads a paragraph beside the others, so its batch stays in one piece.
        shares = [list(range(len(self._pieces)))]
        if workers.wants_shares and isinstance(checker, Doubter):
            shares, self.load = list(self._in_shares()), self.size // _CHARACTERS_IN_A_SHARE + 1
        for share in shares:
            pieces = [self._pieces[number] for number in share]
            self._shares.append((share, workers.submit(check_prose, checker, pieces)))

    def _in_shares(self) -> Iterator[list[int]]:
        """Group paragraphs of like length, which the networks read fastest."""
        lengths = [len(piece.masked) for piece in self._pieces]
        order = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
        total = sum(lengths)
        count = ceil(total / _CHARACTERS_IN_A_SHARE)
        starts = dict(zip(order, accumulate((lengths[each] for each in order), initial=0), strict=False))
        return (list(share) for _, share in groupby(order, lambda each: starts[each] * count // total))

    def finish(self) -> Self:
        results = {
            number: own for share, wait in self._shares for number, own in zip(share, wait(), strict=True)
        }
        for number, (review, start, _) in enumerate(self._places):
            for found in results[number]:
                # A fix that the file cannot hold is left as a doubt, and the word stays as it is.
                if found.certain and not review.document.holds(found.suggestions[0].text):
                    found = replace(found, certain=False)
                review.findings.append(shifted(found, start))
        for (_, start, uses), own in zip(self._places, self._wait_for_uses(), strict=False):
            if uses is not None:
                uses += (use.shifted(start) for use in own)
        for review, prose, uses in self.whole:
            review.findings[:] = with_whole_in_view(prose, review.findings, uses)
        return self
