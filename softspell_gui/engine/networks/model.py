"""A loaded model: a network of either kind, and the counts that the stages read."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self

from softspell_gui import ASSETS
from softspell_gui.engine.graph.channel import Channel
from softspell_gui.engine.graph.language_model import LanguageModel
from softspell_gui.engine.graph.word_graph import WordGraph
from softspell_gui.engine.networks.folder import (
    GRAMMAR_FORMAT,
    MANIFEST,
    SENTENCE_FORMAT,
    Manifest,
    reading_model,
)
from softspell_gui.engine.networks.grammar.network import GrammarNetwork
from softspell_gui.engine.networks.prediction import Network
from softspell_gui.engine.networks.ranker import RANKER, Ranker
from softspell_gui.engine.networks.sentences.whole import WholeNetwork
from softspell_gui.engine.networks.word_network import WordNetwork

SHIPPED = ASSETS / "model"


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    manifest: Manifest
    network: Network
    language: LanguageModel
    channel: Channel
    ranker: Ranker
    folder: Path
    # A pickle holds no weights, only this call that loads them again.
    recipe: tuple[Callable[..., "Model"], tuple[Any, ...]]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.recipe

    @staticmethod
    def load(folder: Path) -> "Model":
        """The shipped model is loaded only once, since the vowel network and other checks read it too."""
        return _shipped() if folder == SHIPPED else Model._read(folder)

    @classmethod
    def _read(cls, folder: Path) -> Self:
        manifest = Manifest.load(folder)
        with reading_model(folder):
            # The shipped model may lie elsewhere on another machine, and any other may be trained again.
            place = () if folder == SHIPPED else (str(folder.absolute()), (folder / MANIFEST).stat().st_mtime)
            origin = folder, (_load_once, place)
            if manifest.network == "letters":
                from softspell_gui.engine.networks.letter_network import LetterNetwork

                # Such a folder holds only a network, so the rules read the shipped counts.
                counts = _load_counts(SHIPPED, Manifest.load(SHIPPED))
                return cls(manifest, LetterNetwork(folder, manifest), *counts, *origin)
            words = WordNetwork(folder, manifest)
            network: Network = words
            if manifest.format >= SENTENCE_FORMAT:
                network = WholeNetwork(folder, words, manifest.settings["token_count"])
            elif manifest.format >= GRAMMAR_FORMAT:
                network = GrammarNetwork(folder, words)
            return cls(manifest, network, *_load_counts(folder, manifest), *origin)


@cache
def _shipped() -> Model:
    return Model._read(SHIPPED)


@lru_cache(maxsize=2)
def _load_once(folder: Path | str = SHIPPED, _written: float = 0) -> Model:
    return Model.load(Path(folder))


def _load_counts(folder: Path, manifest: Manifest) -> tuple[LanguageModel, Channel, Ranker]:
    language = LanguageModel(WordGraph.load(folder), manifest.settings["token_count"])
    return language, Channel.load(folder), Ranker.load(folder / RANKER)
