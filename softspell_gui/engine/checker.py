"""The engine's public face: it cuts texts into batches, and turns the pipeline's proposals into findings."""

import sys
from collections.abc import Callable, Iterable, Iterator, Set
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from softspell_gui.engine.arabic.exempt import is_arabic
from softspell_gui.engine.by_window import find_by_window
from softspell_gui.engine.finding import ALL, Category, Finding, Suggestion, apply_certain
from softspell_gui.engine.graph.nonsense import is_nonsense
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.personal.graph import PackedGraph, PersonalGraph
from softspell_gui.engine.personal.replacements import Replacement
from softspell_gui.engine.personal.study import STUDIED, study
from softspell_gui.engine.personal.words import PersonalWords
from softspell_gui.engine.proposal import Proposal
from softspell_gui.engine.text.patterns import lazy_pattern
from softspell_gui.engine.text.respell import respell
from softspell_gui.engine.text.segment import Segmented

if TYPE_CHECKING:
    from softspell_gui.engine.judge.verdicts import Judge
    from softspell_gui.engine.punctuator import Punctuator

_VOWEL_MARK = lazy_pattern("[\u064b-\u0652]")


# A writer repeats mistakes, so the findings of a long text can share most of their suggestions.
@lru_cache(maxsize=1 << 10)
def _suggestion(written: str, spelling: str, probability: float, arabic_shapes: bool) -> Suggestion:
    return Suggestion(sys.intern(respell(written, spelling, arabic_shapes)), probability)


def _load_judge(folder: Path) -> "Judge":
    from softspell_gui.engine.judge.verdicts import Judge
    from softspell_gui.engine.judge.weights import Weights

    return Judge(Weights.load(folder))


@lru_cache(maxsize=2)
def _judge_of(model: Model) -> "Judge":
    return _load_judge(model.folder)


def _vowelled_alike(text: str, findings: list[Finding]) -> list[Finding]:
    if not findings or not _VOWEL_MARK.search(text):
        return findings
    from softspell_gui.engine.vowelling.mending import with_vowels

    return with_vowels(text, findings)


