"""What a reader sees in the XML of a Word file: its paragraphs, and the pieces of text in each."""

from collections import defaultdict, deque
from collections.abc import Iterator

from docx.oxml.ns import qn

from softspell_gui.documents.containers.document import AS_SPACES
from softspell_gui.documents.markup.masks import OBJECT
from softspell_gui.documents.word.story import Element

PARAGRAPH, RUN, TEXT, RUN_PROPERTIES, VALUE = map(qn, ("w:p", "w:r", "w:t", "w:rPr", "w:val"))
# One thing stored in several ways, for newer and older programs. Each reads one of its branches.
ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
# The characters that are elements of their own.
ELEMENT_OF = {"\t": qn("w:tab"), "\u2028": qn("w:br"), "\u2011": qn("w:noBreakHyphen")}

# What holds runs and is one thing to its reader: a link, a field or a content control.
UNITS = tuple(map(qn, ("w:hyperlink", "w:fldSimple", "w:sdt")))
DELETIONS = (qn("w:del"), qn("w:moveFrom"))
INSERTIONS = (qn("w:ins"), qn("w:moveTo"))
COMMENT_EDGES = (qn("w:commentRangeStart"), qn("w:commentRangeEnd"))
FIELD_MARK, FIELD_MARK_KIND = qn("w:fldChar"), qn("w:fldCharType")

_UNSEEN = {qn(name) for name in ("w:pPr", "w:sdtPr", "w:p")}
_NOTES = (qn("w:footnote"), qn("w:endnote"))
_FORMULAS = {qn("m:oMath"), qn("m:oMathPara")}
_INVISIBLE = "w:softHyphen w:lastRenderedPageBreak w:fldChar w:instrText w:commentReference"
# What the other children of a run read as. Any not listed is an object, such as a picture.
_READ_AS = (
    {tag: character for character, tag in ELEMENT_OF.items()}
    | {qn("w:ptab"): "\t", qn("w:cr"): "\u2028"}
    | {qn(name): "" for name in _INVISIBLE.split()}
)


def paragraphs(holder: Element) -> list[list[Element]]:
    """Return each paragraph with its copies: Word stores a text box twice, once for older programs."""
    originals: dict[Element, Element | None] = {}
    for alternatives in holder.iter(ALTERNATIVES):
        shown = shown_branch(alternatives)
        for branch in alternatives.iterchildren("*"):
            if branch is not shown:
                unmatched: defaultdict[str, deque[Element]] = defaultdict(deque)
                for original in shown.iter(PARAGRAPH):
                    unmatched[text_of(original)].append(original)
                for copy in branch.iter(PARAGRAPH):
                    alike = unmatched[text_of(copy)]
                    originals.setdefault(copy, alike.popleft() if alike else None)
    for rule in holder.iterchildren(*_NOTES):
        # The lines that part the notes from the page are stored as notes too.
        if rule.get(qn("w:type"), "normal") != "normal":
            originals |= dict.fromkeys(rule.iter(PARAGRAPH))
    groups = {paragraph: [paragraph] for paragraph in holder.iter(PARAGRAPH) if paragraph not in originals}
    for copy, original in originals.items():
        while original in originals:
            original = originals[original]
        if original is not None:
            groups[original].append(copy)
    return list(groups.values())


def shown_branch(alternatives: Element) -> Element:
    """Return the first branch that has text, or else the first, or None."""
    branches = list(alternatives.iterchildren("*"))
    return next((branch for branch in branches if _has_text(branch)), branches[0] if branches else None)


def _has_text(branch: Element) -> bool:
    return next(branch.iter(TEXT), None) is not None


def pieces(parent: Element) -> Iterator[tuple[Element, str]]:
    """Yield each element of a paragraph with the text that it shows, less the paragraphs of text boxes.

    A unit comes before and after its runs, and like a deletion shows nothing itself.
    """
    for child in parent.iterchildren("*"):
        if child.tag == RUN:
            for part in child.iterchildren("*"):
                if part.tag == TEXT:
                    yield part, AS_SPACES.sub(" ", part.text or "")
                elif part.tag != RUN_PROPERTIES:
                    yield part, _READ_AS.get(part.tag, OBJECT)
        elif child.tag in _FORMULAS:
            yield child, OBJECT
        elif child.tag == ALTERNATIVES:
            if (branch := shown_branch(child)) is not None:
                yield from pieces(branch)
        elif child.tag in DELETIONS or child.tag in COMMENT_EDGES:
            yield child, ""
        elif child.tag in UNITS:
            yield from ((child, ""), *pieces(child), (child, ""))
        elif child.tag not in _UNSEEN:
            yield from pieces(child)


def text_of(paragraph: Element) -> str:
    return "".join(text for _, text in pieces(paragraph))


def containers(element: Element) -> Iterator[Element]:
    """Yield what an element lies in, from the inside out, short of its paragraph."""
    for ancestor in element.iterancestors():
        if ancestor.tag == PARAGRAPH:
            return
        yield ancestor


def is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get(VALUE) not in ("0", "false", "off")
