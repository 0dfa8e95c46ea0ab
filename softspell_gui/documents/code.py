"""Tell data, code and markup that has no reader from plain text.

In `{"اسم المدرسه": 1}` a fix would rename a key, so such a file is not corrected as prose.
"""

import re
from pathlib import Path

from softspell_gui.documents.formats import SUFFIXES

_CODE_SUFFIXES = """
    arb cfg conf csv desktop dic aff env geojson ics ini ipynb json json5 jsonc jsonl ndjson plist pot
    properties reg strings tab toml tsv vcf yaml yml
    adoc asciidoc bib cls ftl latex ltx mdown mdx mkd org qmd rmd rst sty tex textile typ wiki
    dfxp eml fodt itt lrc mht mhtml sbv smi stl sub ttml
    resw resx rss svg tmx xaml xlf xliff xml xsl
    asp aspx astro cshtml css ejs erb hbs j2 jinja jsp less liquid njk php scss svelte twig vue
    bash bat c cc cmd cpp cs dart diff ex go h hpp hs java jl js jsx kt lua m mjs pas patch pl ps1 py qml r
    rb rc rs scala sh sql swift ts tsx vb zsh
"""
_CODE_START = r"""(?ix)\s*(?:
    [\[{\s]*\{\s*"[^"\n]*"\s*: | \[\s*"[^"\n]*"\s*[,\]]
    | <\?(?:xml|php) | <!doctype\s | <html\b | \\documentclass | \#!/ )"""
# A line that assigns, is a key, opens or closes a block, or has a tag or a command.
_CODE_LINE = r"""(?x)\s*(?:-\s)?["']?[a-zA-Z_$][\w.$-]*["']?\s*[:=]\s
    | \s*[\w.$-]+\s*= | \s*[}\]] | .*(?:[{\[]|[)"'];|["']\)|["'],)\s*$
    | .*(?:</\w|\\[a-zA-Z]{2,}\{)"""
_SAMPLE = 4000
_SHARE_OF_CODE_LINES = 1 / 3


def is_code(path: Path, text: str) -> bool:
    """Judge a file by its suffix, or by its first lines if the suffix says nothing."""
    suffix = path.suffix.lower()
    if suffix in SUFFIXES:
        return False
    if suffix[1:] in _CODE_SUFFIXES.split() or starts_as_code(text):
        return True
    lines = [line[:500] for line in text[:_SAMPLE].splitlines() if line.strip()]
    markup = sum(bool(re.match(_CODE_LINE, line)) for line in lines)
    return markup > len(lines) * _SHARE_OF_CODE_LINES


def starts_as_code(text: str) -> bool:
    """Tell whether a text opens as JSON, XML, HTML, LaTeX and scripts do, and prose never does."""
    return text.lstrip().startswith(tuple("[{<\\#")) and bool(re.match(_CODE_START, text[:_SAMPLE]))
