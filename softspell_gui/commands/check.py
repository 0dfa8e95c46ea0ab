"""`softspell check`: list findings as text or JSON."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice

from softspell_gui.commands.inputs import Inputs
from softspell_gui.commands.options import add_inputs
from softspell_gui.commands.terminal import ERROR_STATUS, UNSAFE, Output, printable
from softspell_gui.documents import Review
from softspell_gui.messages import Language

_MISTAKES_STATUS = 1
_LINES_IN_A_WRITE = 1000


def declare_check(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=["text", "json"], default="text", help="the form of the report")
    parser.epilog = "Exit status: 1 if a finding is certain, 2 on an error, else 0."
    add_inputs(parser)
    parser.set_defaults(run=check)


def check(options: Namespace) -> int:
    inputs = Inputs(options)
    output = Output(options.display)
    is_json = options.format == "json"
    has_mistakes = has_read = has_listed = False
    try:
        for review in inputs.reviews():
            has_read = True
            has_mistakes = has_mistakes or bool(review.fixes)
            entries = _json_entries(review, options.language) if is_json else _text_lines(review, output)
            while some := list(islice(entries, _LINES_IN_A_WRITE)):
                if is_json:
                    output.write((",\n" if has_listed else "[\n") + ",\n".join(some))
                else:
                    output.write("".join(some))
                has_listed = True
    finally:
        # The array is closed even when a stream turns out to be damaged further on.
        if is_json and has_listed:
            output.write("\n]\n")
    if is_json and not has_listed and (has_read or not inputs.has_failed):
        output.write("[]\n")
    if inputs.has_failed:
        return ERROR_STATUS
    return _MISTAKES_STATUS if has_mistakes else 0


def _text_lines(review: Review, output: Output) -> Iterator[str]:
    path = printable(str(review.path))
    for line, column, finding in review.located():
        kind = finding.category if finding.certain else f"{finding.category} (doubt)"
        suggestions = ", ".join(output.shown(suggestion.text) for suggestion in finding.suggestions)
        advice = f" -> {suggestions}" if finding.suggestions else ""
        yield f"{path}:{line}:{column}: {kind}: {output.shown(finding.text)}{advice}\n"


def _json_entries(review: Review, language: Language) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    for line, column, finding in review.located():
        entry = {
            "path": str(review.path),
            "line": line,
            "column": column,
            "start": review.start.offset + finding.start,
            "end": review.start.offset + finding.end,
            "text": finding.text,
            "category": finding.category,
            "certain": finding.certain,
            "rule": finding.rule,
            "message": finding.message(language),
            "suggestions": [
                {"text": suggestion.text, "probability": suggestion.probability}
                for suggestion in finding.suggestions
            ],
        }
        yield UNSAFE.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", encode(entry))
