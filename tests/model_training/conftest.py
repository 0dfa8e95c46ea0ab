import bz2
import random

import pytest

from model_training.cli import main

SUBJECTS = ["الولد", "أحمد", "المعلم", "أخي", "الطبيب", "جاري", "الكاتب", "اللاعب"]
VERBS = ["ذهب", "وصل", "عاد", "رجع", "سافر", "أسرع"]
PLACES = ["المدرسة", "المدينة", "الحديقة", "الجامعة", "السوق", "البيت", "المكتبة", "القرية"]
TIMES = ["أمس", "اليوم", "في الصباح", "في المساء", "قبل أسبوع", "بعد ساعة"]


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    folder, draw = tmp_path_factory.mktemp("corpus"), random.Random(0)

    def document():
        sentences = (
            "{} {} إلى {} {}.".format(*map(draw.choice, (VERBS, SUBJECTS, PLACES, TIMES))) for _ in range(20)
        )
        return "\n".join(sentences)

    plain, packed = ("\n\n".join(document() for _ in range(40)) for _ in range(2))
    (folder / "plain.txt").write_text(plain, encoding="cp1256")
    (folder / "packed.txt.bz2").write_bytes(bz2.compress(packed.encode()))
    return folder


@pytest.fixture(scope="session")
def model(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "tiny"
    assert main([str(corpus), str(folder), "--preset", "tiny", "--held-out", str(corpus / "plain.txt")]) == 0
    return folder
