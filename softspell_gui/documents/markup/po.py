"""Find the prose in a gettext catalogue (.po): the translations, without what the program fills in.

The original says how to read its translation. `_` marks a shortcut in `ح_فظ` if the original is `_Save`, and
`;` parts a list if the original is `folder;manager;`.
"""

import re
from functools import partial

from softspell_gui.documents.markup.languages import shares_the_script
from softspell_gui.documents.markup.masks import (
    ENTITY,
    Syntax,
    boundary,
    hidden,
    opaque,
    opening,
    standing_for,
    unwrapped,
)

_STRING = r'(?:[^"\\\r\n]|\\.)*+'
_NEXT_STRING = r'"\s*+"'
_FIELD = re.compile(
    r"(?<![^\r\n])[ \t]*+(?P<keyword>msgid|msgstr)(?:\[\d+\])?\s*+"
    rf'"(?P<text>{_STRING}(?:{_NEXT_STRING}{_STRING})*+)"'
)
_LANGUAGE = re.compile(r'"Language: *+([\w@.-]++)')
_LETTER = r"[\w\u064b-\u065f\u0670]"
_FORMAT_CODE = r"""%% | %(?:\([^()]*+\)|<\w++>)?[-+#0-9.*$']*+[a-zA-Z_]++%? | %L?\d++ | [%$]?\{[^{}]*+\}
    | \$\(\w++\) | \$\w++ | %"""
_MARKUP = re.compile(
    rf"""(?P<next_string>{_NEXT_STRING}) | \\(?P<escape>x[0-9a-fA-F]++|[0-7]{{1,3}}|.)
    | (?:{_FORMAT_CODE}){_LETTER}*+ | </?[a-zA-Z0-9][^<>]*+> | {ENTITY} | `[^`]*+` | &&
    | (?P<shortcut>[&~])(?={_LETTER}) | (?P<name>(?<!{_LETTER})(?={_LETTER}*?_){_LETTER}++)
    | (?P<separator>[,;|])""",
    re.VERBOSE,
)
_ESCAPES = {"n": "\n", "r": "\n", "t": "\t", '"': '"'}
_SEPARATOR = re.compile(r'[,;|](?![\s\d\\"])')
_CREDITS = ("translator-credits", "translator_credits", "Your names")


def _mask(text: str) -> str:
    pieces: list[str] = []
    original = ""
    done = 0
    for field in _FIELD.finditer(text):
        if field["keyword"] == "msgid":
            original = re.sub(_NEXT_STRING, "", field["text"])
        elif not original:
            language = _LANGUAGE.search(field[0])
            if language and shares_the_script(language[1]):
                break
        elif original not in _CREDITS:
            pieces += boundary(field.start("text") - done), _mask_translation(field["text"], original)
            done = field.end("text")
    return unwrapped("".join(pieces)) + boundary(len(text) - done)


def _mask_translation(translation: str, original: str = "") -> str:
    def mask_of(markup: re.Match[str]) -> str:
        length = len(markup[0])
        if markup["next_string"]:
            return hidden(length)
        if markup["escape"] in _ESCAPES:
            return standing_for(_ESCAPES[markup["escape"]], length)
        if markup["shortcut"]:
            return opening(length)
        if markup["separator"]:
            is_in_list = markup[0] in _SEPARATOR.findall(re.sub(ENTITY, "", original))
            return boundary(length) if is_in_list else markup[0]
        if markup["name"] and _has_shortcut(original) and translation.count("_") == 1:
            return markup[0].replace("_", opening(1))
        return opaque(length)

    return _MARKUP.sub(mask_of, translation)


def _has_shortcut(original: str) -> bool:
    """Tell `E_xit` from a name such as `file_name` or `FILE_NAME`."""
    is_name = original.isupper() or (original.islower() and not original.startswith("_"))
    return original.count("_") == 1 and not is_name


SYNTAX = Syntax(_mask, _mask_translation, partial(re.compile(r'["\\]').sub, r"\\\g<0>"))
