import numpy as np

from model_training.grammar.conjugation import list_voices
from model_training.grammar.lexicon import Lexicon


def test_a_clause_is_conjugated_anew_in_each_voice_that_suits_it(corpus_of):
    clause = ["نستعين", "بخبرتنا", "ونتعلم"]
    corpus = corpus_of(" ".join([*clause, "أستعين استعن تستعن أستعن"]))
    words = corpus.types.words()
    numbering = {word: number for number, word in enumerate(words)}
    voices = list_voices(words, Lexicon(corpus), numbering)
    numbers, words = [numbering[word] for word in clause], list(numbering)
    rewritten = {
        " ".join(words[n] for n in voice.rewritten(np.array([0, *[1] * len(voice.particles), *numbers]))[1:])
        for voice in voices
        if voice.openings[numbers[0]] >= 0
    }
    assert rewritten == {
        "أستعين بخبرتي وأتعلم",
        "استعن بخبرتك وتتعلم",
        "لا تستعن بخبرتك وتتعلم",
        "لم أستعن بخبرتي وأتعلم",
    }
