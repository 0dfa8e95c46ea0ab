from model_training.corpus.cleaning import clean
from model_training.corpus.reading import read_corpus


def cleaned_counts(tmp_path, documents):
    # Numbers keep the lines apart, since repeated ones count once.
    text = "\n\n".join(
        "\n".join(f"{line} {n}-{i}" for i, line in enumerate(lines)) for n, lines in enumerate(documents)
    )
    (tmp_path / "text.txt").write_text(text, encoding="utf-8")
    corpus = clean(read_corpus(tmp_path))
    return dict(zip(corpus.types.words(), corpus.counts.tolist(), strict=True))


def test_the_corpus_loses_its_mistakes_and_keeps_its_rare_words(tmp_path):
    careful = ["اجتمع الاتحاد أمس في مكتبة على الشاطئ"] * 30 + ["دخل مكتبه ولا بد أنه قال إنه مشغول"] * 3
    careless = ["اجتمع الإتحاد امس على الشاطيء ولابد أنه قال أنه مشغول"]
    counts = cleaned_counts(tmp_path, [careful] * 20 + [careless] * 2)
    assert [counts[word] for word in ("الإتحاد", "امس", "الشاطيء", "ولابد")] == [0, 0, 0, 0]
    assert (counts["الاتحاد"], counts["بد"], counts["إنه"], counts["مكتبه"]) == (602, 62, 62, 60)
