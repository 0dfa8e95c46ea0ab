"""Refuse a file whose encoding was guessed wrongly.

Korean in EUC-KR, or UTF-8 with one bad byte, decodes as Windows-1256 into Arabic letters that spell nothing:
مرحبا becomes ظ…ط±طط¨ط§. The checker's test for Arabic tells that from text.
"""

from softspell_gui.documents.document import Document
from softspell_gui.documents.errors import Cause, DocumentError
from softspell_gui.documents.finder import Finder
from softspell_gui.documents.io.encoding import undecodable
from softspell_gui.messages import files

_SAMPLED_LINES = 200
# Other encodings seldom have the bytes of the commonest Arabic letters in UTF-8.
_SHARE_BY_CHANCE = 0.05
_LONGEST_SAMPLE = 20_000


def refuse_nonsense(checker: Finder, document: Document, first_line: int = 1) -> None:
    if not (document.encoding and document.encoding.is_guess):
        return
    lines = [line for line in document.text.split("\n") if not line.isascii()]
    sampled = lines[:: len(lines) // _SAMPLED_LINES + 1]
    if not checker.is_nonsense("\n".join(line[-(_LONGEST_SAMPLE // len(sampled)) :] for line in sampled)):
        return
    data = document.to_bytes(document.text)
    as_utf8 = data.decode("utf-8", "replace")
    # Where it is partly UTF-8, the line that is not helps more than the name of an option.
    if sum(map(as_utf8.count, "الم")) > as_utf8.count("\ufffd") * _SHARE_BY_CHANCE:
        raise undecodable("utf-8", data, first_line)
    raise DocumentError(files.NONSENSE, Cause.WRONG_ENCODING)