class Checker:
    """Finds mistakes in Arabic text. One checker can serve several threads.

    `model` is a model folder, or None for the shipped one. `dictionary` lists words that exist,
    `learned` adds a user's own text to the word graph, and `replacements` are their house style.
    `rules_off` lists the ids of rules that are switched off, and `purist` adds the second level of usage.

    A pickle holds these settings and the place of the model, which each process then loads once.
    """

    def __init__(
        self,
        model: Path | str | None = None,
        *,
        categories: Set[Category] = ALL,
        dictionary: Iterable[str] = (),
        learned: PersonalGraph | PackedGraph | None = None,
        replacements: Iterable[Replacement] = (),
        rules_off: Iterable[str] = (),
        purist: bool = False,
    ) -> None:
        # onnxruntime frees the interpreter while it loads a network, so the stages are imported meanwhile.
        folder = SHIPPED if model is None else Path(model)
        with ThreadPoolExecutor(1) as background:
            loading = background.submit(Model.load, folder)
            from softspell_gui.engine.pipeline import Pipeline

            judge = _load_judge(folder)
            self._model = loading.result()
        personal = PersonalWords(self._model, dictionary, learned, replacements)
        self._pipeline = Pipeline(
            personal.model, judge, frozenset(categories), personal, frozenset(rules_off), purist
        )

    def configured(
        self,
        *,
        categories: Set[Category] = ALL,
        dictionary: Iterable[str] = (),
        learned: PersonalGraph | PackedGraph | None = None,
        replacements: Iterable[Replacement] = (),
        rules_off: Iterable[str] = (),
        purist: bool = False,
    ) -> Self:
        """Return a checker with these settings that shares this one's model."""
        personal = PersonalWords(self._model, dictionary, learned, replacements)
        return self._with(
            model=personal.model,
            categories=frozenset(categories),
            personal=personal,
            rules_off=frozenset(rules_off),
            purist=purist,
            wants_doubts=True,
        )

    def _with(self, **settings: Any) -> Self:
        checker = object.__new__(type(self))
        vars(checker).update(vars(self), _pipeline=replace(self._pipeline, **settings))
        return checker

    def __getstate__(self) -> tuple[Model, dict[str, Any]]:
        settings = {field.name: getattr(self._pipeline, field.name) for field in fields(self._pipeline)}
        del settings["model"], settings["judge"]
        return self._model, settings

    def __setstate__(self, state: tuple[Model, dict[str, Any]]) -> None:
        from softspell_gui.engine.pipeline import Pipeline

        self._model, settings = state
        self._pipeline = Pipeline(settings["personal"].model, _judge_of(self._model), **settings)

    def without_doubts(self) -> Self:
        """Return a checker that reports only certain findings, and so can skip the search for doubts."""
        return self._with(wants_doubts=False)

    def reports(self, category: Category, rule: str) -> bool:
        """Tell whether a doubt of this category and rule would be reported."""
        return self._pipeline.wants_doubts and self._pipeline.is_on(category, rule)

    def is_arabic(self, text: str) -> bool:
        """Tell whether the text has Arabic prose, and is not mostly another language in the same script."""
        return is_arabic(text)

    def is_nonsense(self, text: str) -> bool:
        """Tell whether the text reads like another encoding that was taken for Windows-1256."""
        return is_nonsense(text, self._model.channel)

    def check(self, text: str) -> list[Finding]:
        """Return the findings in order. They do not overlap."""
        return self.check_many([text])[0]

    def correct(self, text: str) -> str:
        """Return the text with its certain findings applied."""
        return self.correct_many([text])[0]

    def correct_many(self, texts: Iterable[str]) -> list[str]:
        """Return what `correct` would for each text, much sooner than one by one."""
        texts = list(texts)
        return list(map(apply_certain, texts, self.without_doubts().check_many(texts)))

    def check_many(self, texts: Iterable[str]) -> list[list[Finding]]:
        """Return what `check` would for each text, much sooner than one by one."""
        texts = list(texts)
        return list(map(_vowelled_alike, texts, find_by_window(self._start, texts)))

    def _start(self, segmented: Segmented, defer: Defer) -> Callable[[], Iterable[Finding]]:
        propose = self._pipeline.start(segmented, defer)
        return lambda: self._findings(propose(), segmented)

    def _findings(self, proposals: list[Proposal], segmented: Segmented) -> Iterator[Finding]:
        starts, ends = segmented.starts.tolist(), segmented.ends.tolist()
        arabic_shapes = Category.LETTERS in self._pipeline.categories
        for first, last, category, rule, spellings, certain, _, span, alternative in proposals:
            start, end = span or (starts[first], ends[last])
            written = sys.intern(segmented.text[start:end])
            suggestions = [
                Suggestion(text, round(probability, 4))
                if span
                else _suggestion(written, text, round(probability, 4), arabic_shapes)
                for text, probability in spellings
            ]
            for place in range(1, len(spellings)):
                if alternative and spellings[place][0] == alternative[0]:
                    suggestions[place] = replace(suggestions[place], rule=alternative[1])
            yield Finding(start, end, written, category, tuple(suggestions), certain, rule)

    def punctuator(self) -> "Punctuator":
        """Return what adds missing marks, with this checker's model."""
        from softspell_gui.engine.punctuator import Punctuator

        return Punctuator(self._pipeline.model)

    def study(self, texts: Iterable[str]) -> PersonalGraph:
        """Count the words of a user's texts, so that a checker can learn them."""
        return self.study_many([list(texts)])[0]

    def study_many(self, documents: list[list[str]]) -> list[PersonalGraph]:
        """Return what `study` would for the texts of each document, much sooner than one by one."""
        checker = self.configured(categories=STUDIED)
        findings = iter(checker.check_many(chain.from_iterable(documents)))
        return [study(texts, list(islice(findings, len(texts)))) for texts in documents]
