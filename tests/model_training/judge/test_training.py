import bz2
import re
import shutil

import pytest

from model_training.judge import fitting
from model_training.judge.__main__ import main
from model_training.judge.labels import Label, load_labels, verdict_for
from model_training.judge.texts import SOURCES
from softspell_gui.engine import Checker
from softspell_gui.engine.networks.model import SHIPPED

PLACES = ("البيت", "السوق", "المطار", "الفندق", "المكتب", "النادي", "المسجد", "الملعب")
LINES = [
    f"{verb} {who} الى {place} ثم دخل المدرسه."
    for verb in ("ذهب", "وصل", "عاد", "رجع")
    for who in ("الرجل", "الولد", "الضيف", "المدير", "الطالب")
    for place in PLACES
]


@pytest.mark.parametrize(
    ("written", "right"), [("الى", "إلى"), ("لابد", "لا بد"), ("في في", "في"), ("كتاب", "كتاب")]
)
def test_a_verdict_gives_the_right_text_back(written, right):
    assert Label(len(written), 1, verdict_for(written, right)).corrected(written) == right


def test_the_judge_learns_what_the_labels_say(tmp_path, capsys, monkeypatch):
    texts, model, sheets, labels = (tmp_path / name for name in ("texts", "model", "sheets", "labels"))
    for source in SOURCES:
        (path := texts / f"{source.name}.txt.bz2").parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bz2.compress("\n\n".join(LINES if source is SOURCES[0] else []).encode()))
    shutil.copytree(SHIPPED, model)
    labels.mkdir()
    monkeypatch.setattr(fitting, "_TREES", 60)
    main(["draw", str(texts), str(sheets), "--effort", "100", "--labels", str(labels)])
    # This reader holds المدرسه to be right.
    questions = re.findall(r"^(\d+)\t.*⟦(.*)⟧", (sheets / "sheet-0.txt").read_text(encoding="utf-8"), re.M)
    answers = [f"{number} {'إلى' if written == 'الى' else 0}\n" for number, written in questions]
    (sheets / "answers-0.txt").write_text("".join(answers), encoding="utf-8")
    main(["read", str(sheets), "--labels", str(labels)])
    assert len(load_labels(labels)) == len(questions)
    assert "المدرس" not in "".join(path.read_text(encoding="utf-8") for path in labels.iterdir())

    main(["train", str(texts), "--model", str(model), "--labels", str(labels), "--set-aside"])
    assert re.search(r"hamza: qat-particle +\d+ +\d+ +100.0%", capsys.readouterr().out)
    assert Checker(model).correct(LINES[0]) == LINES[0].replace("الى", "إلى")
