import numpy as np
import pytest

from model_training.grammar.lexicon import Lexicon
from model_training.grammar.names import coin_names
from model_training.grammar.voices import list_voices
from model_training.words.drawing import Clauses
from softspell_gui.engine.text.tokens import Tokens

TEXT = (
    """\
علينا أن نستعين بالخبير بخبرتنا ونتعلم
ننتظر رسالتهم عن سؤالنا
قال إنه يستخدم هاتفه كثيرا
يجب أنه يمكن الحضور
اضغط لحذف الملف القديم
يرجى إرسال الطلب اليوم
الختم على الطابع قرب الطابعة
تستعين أستعين استعن تستعن أستعن أنتظر أستخدم أمكن طابعة
"""
    + "يحذف يرسل " * 5
)


@pytest.fixture(scope="module")
def rewritten(corpus_of):
    """Return each voice's clauses, without their signs."""
    corpus = corpus_of(TEXT.replace("\n", " . "))
    types = corpus.types.words()
    numbering = {word: number for number, word in enumerate(types)}
    voices, clauses = list_voices(types, Lexicon(corpus), numbering), Clauses(corpus)
    words = Tokens.from_words(numbering)

    def clause(voice, centre):
        places, centres = clauses.around(np.array([centre]), np.random.default_rng(0), lead=voice.lead)
        tokens = words.take(voice.rewritten(corpus.at(places)[0], centres))
        return " ".join(tokens.take(np.flatnonzero(tokens.is_word)).words())

    return {
        name: {clause(voice, centre) for centre in voice.worth(corpus.text)[1]}
        for name, voice in voices.items()
    }


@pytest.mark.parametrize(
    ("voice", "clause"),
    [
        ("I, at the start", "أستعين بالخبير بخبرتي وأتعلم"),
        ("I, named", "أنا أنتظر رسالتهم عن سؤالي"),
        ("I, to you", "أنتظر رسالتكم عن سؤالي"),
        ("I, for him", "أستخدم هاتفي كثيرا"),
        ("I did not", "لم أستعن بالخبير بخبرتي وأتعلم"),
        ("you, inside", "عليك أن تستعين بالخبير بخبرتك وتتعلم"),
        ("prohibition", "لا تستعن بالخبير بخبرتك وتتعلم"),
        ("command, for a purpose", "احذف الملف القديم"),
        ("command, for a deed", "أرسل الطلب اليوم"),
    ],
)
def test_a_clause_is_rewritten_in_a_voice_that_suits_it(rewritten, voice, clause):
    assert clause in rewritten[voice]


def test_a_verb_without_a_subject_gets_no_first_person(rewritten):
    assert rewritten["I, for him"] == {"أستخدم هاتفي كثيرا"}


def test_a_noun_that_looks_feminine_with_its_pronoun_gets_one(rewritten):
    assert any("على طابعه قرب الطابعة" in clause for clause in rewritten["his"])


def test_a_brief_clause_ends_before_a_phrase(corpus_of):
    corpus = corpus_of("وصل الرجل الطويل جدا وصديقه القديم في الصباح الباكر")
    centre = np.flatnonzero(corpus.types.is_word[corpus.text])[:1]
    places, _ = Clauses(corpus).around(centre, np.random.default_rng(0), brief=1, lead=0)
    assert corpus.types.take(corpus.text[places[1:-1]]).words()[-1] == "القديم"


def test_coined_names_are_new_and_only_replace_names(corpus_of):
    corpus = corpus_of("قابل مارتينيز صديقه روبرتينو والمعلمين " * 3)
    types = corpus.types.words()
    numbering = {word: number for number, word in enumerate(types)}
    coined = coin_names(types, Lexicon(corpus), numbering)
    changes = {old: list(numbering)[new] for old, new in zip(types, coined, strict=True) if new >= len(types)}
    assert changes and changes.keys() <= {"مارتينيز", "روبرتينو"}
    assert all(new[:3] == old[:3] and new not in types for old, new in changes.items())
