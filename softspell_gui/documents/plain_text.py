"""A file that is text from end to end: plain text, or any format that has markup."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from softspell_gui.documents.code import is_code
from softspell_gui.documents.document import AS_THE_FILE_SAYS, Revising
from softspell_gui.documents.formats import Format, format_of, prose_of
from softspell_gui.documents.io.encoding import Decoder, Encoding, declared_encoding
from softspell_gui.engine.text.paragraphs import LINE_BREAK

# Qt also breaks lines at the two characters that mark its frames.
_EDITOR_LINE_END = re.compile(f"{LINE_BREAK.pattern}|[\ufdd0\ufdd1]")
_DECLARING = (Format.HTML, Format.PO, Format.XLIFF, Format.ANDROID)


@dataclass(frozen=True, slots=True)
class TextDocument:
    """The text with its own line ends, and what is needed to write the same bytes again."""

    text: str = ""
    encoding: Encoding = field(default_factory=Encoding)
    format: Format = Format.TEXT
    is_code: bool = False
    can_track_changes = False
    is_protected = False
    has_fixed_paragraphs = False
    paragraphs = ()

    @classmethod
    def from_bytes(cls, data: bytes, format: Format, encoding: str | None = None) -> "TextDocument":
        decoder = Decoder(encoding, declared_encoding(data) if format in _DECLARING else None)
        text = decoder.decode(data)
        return cls(text, decoder.encoding, format)

    def mask(self, text: str) -> str:
        return prose_of(text, self.format)

    def tracks(self, wish: bool | None) -> bool:
        return False

    def allows(self, line: str, edited: str) -> bool:
        return True

    def with_encoding(self, encoding: Encoding) -> "TextDocument":
        return replace(self, encoding=encoding)

    def renamed(self, path: Path) -> "TextDocument | None":
        format = format_of(path)
        if format.is_container:
            return None
        return replace(self, format=format, is_code=format is Format.TEXT and is_code(path, self.text))

    def holds(self, text: str) -> bool:
        return self.encoding.holds(text)

    def to_bytes(self, text: str, revising: Revising = AS_THE_FILE_SAYS) -> bytes:
        return self.encoding.encode(text)

    @property
    def editable(self) -> str:
        return _EDITOR_LINE_END.sub("\n", self.text)

    @property
    def line_end(self) -> str:
        """The end that most of its lines have."""
        return max(("\n", "\r\n", "\r"), key=_EDITOR_LINE_END.findall(self.text).count)

    def saved(self, edited: str, revising: Revising = AS_THE_FILE_SAYS) -> bytes:
        """Return the file for an edited `editable`, each line with the line end that it had."""
        ends = _EDITOR_LINE_END.findall(self.text)
        usual = self.line_end
        if ends.count(usual) == len(ends):
            return self.to_bytes(edited.replace("\n", usual))
        old_lines = _EDITOR_LINE_END.split(self.text)
        return self.to_bytes(_with_mixed_ends(edited.split("\n"), old_lines, ends, usual))


def _with_mixed_ends(lines: list[str], old_lines: list[str], old_ends: list[str], usual: str) -> str:
    from rapidfuzz.distance import Levenshtein

    ends = [usual] * len(lines)
    old_ends = [*old_ends, usual]
    for step in Levenshtein.opcodes(old_lines, lines, score_hint=32):
        if step.tag in ("equal", "replace"):
            ends[step.dest_start : step.dest_end] = old_ends[step.src_start : step.src_end]
    ends[-1] = ""
    for index in range(1, len(lines)):
        # A lone carriage return and the line feed of an empty line would be read as one line end.
        if ends[index - 1] == "\r" and not lines[index] and ends[index] == "\n":
            ends[index] = "\r"
    return "".join(line + end for line, end in zip(lines, ends, strict=True))
