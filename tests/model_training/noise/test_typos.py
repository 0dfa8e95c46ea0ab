import numpy as np

from model_training.noise.typos import mishear
from softspell_gui.engine.text.tokens import Tokens


def test_a_writer_by_ear_writes_words_as_they_sound_and_others_do_not():
    words, rng = ["شكرا", "لأنه", "عليك", "شكوى", "اللون", "ظرف"], np.random.default_rng(0)
    tokens = Tokens.from_words(words * 200)
    by_ear = set(mishear(tokens, np.ones(len(tokens), np.float32), rng).words())
    assert by_ear >= {"شكرن", "لأنهو", "عليكي", "شكوة", "الون", "ضرف"}
    assert mishear(tokens, np.zeros(len(tokens), np.float32), rng).words() == words * 200
