"""Builds a whole model from scratch: each network on the one before."""

from dataclasses import replace

from model_training.grammar.pipeline import add_grammar
from model_training.presets import NEW_TAGGER, GrammarPreset, SentencePreset, WordPreset, changed, numbers_of
from model_training.run import Run
from model_training.sentences.pipeline import add_sentences
from model_training.words.pipeline import train_words
from softspell_gui.engine.networks.folder import MANIFEST
from softspell_gui.errors import SoftspellError


def train_whole(run: Run, words: WordPreset, settings: list[str]) -> None:
    """Each step writes a model beside the output, once. A setting applies to every preset that has it."""
    presets = [words, NEW_TAGGER, GrammarPreset(), SentencePreset()]
    names = {name for preset in presets for name in numbers_of(preset)}
    if unknown := [setting for setting in settings if setting.partition("=")[0] not in names]:
        raise SoftspellError(f"--set {unknown[0]}: the settings are {', '.join(sorted(names))}")
    words, tagger, further, sentences = (
        changed(preset, [setting for setting in settings if setting.partition("=")[0] in numbers_of(preset)])
        for preset in presets
    )
    first, second, third = (
        run.output.with_name(f"{run.output.name}-{step}") for step in ("words", "tagger", "grammar")
    )
    if not (first / MANIFEST).exists():
        train_words(replace(run, output=first), words)
    for base, output, preset in ((first, second, tagger), (second, third, further)):
        if not (output / MANIFEST).exists():
            add_grammar(replace(run, output=output, base=base), preset, base)
    add_sentences(replace(run, base=third), sentences, third)
