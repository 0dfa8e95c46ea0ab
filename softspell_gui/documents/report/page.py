"""Lays a report out. It uses tables and simple styles, since Qt must draw the same page for a PDF."""

from collections.abc import Iterator, Sequence

from softspell_gui.documents.report.marking import escaped, example, paragraphs
from softspell_gui.documents.report.summary import Checked, Kind, frequent_rules, kinds, word_count
from softspell_gui.messages import Language, Message, report
from softspell_gui.messages.categories import CATEGORY_NAMES

_MISTAKE, _DOUBT = "#c62828", "#e0a030"
# A line through a mistake would hide the dots and hamzas that it is about.
_STYLE = """
body { color: #1f2328; background: #fff }
h1 { margin-bottom: 4px }
h2 { margin-top: 28px; margin-bottom: 8px }
h3 { margin-top: 18px; margin-bottom: 2px }
.muted { color: #59636e }
.figure { font-size: xx-large; font-weight: bold }
.rule { margin-top: 0; margin-bottom: 4px }
.text, .example { font-family: "Noto Naskh Arabic", "Traditional Arabic", "Geeza Pro", serif;
  font-size: large }
.text { white-space: pre-wrap; margin-top: 0; margin-bottom: 10px }
.example { margin: 0 20px }
.mistake { color: #a31515; background-color: #fde3e3; font-weight: bold }
.doubt { background-color: #fdf0c8; text-decoration: underline }
.fix { color: #11632a; background-color: #e2f5e6 }
"""
_SCREEN_STYLE = """
body { font-family: system-ui, "Noto Sans Arabic", sans-serif; line-height: 1.5; max-width: 50rem;
  margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; print-color-adjust: exact }
h2 { border-bottom: 1px solid #d1d9e0 }
h2, h3 { break-after: avoid }
.text, .example { font-size: 1.25rem; line-height: 1.9 }
.mistake, .doubt, .fix { border-radius: 3px }
.doubt { text-decoration: underline dotted; text-underline-offset: .45em }
.mistake[title], .doubt[title] { cursor: help }
"""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def page_of(documents: Sequence[Checked], language: Language = "en", *, for_print: bool = False) -> str:
    """Return one page about all the documents, such as the essays of a class."""
    return "\n".join(_Page(documents, language, for_print).lines())


class _Page:
    def __init__(self, documents: Sequence[Checked], language: Language, for_print: bool) -> None:
        self._documents, self._language, self._for_print = documents, language, for_print
        self._direction = "rtl" if language == "ar" else "ltr"

    def lines(self) -> Iterator[str]:
        is_alone = len(self._documents) == 1
        title = self._say(report.TITLE)
        name = escaped(self._documents[0].title) if is_alone else ""
        yield f'<!doctype html>\n<html lang="{self._language}" dir="{self._direction}">\n<head>'
        yield '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">'
        yield f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        yield f"<title>{title}{name and ': ' + name}</title>"
        yield f"<style>{_STYLE}{'' if self._for_print else _SCREEN_STYLE}</style>\n</head>\n<body>"
        yield self._block("h1", title)
        if name:
            yield self._block("p", f"<bdi>{name}</bdi>", "muted")
        found = kinds(self._documents)
        yield self._figures(found)
        if found:
            yield from self._chart(found)
            yield from self._rules()
        else:
            yield self._block("p", self._say(report.NOTHING_FOUND))
        for document in self._documents:
            yield self._block(
                "h2", self._say(report.THE_TEXT) if is_alone else f"<bdi>{escaped(document.title)}</bdi>"
            )
            if document.findings:
                yield self._legend()
            yield from paragraphs(document, self._language)
        yield "</body>\n</html>\n"

    def _say(self, message: Message) -> str:
        return escaped(message.in_language(self._language))

    def _block(self, tag: str, content: str, style: str = "") -> str:
        # Qt's blocks do not inherit a direction.
        classes = f' class="{style}"' if style else ""
        return f'<{tag} dir="{self._direction}"{classes}>{content}</{tag}>'

    def _table(self, rows: list[list[str]], padding: int) -> str:
        # Qt lays columns out from the left in any direction.
        step = -1 if self._for_print and self._direction == "rtl" else 1
        cells = "\n".join(f"<tr>{''.join(row[::step])}</tr>" for row in rows)
        return f'<table width="100%" cellspacing="0" cellpadding="{padding}">{cells}</table>'

    def _figures(self, found: list[Kind]) -> str:
        words, mistakes = word_count(self._documents), sum(kind.mistakes for kind in found)
        figures = {
            report.WORDS: str(words),
            report.MISTAKES: str(mistakes),
            report.DOUBTS: str(sum(kind.doubts for kind in found)),
            report.RATE: f"{100 * mistakes / max(words, 1):.1f}",
        }
        cells = [
            f'<td width="25%" align="center" valign="top" bgcolor="#f3f5f7">'
            f'<span class="figure">{figure}</span><br>'
            f'<span class="muted">{self._say(label)}</span></td>'
            for label, figure in figures.items()
        ]
        return self._table([cells], padding=10)

    def _chart(self, found: list[Kind]) -> Iterator[str]:
        yield self._block("h2", self._say(report.BY_KIND))
        most = found[0].mistakes + found[0].doubts
        headings = ((_MISTAKE, report.MISTAKES), (_DOUBT, report.DOUBTS))
        rows = [
            [
                '<td width="22%"></td>',
                '<td width="48%"></td>',
                *(
                    f'<td width="15%" align="center"><font color="{colour}">■</font> {self._say(label)}</td>'
                    for colour, label in headings
                ),
            ]
        ]
        rows += (
            [
                f"<td>{self._block('div', self._say(CATEGORY_NAMES[kind.category]))}</td>",
                f'<td valign="middle">{self._bar(kind, most)}</td>',
                f'<td align="center">{kind.mistakes}</td>',
                f'<td align="center">{kind.doubts}</td>',
            ]
            for kind in found
        )
        yield self._table(rows, padding=3)

    def _bar(self, kind: Kind, most: int) -> str:
        parts = ((_MISTAKE, kind.mistakes), (_DOUBT, kind.doubts))
        widths = {colour: max(1, 98 * count // most) for colour, count in parts if count}
        cells = [f'<td width="{width}%" bgcolor="{colour}">&#8203;</td>' for colour, width in widths.items()]
        return self._table([[*cells, f'<td width="{100 - sum(widths.values())}%"></td>']], padding=0)

    def _rules(self) -> Iterator[str]:
        yield self._block("h2", self._say(report.FREQUENT_RULES))
        for number, rule in enumerate(frequent_rules(self._documents), 1):
            name = self._say(CATEGORY_NAMES[rule.category])
            yield self._block("h3", f'{number}. {name} <span class="muted">({rule.findings})</span>')
            yield self._block("p", self._say(rule.explanation), "rule")
            yield from (example(prose, finding, self._language) for prose, finding in rule.examples)

    def _legend(self) -> str:
        styles = {"mistake": report.MISTAKE, "doubt": report.DOUBT, "fix": report.SUGGESTION}
        return self._block(
            "p",
            " &nbsp; ".join(
                f'<span class="{style}">{self._say(name)}</span>' for style, name in styles.items()
            ),
        )
