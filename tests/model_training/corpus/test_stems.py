from model_training.corpus.lexicon import common_words, count_documents, learn_stems, write_lexicon
from softspell_gui.engine.arabic.morphology import Stem


def test_stems_are_learned_from_telling_forms():
    stems = learn_stems({"المعلمون": 9, "المعلم": 20, "يستقبلون": 4, "استقبلت": 3, "باريس": 30, "الصدفه": 1})
    assert stems["معلم"] == Stem.MASCULINE | Stem.FEMININE | Stem.SOUND_PLURAL
    assert stems["ستقبل"] & Stem.PRESENT
    assert stems["استقبل"] & Stem.PAST
    assert stems["باريس"] == Stem.NAME
    assert not stems.get("معلمون") and not stems.get("صدفه")


def test_common_words_drop_a_conjunction_but_not_a_first_letter():
    assert common_words({"الكتاب": 9, "والكتاب": 3, "وزير": 5, "زير": 1}) == ["الكتاب", "وزير", "زير"]


def test_the_tables_are_built_from_a_text(tmp_path):
    source = tmp_path / "corpus.txt"
    source.write_text("جاء المعلم ثم المعلم\n\nرأيت المعلم هنا\n", encoding="utf-8")
    documents = count_documents(source)
    assert documents["المعلم"] == 2
    write_lexicon(documents, tmp_path / "lexicon")
    assert {path.name for path in (tmp_path / "lexicon").iterdir()} == {"stems.npy", "common-words.npy"}
