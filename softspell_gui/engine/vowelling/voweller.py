"""The public face of vowelling: it gives findings, as the checker does, so every format can take them."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path

from softspell_gui.engine.arabic.marking import tanwin_follows_alef
from softspell_gui.engine.by_window import find_by_window
from softspell_gui.engine.finding import Category, Finding, Suggestion, apply_certain
from softspell_gui.engine.graph.nonsense import is_nonsense
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.networks.vowels.network import VowelNetwork, shipped_network
from softspell_gui.engine.overlap import Defer
from softspell_gui.engine.text.segment import Segmented
from softspell_gui.engine.vowelling import Vowels
from softspell_gui.engine.vowelling.adding import SURE, read_batch, vowel_batch
from softspell_gui.engine.vowelling.choosing import needed, without_ending
from softspell_gui.engine.vowelling.removing import removals
from softspell_gui.engine.vowelling.writing import with_marks
from softspell_gui.messages.vowels import ADDED, UNSURE

_CHOOSE = {Vowels.NO_ENDINGS: without_ending, Vowels.NEEDED: needed}


class Voweller:
    """Adds vowel marks, or with `Vowels.NONE` removes them. One voweller can serve several threads.

    With `review`, the finding for an unsure word is a doubt, which lists its other readings after the best.
    `network` is a folder that `softspell-train vowels` wrote, or None for the shipped one.
    """

    def __init__(
        self, vowels: Vowels | str = Vowels.ALL, *, review: bool = False, network: Path | str | None = None
    ) -> None:
        self._vowels, self._review, self._folder = Vowels(vowels), review, network

    def __getstate__(self) -> dict[str, object]:
        """Another process loads the network for itself."""
        return {name: vars(self)[name] for name in ("_vowels", "_review", "_folder")}

    @cached_property
    def _network(self) -> VowelNetwork:
        return shipped_network() if self._folder is None else VowelNetwork(Path(self._folder))

    def is_nonsense(self, text: str) -> bool:
        """Tell whether the text reads like another encoding that was taken for Windows-1256."""
        return is_nonsense(text, Model.load(SHIPPED).channel)

    def vowel(self, text: str) -> str:
        """Return the text with the best reading of each word, sure or not."""
        return apply_certain(text, self._findings([text], review=False)[0])

    def check(self, text: str) -> list[Finding]:
        """Return a finding for each word that changes, in order. Its first suggestion is the new word."""
        return self.check_many([text])[0]

    def check_many(self, texts: Iterable[str]) -> list[list[Finding]]:
        """Return what `check` would for each text. One that has neither اً nor ًا follows the others."""
        return self._findings(list(texts), self._review)

    def _findings(self, texts: list[str], review: bool) -> list[list[Finding]]:
        if self._vowels is Vowels.NONE:
            return removals(texts)
        return find_by_window(
            partial(self._search, review, bool(tanwin_follows_alef("\n".join(texts)))), texts
        )

    def _search(
        self, review: bool, usual_order: bool, segmented: Segmented, defer: Defer
    ) -> Callable[[], Iterator[Finding]]:
        network = self._network
        read = defer(partial(read_batch, segmented, network))

        def finish() -> Iterator[Finding]:
            starts, ends, words = segmented.starts.tolist(), segmented.ends.tolist(), segmented.words
            paragraphs = (segmented.paragraphs.numbers // 2).tolist()
            own_orders = (tanwin_follows_alef(text) for _, text, _ in segmented.paragraph_texts())
            orders = [usual_order if order is None else order for order in own_orders]
            for token, readings in vowel_batch(
                segmented, *read(), network, _CHOOSE.get(self._vowels), review
            ):
                written, order = segmented.text[starts[token] : ends[token]], orders[paragraphs[token]]
                suggestions = tuple(
                    [
                        Suggestion(with_marks(written, words[token], marks, order), chance)
                        for marks, chance in readings
                    ]
                )
                if suggestions[0].text != written:
                    is_sure = not review or suggestions[0].probability >= SURE
                    rule = ADDED if is_sure else UNSURE
                    yield Finding(
                        starts[token], ends[token], written, Category.VOWELS, suggestions, is_sure, rule
                    )

        return finish
