"""Find the prose in Markdown: everything but code, link targets, tags and front matter.

Markdown libraries give no offsets inside a paragraph, so this reads CommonMark's blocks itself, a line at
a time. Where a construct is doubtful it is masked: a missed mistake costs less than a broken link.
"""

import re

from softspell_gui.documents.markup.markdown_inline import label_key, mask_inline
from softspell_gui.documents.markup.masks import boundary, lines_with_ends, unwrapped

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*+[\r\n]++(?=#|[\w\"'-]++ ?[:=]).*?[\r\n](?:\1|\.\.\.)[ \t]*+(?![^\r\n])", re.DOTALL
)
_QUOTE = re.compile(r" {0,3}> ?")
_ITEM = re.compile(r" {0,3}(?:[-+*]|[0-9]{1,9}[.)]|(?P<note>\[\^[^\[\]\s]++\]:))(?: {1,4}+(?! )| |$)")
_FENCE = re.compile(r" {0,3}(`{3,}+(?!.*`)|~{3,}+|\$\$(?=\s*$))")
_RULE = re.compile(r" {0,3}(?:([-*_])(?: *+\1){2,}+|=++|--) *+$")
_HEADING = re.compile(r" {0,3}#{1,6}(?: |$)")
_RAW_HTML = re.compile(r" {0,3}<(?:!--|(pre|script|style|textarea)(?![^\s>]))", re.IGNORECASE)
_DEFINITION = re.compile(r" {0,3}\[(?!\^)([^\[\]]++)\]: *+(?:<[^<>]*+>|(?P<target>\S*+)) *+(?:[\"'(].*)?$")
_TITLE = re.compile(r" *+[\"'(].*[\"')] *+$")
_DEEPEST_NESTING = 32


def mask_markdown(text: str) -> str:
    front_matter = _FRONT_MATTER.match(text)
    start = front_matter.end() if front_matter else 0
    blocks = _Blocks()
    for line, end in lines_with_ends(text[start:]):
        blocks.read(line, end)
    return boundary(start) + "".join(
        _mask_paragraph("".join(block), blocks.labels) if isinstance(block, list) else block
        for block in blocks.found
    )


def _mask_paragraph(paragraph: str, labels: set[str]) -> str:
    content = paragraph.rstrip("\r\n")
    return unwrapped(mask_inline(content, labels)) + boundary(len(paragraph) - len(content))


class _Blocks:
    """Sorts lines into paragraphs, each a list of lines without quote and list marks, and masks."""

    def __init__(self) -> None:
        self.found: list[list[str] | str] = []
        self.labels: set[str] = set()
        # The open containers: 0 for a quote, and its indent for a list item.
        self._containers: list[int] = []
        self._is_item_empty = False
        self._paragraph: list[str] | None = None
        self._code_end: re.Pattern[str] | None = None
        self._definition: re.Match[str] | None = None

    def read(self, line: str, end: str) -> None:
        columns = line.expandtabs(4)
        column, depth = self._pass_open_containers(columns)
        if self._code_end and depth == len(self._containers):
            if self._code_end.match(columns, column):
                self._code_end = None
            self._skip(line + end)
            return
        self._code_end = None

        column, opened = _open_containers(columns, column, _DEEPEST_NESTING - depth)
        content = columns[column:]
        is_blank = not content.strip(" ")
        if is_blank and not opened and self._is_item_empty:
            # An item that starts with two blank lines has ended, and what is indented below it is code.
            depth = min(depth, len(self._containers) - 1)
        self._is_item_empty = is_blank and bool(opened and opened[-1])
        is_heading = bool(_HEADING.match(content))
        if opened or is_heading:
            self._paragraph = None
        is_prose = self._is_prose(content)
        # A paragraph's later lines may leave out the marks of its containers.
        if not (is_prose and self._paragraph):
            self._containers[depth:] = opened
        if not is_prose:
            self._skip(line + end)
            return
        if self._paragraph is None:
            self._paragraph = []
            self.found.append(self._paragraph)
        marks = len(line) - len(_from_column(line, column))
        self._paragraph.append(" " * marks + line[marks:] + end)
        if is_heading:
            self._paragraph = None

    def _skip(self, source: str) -> None:
        self._paragraph = None
        self.found.append(boundary(len(source)))

    def _pass_open_containers(self, columns: str) -> tuple[int, int]:
        """Return the column after the marks of the containers that this line is still in, and their count."""
        column = 0
        for depth, indent in enumerate(self._containers):
            if not indent and (quote := _QUOTE.match(columns, column)):
                column = quote.end()
            elif indent and not columns[column : column + indent].strip(" "):
                column += indent
            else:
                return column, depth
        return column, len(self._containers)

    def _is_prose(self, content: str) -> bool:
        """Judge a line without its container marks, and note a code block or link definition it opens."""
        definition, self._definition = self._definition, None
        if not content.strip(" ") or _RULE.match(content):
            return False
        if fence := _FENCE.match(content):
            self._code_end = re.compile(rf" {{0,3}}{re.escape(fence[1])}{re.escape(fence[1][0])}*+ *+$")
            return False
        if raw := _RAW_HTML.match(content):
            closing = re.compile(f".*</{raw[1]}>" if raw[1] else ".*-->", re.IGNORECASE)
            if not closing.match(content):
                self._code_end = closing
                return False
        if definition and (definition["target"] == "" or _TITLE.match(content)):
            return False
        if definition := _DEFINITION.match(content):
            self._definition = definition
            self.labels.add(label_key(definition[1]))
            return False
        return self._paragraph is not None or not content.startswith("    ")


def _open_containers(columns: str, column: int, most: int) -> tuple[int, list[int]]:
    opened: list[int] = []
    while len(opened) < most and not _RULE.match(columns, column):
        if mark := _QUOTE.match(columns, column):
            opened.append(0)
        elif mark := _ITEM.match(columns, column):
            opened.append(4 if mark["note"] else mark.end() - column + (not mark[0].endswith(" ")))
        else:
            break
        column = mark.end()
    return column, opened


def _from_column(line: str, column: int) -> str:
    """Return the rest of a line from a column, where a tab is as wide as Markdown has it."""
    width = 0
    for index, character in enumerate(line):
        if width >= column:
            return line[index:]
        width += 4 - width % 4 if character == "\t" else 1
    return ""
