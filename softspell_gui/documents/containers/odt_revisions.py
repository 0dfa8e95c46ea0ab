"""Write the edits of an OpenDocument text as tracked changes.

The text has a mark for each change. What was deleted, by whom and when is listed at the start of the body,
or of the header or footer that the change is in.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from html import escape
from itertools import count

from softspell_gui.documents.containers.spliced import Change, Piece
from softspell_gui.documents.markup.xml import attributes
from softspell_gui.documents.splicing import word_edits

_STORY = re.compile(
    r"""<(?:office:text|\w++:(?:header|footer)(?:-left|-first)?)(?:\s[^<>]*+)?>
    (?:\s*+<office:forms[^<>]*+(?:(?<=/)>|>.*?</office:forms>))?
    (?:\s*+(?P<list><text:tracked-changes[^<>]*?(?P<empty>/?)>))?""",
    re.DOTALL | re.VERBOSE,
)
_INFO = (
    '<office:change-info xmlns:dc="http://purl.org/dc/elements/1.1/">'
    "<dc:creator>{author}</dc:creator><dc:date>{date:%Y-%m-%dT%H:%M:%S}</dc:date></office:change-info>"
)


def asks_for_tracking(xml: str) -> bool:
    """Tell whether changes are being recorded, or some author's insertion waits to be accepted."""
    body = _STORY.search(xml)
    if not (body and body["list"]):
        return False
    return attributes(body["list"]).get("track-changes") != "false" or "<text:insertion" in xml


def tracked(
    xml: str, changes: list[Change], spelt: Callable[[Piece, str], str], author: str
) -> Iterator[Change]:
    """Yield each changed piece with its XML, and what is added to the lists of changes."""
    stories = list(_STORY.finditer(xml))
    info = _INFO.format(author=escape(author), date=datetime.now())
    taken = set(re.findall(r':id="([^"]*)"', xml))
    ids = (id for number in count(1) if (id := f"change{len(xml)}-{number}") not in taken)
    regions: defaultdict[int, list[str]] = defaultdict(list)

    def listed(piece: Piece, kind: str, content: str = "") -> str:
        id = next(ids)
        regions[bisect_right(stories, piece.start, key=re.Match.start) - 1].append(
            f'<text:changed-region xml:id="{id}" text:id="{id}">'
            f"<text:{kind}>{info}{content}</text:{kind}></text:changed-region>"
        )
        return f'text:change-id="{id}"'

    for piece, new in changes:
        result: list[str] = []
        done = 0
        for start, end, text in word_edits(piece.text, new):
            result.append(spelt(piece, piece.text[done:start]))
            if end > start:
                old = re.sub(r"\A | \Z", "<text:s/>", spelt(piece, piece.text[start:end]))
                old = piece.context + old + "</text:span>" * piece.context.count("<")
                result.append(f"<text:change {listed(piece, 'deletion', f'<text:p>{old}</text:p>')}/>")
            if text:
                id = listed(piece, "insertion")
                result.append(f"<text:change-start {id}/>{spelt(piece, text)}<text:change-end {id}/>")
            done = end
        yield piece, "".join(result) + spelt(piece, piece.text[done:])
    for number, entries in regions.items():
        yield _added_to(stories[number], "".join(entries))


def _added_to(story: re.Match[str], entries: str) -> Change:
    end = story.end()
    if not story["list"]:
        return Piece(
            end, end, ""
        ), f'<text:tracked-changes text:track-changes="false">{entries}</text:tracked-changes>'
    if story["empty"]:
        return Piece(story.start("empty"), end, ""), f">{entries}</text:tracked-changes>"
    return Piece(end, end, ""), entries
