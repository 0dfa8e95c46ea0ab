"""Code, commands and formulas, and paragraphs whose marks belong to another script or direction."""

from collections.abc import Iterator

from softspell_gui.engine.arabic.not_prose.stretch import LETTER, UNSEEN, Reading, Stretch
from softspell_gui.engine.text.layout import ENDS_A_SENTENCE
from softspell_gui.engine.text.patterns import lazy_pattern

_SIGN_OF_CODE = lazy_pattern(r"[A-Za-z`$\\={\[]|[\w\"'][(]|\)\s?;|\A\s*/")
_QUOTED_CODE = lazy_pattern(
    r"""`[^`]{1,300}+`|\\\(.{1,300}?\\\)|\\\[.{1,300}?\\\]|\$\$.{1,300}?\$\$"""
    r"""|(?<![\d$])\$(?=[^\s\d$])[^$]{1,100}(?<=[^\s\d])\$(?!\d)|\\[a-zA-Z]++\{[^{}\s]*+\}"""
)
_EXPRESSION = lazy_pattern(
    r"(?<![A-Za-z_])[A-Za-z_]\w*+\([^()]*+\)"  # a call
    r"""|[\[({] *(?:["'][^"']*+["'] *[,:] *)++[^\])}]*+[\])}]"""  # a list of strings
    r"|\[\[[^\]]*+]]"  # a wiki link
)
# Brackets that may hold arguments, coordinates or the members of a set: اجمع(الأول, الثاني) and [أحمر, أخضر].
_ARGUMENTS = lazy_pattern(
    r"(?<=\w)\([^\s(),;][^(),;]{0,30}+[,;][^()]{1,80}+\)|[\[{][^\[\]{},;]{1,30}+[,;][^\[\]{}]{1,200}+[\]}]"
)
_STATEMENT = lazy_pattern(r"""[A-Za-z_\])] *[-+:=!]?=|["'] *: *["'\d\[{]|\{ *\Z|\A\s*(?://|/\*)|["']\);""")
_ASSIGNMENT = lazy_pattern(r"\w ?[-+:=!<>]?= ?[\w\"'(\[{]")
_COMMAND = lazy_pattern(
    r"\s*+(?:([$%#>] )?(?:\./)?[a-z][-a-z\d_.]++ |(?:SELECT|INSERT|UPDATE|DELETE|CREATE) )"
)
_MOST_WORDS_IN_A_COMMAND = 12
_MOST_WORDS_IN_QUOTED_CODE = 4
_LATIN = lazy_pattern("[A-Za-z]")
_ARABIC = lazy_pattern(f"[{LETTER}]")
# Some players need a line's last mark stored first, and its opening dash last: ".مرحبا -".
_REVERSED = lazy_pattern(f'(?:\\A|\r)[{UNSEEN}"]*[.,،!?؟:]+[ "{UNSEEN}]*[{LETTER}]| -[{UNSEEN}]*(?:\r|\\Z)')


def code_stretches(paragraph: str) -> Iterator[Stretch]:
    """Yield the code whose words are no prose either."""
    if "`" in paragraph or "$" in paragraph or "\\" in paragraph:
        for code in _QUOTED_CODE.finditer(paragraph):
            # Backticks may enclose a whole sentence, and a word after a LaTeX command may be a title.
            words = Reading.UNSURE if code[0].endswith("}") else Reading.VERBATIM
            is_sentence = code[0].startswith("`") and code[0].count(" ") >= _MOST_WORDS_IN_QUOTED_CODE
            yield Stretch(*code.span(), Reading.VERBATIM, Reading.PROSE if is_sentence else words)
    if (command := _COMMAND.match(paragraph)) and not _STATEMENT.search(paragraph):
        is_short = paragraph.count(" ") < _MOST_WORDS_IN_A_COMMAND
        if command[1] == "$ " or (is_short and not ENDS_A_SENTENCE.search(paragraph[-9:].removesuffix(" ."))):
            yield Stretch(0, len(paragraph), Reading.UNSURE, Reading.UNSURE)


def foreign_mark_stretches(paragraph: str) -> Iterator[Stretch]:
    """Yield where the marks belong to a program, to English or to a player of subtitles."""
    if _REVERSED.search(paragraph):
        yield Stretch(0, len(paragraph), Reading.VERBATIM)
    if not _SIGN_OF_CODE.search(paragraph):
        return
    latin = len(_LATIN.findall(paragraph))
    if _STATEMENT.search(paragraph) or (latin and latin >= len(_ARABIC.findall(paragraph))):
        yield Stretch(0, len(paragraph), Reading.VERBATIM)
        return
    for code in _EXPRESSION.finditer(paragraph):
        yield Stretch(*code.span(), Reading.VERBATIM)
    for arguments in _ARGUMENTS.finditer(paragraph):
        yield Stretch(*arguments.span(), Reading.UNSURE)
    if _ASSIGNMENT.search(paragraph):
        yield Stretch(0, len(paragraph), Reading.UNSURE)
