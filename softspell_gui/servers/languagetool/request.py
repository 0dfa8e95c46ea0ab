"""Reads the form of a request to `/v2/check`."""

import json
import re
from dataclasses import dataclass
from urllib.parse import parse_qsl

from softspell_gui.documents import Prose
from softspell_gui.documents.markup.masks import HIDDEN, boundary, hidden, opaque, standing_for
from softspell_gui.servers.language import primary_tag

_MOST_FIELDS = 100
_OTHERS_IN_ARABIC_SCRIPT = frozenset("azb bal ckb fa ks ku ota pa pnb prs ps sd skr ug ur".split())
_LANGUAGE_CODE = re.compile(r"auto|[a-z]{2,3}([-_][a-z0-9]{1,12}){0,4}", re.IGNORECASE | re.ASCII)
# LibreOffice 7.4 encodes nothing, so its text may hold "&", "+" and "%" as themselves.
_UNENCODED_FORM = re.compile(
    r"text=(?P<text>.*)&language=(?P<language>[\w-]+)(&username=[^&]*&apiKey=[^&]*)?", re.DOTALL
)
# A form that was typed for curl has raw letters too, but these fields tell it apart, or "+" for each space.
_OTHER_FIELD = re.compile(r"&(?:(?:en|dis)abled[A-Z]\w+|motherTongue|preferred[A-Z]\w+|level|mode|data)=")

# Markdown's pictures, code and formulas, which Obsidian sends as markup that stands for nothing.
_THING = re.compile(r"!\[|`[^`]+`|\$[^$]+\$")
# Any other markup that has a place of its own, with a space or a bracket before it and no word after it.
_APART = re.compile(rf"(?<=[\s(\[«]){HIDDEN}++(?=[\s.,:;!?)\]»،؛؟]|\Z)")


class MalformedRequest(Exception):
    """Its message names the cause, and never quotes the text."""


@dataclass(frozen=True, slots=True)
class CheckRequest:
    text: Prose
    # Where `text` has a character that the client did not send: markup of no length needs one for its mask.
    padding: list[int]
    language: str
    mother_tongue: str
    # The names of rules and categories, in lower case. `only` is None when the client takes every rule.
    disabled: frozenset[str]
    only: frozenset[str] | None
    is_from_add_on: bool
    # The browser add-on asks twice, once for the rules that need the whole text: those of consistency.
    is_for_whole_text_rules: bool

    @property
    def may_be_arabic(self) -> bool:
        """Writer labels an Arabic paragraph as English or French if it opens with a digit, a « or a name."""
        return primary_tag(self.language) not in _OTHERS_IN_ARABIC_SCRIPT

    def wants(self, names: set[str]) -> bool:
        """Tell whether to report a finding that goes by these names."""
        return not names & self.disabled and (self.only is None or bool(names & self.only))


def read_request(query: str, body: bytes, origin: str) -> CheckRequest:
    """Read the body as a form whatever its type, since TeXstudio labels its form as JSON."""
    try:
        fields = _fields(query) | _fields(body.decode())
    except UnicodeError as error:
        raise MalformedRequest("the form is not in UTF-8") from error
    except ValueError as error:
        raise MalformedRequest(f"the form has more than {_MOST_FIELDS} fields") from error
    if ("text" in fields) == ("data" in fields):
        raise MalformedRequest("the form needs either 'text' or 'data'")
    # TeXstudio sends the name of its dictionary, even when it has none.
    language = fields.get("language", "").strip().replace("<none>", "auto")
    if not _LANGUAGE_CODE.fullmatch(language):
        raise MalformedRequest("'language' must be 'auto' or a language code, such as 'ar'")
    only = _names(fields, "enabled") if fields.get("enabledOnly", "").lower() in ("true", "yes") else None
    if only is not None and not only:
        raise MalformedRequest("'enabledOnly' needs 'enabledRules' or 'enabledCategories'")
    return CheckRequest(
        *_joined([{"text": fields["text"]}] if "text" in fields else _parts(fields["data"])),
        "auto" if language.lower() == "auto" else language,
        fields.get("motherTongue", ""),
        _names(fields, "disabled")
        | ({"consistency"} if fields.get("mode") == "allButTextLevelOnly" else set()),
        only,
        fields.get("useragent", "").startswith("webextension") or "-extension://" in origin,
        fields.get("mode") == "textLevelOnly",
    )


def _fields(form: str) -> dict[str, str]:
    unencoded = None if form.isascii() else _UNENCODED_FORM.fullmatch(form)
    if unencoded and not _OTHER_FIELD.search(form) and (" " in form or "+" not in form):
        return unencoded.groupdict()
    return dict(parse_qsl(form, keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS))


def _names(fields: dict[str, str], switch: str) -> frozenset[str]:
    listed = f"{fields.get(switch + 'Rules', '')},{fields.get(switch + 'Categories', '')}"
    return frozenset(listed.lower().replace(",", " ").split())


def _parts(data: str) -> list[object]:
    """Read `{"annotation": [{"text": "ا"}, {"markup": "<br>", "interpretAs": "\\n"}, ...]}`."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise MalformedRequest("'data' is not JSON") from error
    match document:
        case {"annotation": list(parts)}:
            return parts
        case {"text": str(text)}:
            return [{"text": text}]
    raise MalformedRequest("'data' needs an 'annotation' list or a 'text'")


def _joined(parts: list[object]) -> tuple[Prose, list[int]]:
    sources: list[str] = []
    masks: list[str] = []
    padding: list[int] = []
    length = 0
    for part in parts:
        match part:
            case {"text": str(source), **others} if "markup" not in others:
                mask = source
            case {"markup": str(source), "interpretAs": str(meaning)} if meaning:
                if not source:
                    source = " "
                    padding.append(length)
                mask = _mask(len(source), meaning)
            case {"markup": str(source), **others} if "text" not in others:
                mask = (opaque if _THING.search(source) else hidden)(len(source))
            case _:
                raise MalformedRequest("each part of 'annotation' needs either a 'text' or a 'markup' string")
        sources.append(source)
        masks.append(mask)
        length += len(source)
    masked = _APART.sub(lambda markup: opaque(len(markup[0])), "".join(masks))
    return Prose("".join(sources), masked), padding


def _mask(length: int, meaning: str) -> str:
    if "\n" in meaning and meaning != "\n":
        return boundary(length)
    if meaning.isspace():
        return standing_for(meaning[0], length)
    return standing_for(meaning, length) if len(meaning) == 1 else opaque(length)
