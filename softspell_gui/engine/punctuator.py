"""Adds the marks that a transcript or run-on text lacks. It changes no word, and keeps the marks it finds."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from softspell_gui.engine.arabic.exempt import verbatim_tokens
from softspell_gui.engine.arabic.gaps import in_prose, open_gaps
from softspell_gui.engine.by_window import find_by_window
from softspell_gui.engine.finding import Category, Finding, Suggestion, apply_certain
from softspell_gui.engine.graph.nonsense import is_nonsense
from softspell_gui.engine.networks.folder import SENTENCE_FORMAT
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.networks.repairs import Mark
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.text.layout import ENDS_A_SENTENCE
from softspell_gui.engine.text.paragraphs import LIST_ITEM, paragraph_spans
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.text.slots import find_slots
from softspell_gui.errors import ModelError
from softspell_gui.messages.models import CANNOT_PUNCTUATE
from softspell_gui.messages.sentences import MISSING_QUESTION_MARK, MISSING_SIGN

# The probability of any mark from which one is added.
_LIKELY = 0.4
# A paragraph as short as a cue may run on into the next. Its last mark must be this likely there too.
_LONGEST_CUE, _POSSIBLE = 100, 0.12
_WORDS_IN_A_TITLE, _WORDS_IN_A_LABEL = 2, 8


def _is_a_label(line: str, following: str) -> bool:
    """Tell a word or two alone, a short item of a list, and a heading above text that has its marks."""
    is_set_off = LIST_ITEM.match(line) or ENDS_A_SENTENCE.search(following[-9:])
    return len(line.split()) <= (_WORDS_IN_A_LABEL if is_set_off else _WORDS_IN_A_TITLE)


class Punctuator:
    """One punctuator can serve several threads. `model` is a model folder, or None for the shipped one."""

    def __init__(self, model: Model | Path | str | None = None) -> None:
        self._model = model if isinstance(model, Model) else Model.load(Path(model or SHIPPED))
        if self._model.manifest.format < SENTENCE_FORMAT:
            raise ModelError(CANNOT_PUNCTUATE)

    def is_nonsense(self, text: str) -> bool:
        """Tell whether the text reads like another encoding that was taken for Windows-1256."""
        return is_nonsense(text, self._model.channel)

    def punctuate(self, text: str) -> str:
        return apply_certain(text, self.check(text))

    def check(self, text: str) -> list[Finding]:
        """Return a certain finding on the word before each new mark, in order."""
        return self.check_many([text])[0]

    def check_many(self, texts: Iterable[str]) -> list[list[Finding]]:
        """Return the findings of texts that follow each other, as the paragraphs of a file do."""
        texts = list(texts)
        findings = find_by_window(partial(self._search, _LIKELY), texts)
        bare = self._left_bare(texts, findings)
        return [
            [finding for finding in found if (owner, finding.end) not in bare]
            for owner, found in enumerate(findings)
        ]

    def _left_bare(self, texts: list[str], findings: list[list[Finding]]) -> set[tuple[int, int]]:
        """Return the text and the end of each label, and of each cue that the next one continues."""
        rules = {(owner, each.end): each.rule for owner, found in enumerate(findings) for each in found}
        paragraphs = [
            ((owner, start + len(text[start:end].rstrip())), " ".join(text[start:end].split()))
            for owner, text in enumerate(texts)
            for start, end in paragraph_spans(text)
            if text[start:end].strip()
        ]
        bare, cues = set(), {}
        for (end, line), (_, following) in pairwise([*paragraphs, ((0, 0), "")]):
            if end not in rules or len(line) > _LONGEST_CUE:
                continue
            if rules[end] != MISSING_QUESTION_MARK and _is_a_label(line, following):
                bare.add(end)
            elif following:
                cues[end] = line, following[:_LONGEST_CUE]
        joined = find_by_window(partial(self._search, _POSSIBLE), list(map(" ".join, cues.values())))
        return bare | {
            end
            for (end, (cue, _)), found in zip(cues.items(), joined, strict=True)
            if all(finding.end != len(cue) for finding in found)
        }

    def _search(self, least: float, segmented: Segmented, defer: Defer) -> Callable[[], Iterator[Finding]]:
        slotted, graph = find_slots(segmented.tokens), self._model.language.graph
        predict = self._model.network.start(slotted, graph, defer, wants_sentences=True)
        is_open = open_gaps(segmented, np.logical_or(*verbatim_tokens(segmented)))

        def finish() -> Iterator[Finding]:
            signals = predict().sentence_signals
            assert signals is not None
            chances, likeliest = 1 - signals.marks[:, Mark.NONE], signals.marks[:, 1:].argmax(axis=1) + 1
            last_end = -1
            for token in in_prose(segmented, is_open & (chances >= least)):
                start, end = int(segmented.starts[token]), int(segmented.ends[token])
                # One gap can have two tokens before it, a word and its closing quotation mark.
                if start != last_end:
                    sign, word = Mark(likeliest[token]).sign, segmented.text[start:end]
                    suggestion = Suggestion(word + sign, round(float(chances[token]), 3))
                    yield Finding(
                        start, end, word, Category.PUNCTUATION, (suggestion,), True, MISSING_SIGN[sign]
                    )
                last_end = end

        return finish
