"""One place where a writer has chosen between accepted ways. Nothing here needs numpy."""

from typing import NamedTuple

from softspell_gui.engine.text.digits import with_digits
from softspell_gui.messages import Rule
from softspell_gui.messages.consistency import TWO_DIGIT_SETS, TWO_QUOTATION_STYLES, TWO_SPELLINGS


class Form(NamedTuple):
    """Uses with one `key` are counted against each other. A word is its `head`, its `way` and its `tail`."""

    rule: Rule
    key: str
    way: str
    head: str = ""
    tail: str = ""
    # Of two ways that are equally common in a document, the one of lower rank is suggested.
    rank: int = 0
    # A quotation has a use at each end, and counts once.
    closes: bool = False


class Use(NamedTuple):
    start: int
    end: int
    text: str
    form: Form

    @property
    def key(self) -> str:
        return self.form.key

    @property
    def way(self) -> str:
        return self.form.way

    def shifted(self, by: int) -> "Use":
        return Use(self.start + by, self.end + by, self.text, self.form)

    def written(self, way: str) -> str:
        """Return its text in another way."""
        form = self.form
        if form.rule == TWO_DIGIT_SETS:
            return with_digits(self.text, way)
        if form.rule == TWO_QUOTATION_STYLES:
            return way[form.closes]
        if form.rule == TWO_SPELLINGS:
            from softspell_gui.engine.text.respell import respell

            return respell(self.text, form.head + way + form.tail, arabic_shapes=False)
        return form.head + way

    def label(self, way: str) -> str:
        """Return an example of a way, to show to the user."""
        return f"{way[0]}…{way[1]}" if self.form.rule == TWO_QUOTATION_STYLES else self.written(way)
