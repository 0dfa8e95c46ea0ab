import pytest

from model_training.corpus.reading import read_corpus


@pytest.fixture(scope="session")
def corpus_of(tmp_path_factory):
    def read(text):
        path = tmp_path_factory.mktemp("text") / "text.txt"
        # A word counts from its second sighting, and a repeated paragraph is dropped.
        path.write_text(f"{text}\n{text} .", encoding="utf-8")
        return read_corpus(path)

    return read
