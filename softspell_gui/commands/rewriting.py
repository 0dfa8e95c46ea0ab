"""Where a command that rewrites text puts it: on standard output, in other files, or in place."""

import os
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from softspell_gui.commands.inputs import Inputs
from softspell_gui.commands.options import add_files
from softspell_gui.commands.terminal import ERROR_STATUS, Output, printable
from softspell_gui.documents import DocumentError, Finder, Format, Review
from softspell_gui.documents.errors import naming
from softspell_gui.documents.io.saving import replacing
from softspell_gui.documents.review import Marking
from softspell_gui.engine.text.paragraphs import LINE_BREAK
from softspell_gui.errors import SoftspellError
from softspell_gui.messages import files
from softspell_gui.profile.personal import author


def add_rewriting(parser: ArgumentParser) -> None:
    """Add what `rewrite` reads: the files, and where their new text goes."""
    destination = parser.add_mutually_exclusive_group()
    destination.add_argument("-o", "--output", metavar="OUT", help="the file or folder to write to")
    destination.add_argument("-i", "--in-place", action="store_true", help="change the files themselves")
    destination.add_argument("--diff", action="store_true", help="show the lines that would change")
    parser.add_argument(
        "--track-changes",
        action=BooleanOptionalAction,
        help="in Word and ODT files, write changes as revisions; by default, if the file asks for that",
    )
    parser.add_argument("--author", metavar="NAME", help="the name on revisions and comments")
    parser.set_defaults(comments=False)
    add_files(parser)


def rewrite(options: Namespace, load: Callable[[], Finder]) -> int:
    """Apply the certain findings of what `load` returns, and return the exit status."""
    inputs = Inputs(options, load)
    marking = _marking(options, inputs.formats)
    if options.diff:
        _show_differences(inputs, Output(options.display))
    elif options.in_place:
        if inputs.is_stream:
            raise SoftspellError(files.IN_PLACE_STREAM)
        _save_each(inputs, {}, marking)
    elif options.output in (None, "-", "/dev/stdout"):
        if inputs.are_many:
            raise SoftspellError(files.NO_DESTINATION)
        _print(inputs, Output(options.display), marking)
    elif inputs.are_many or options.output.endswith(("/", os.sep)) or os.path.isdir(options.output):  # noqa: PTH112
        _save_each(inputs, _targets(inputs, Path(options.output)), marking)
    else:
        _save_one(inputs, Path(options.output), marking)
    return ERROR_STATUS if inputs.has_failed else 0


def _marking(options: Namespace, formats: set[Format]) -> Marking:
    can_track = any(format.can_track_changes for format in formats)
    if options.track_changes and not can_track:
        raise SoftspellError(files.NOTHING_TO_TRACK)
    if options.comments and not any(format.can_hold_comments for format in formats):
        raise SoftspellError(files.NOTHING_TO_COMMENT)
    return Marking(
        track_changes=options.track_changes,
        comments=options.comments,
        language=options.language,
        author=options.author or (author() if can_track else ""),
    )


def _print(inputs: Inputs, output: Output, marking: Marking) -> None:
    for review in inputs.reviews():
        if output.is_terminal:
            # A terminal shows neither an archive nor another encoding than its own.
            text = review.corrected_text() + "\n" * review.document.has_fixed_paragraphs
            output.write("\n".join(map(output.shown, LINE_BREAK.split(text))))
        else:
            output.write(review.corrected_bytes(**marking))


def _save_one(inputs: Inputs, target: Path, marking: Marking) -> None:
    reviews = inputs.reviews()
    if first := next(reviews, None):
        with naming(target), replacing(target) as file:
            for review in chain([first], reviews):
                file.write(review.corrected_bytes(**marking))


def _save_each(inputs: Inputs, targets: dict[Path, Path], marking: Marking) -> None:
    """Save each file to its target, or in place if it has none."""
    for review in inputs.reviews():
        try:
            if target := targets.get(review.path):
                with naming(target.parent):
                    target.parent.mkdir(parents=True, exist_ok=True)
            review.save(target, **marking)
        except DocumentError as error:
            inputs.fail(error)


def _targets(inputs: Inputs, folder: Path) -> dict[Path, Path]:
    """Place each file in the output folder, and make sure that none would overwrite another."""
    if inputs.is_stream:
        raise SoftspellError(files.STREAM_INTO_FOLDER, folder)
    if os.path.isfile(folder):  # noqa: PTH113
        raise SoftspellError(files.FILES_INTO_FILE, folder)
    real_folder = Path(os.path.realpath(folder))
    for file, relative in list(inputs.files.items()):
        # An output folder inside an input folder holds the results of an earlier run.
        if any(
            Path(os.path.realpath(inner)) == real_folder for inner in file.parents[: len(relative.parts) - 1]
        ):
            del inputs.files[file]
    targets = {file: folder / relative for file, relative in inputs.files.items()}
    taken = {_identity(file): file for file in inputs.files}
    for file, target in targets.items():
        other = taken.setdefault(_identity(target), file)
        if _identity(other) != _identity(file):
            raise SoftspellError(files.SAME_TARGET.format(file=file, other=other, target=target))
    return targets


def _identity(path: Path) -> str:
    # Windows and macOS take names that differ only in case for one file.
    real = os.path.realpath(path)
    return real.lower() if sys.platform in ("win32", "darwin") else real


def _show_differences(inputs: Inputs, output: Output) -> None:
    named = None
    for review in inputs.reviews():
        if review.fixes and review.path != named:
            named = review.path
            output.write(f"--- {printable(str(named))}\n+++ {printable(str(named))}\n")
        output.write("".join(_hunks(review, output)))


def _hunks(review: Review, output: Output) -> Iterator[str]:
    """Yield a unified diff without context. A correction never adds or removes a line."""
    lines = zip(
        LINE_BREAK.split(review.document.text), LINE_BREAK.split(review.corrected_text()), strict=True
    )
    for number, (written, corrected) in enumerate(lines, review.start.line):
        if written != corrected:
            yield f"@@ -{number} +{number} @@\n-{output.shown(written)}\n+{output.shown(corrected)}\n"
