import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from softspell_gui import ASSETS
from softspell_gui.engine import ALL, Category, Checker, pipeline
from softspell_gui.engine.batch import JudgedStage, Pass
from softspell_gui.engine.candidate import Candidate
from softspell_gui.engine.judge.verdicts import shares
from softspell_gui.engine.judge.weights import Standing, Thresholds, Weights
from softspell_gui.engine.networks.model import SHIPPED
from softspell_gui.engine.stages import SPELLING_PASS
from softspell_gui.errors import ModelError

CARELESS = [
    "ذهب الولد إلى الى المدرسة صباحا.",
    "لانهم لم يحضرو الاجتماع تاخر القرار و لم تبدا الدراسه في موعدها.",
    "اكتب اليكم لاطلب اجازه من الاداره لان والدتي مريضه جدن.",
    "قال ( دمشق ) ، ثم سكت. إن المواطنون يريدون خدمه افضل , و لابد من الاصلاح.",
    *(ASSETS / "sample.txt").read_text(encoding="utf-8").splitlines(),
]


@pytest.fixture
def folder(tmp_path):
    for path in SHIPPED.iterdir():
        if path.name != "judge.json":
            shutil.copy(path, tmp_path)
    return tmp_path


def test_the_options_of_a_place_share_its_probability_with_leaving_it_alone():
    probabilities = shares(np.log([2.0, 1.0, 3.0]), np.array([4, 4, 9]))
    assert probabilities.tolist() == pytest.approx([0.5, 0.25, 0.75])


def test_a_fix_needs_the_higher_of_its_standing_s_threshold_and_its_rule_s():
    thresholds = Thresholds(0.4, 0.2, 0.85, 0.5, {"typo: rare": 0.7})
    assert [thresholds.mistake_for("typo: rare", each) for each in Standing] == [np.inf, 0.85, 0.7]
    assert thresholds.mistake_for("hamza: qat", Standing.SUSPECT) == 0.5


def test_a_second_run_changes_nothing(checker):
    once = list(map(checker.correct, CARELESS))
    assert once[0] == "ذهب الولد إلى إلى المدرسة صباحا."
    assert list(map(checker.correct, once)) == once


def test_a_phrase_s_fix_does_not_share_its_place_with_that_of_its_first_word(checker):
    fixed = checker.correct("اتمنى ان تنجح الخطه وان شاءالله نرى الاثر قريبا")
    assert fixed == "أتمنى أن تنجح الخطة وإن شاء الله نرى الأثر قريبا"


def test_a_particle_settles_a_case_for_certain(checker):
    assert checker.correct("إن المواطنون يطالبون بحقوقهم.") == "إن المواطنين يطالبون بحقوقهم."


@pytest.mark.parametrize("off", [Category.HAMZA, Category.TYPO, Category.SPACING, Category.GRAMMAR])
def test_switching_a_category_off_brings_no_new_fix(checker, off):
    fewer = checker.configured(categories=ALL - {off})
    for text in CARELESS:
        whole = checker.check(text)
        for finding in filter(lambda each: each.certain, fewer.check(text)):
            assert any(each.certain and each.start <= finding.start < each.end for each in whole)


def test_a_switched_off_fix_leaves_its_place_to_no_worse_one(checker):
    text = "غابوا لانهم مرضى."
    assert checker.configured(categories={Category.TYPO, Category.SPACING}).correct(text) == text


def test_the_order_of_the_stages_makes_no_difference(checker, monkeypatch):
    expected = checker.check_many(CARELESS)
    monkeypatch.setattr("softspell_gui.engine.pipeline.SPELLING_PASS", Pass(SPELLING_PASS.stages[::-1]))
    assert checker.check_many(CARELESS) == expected


def test_a_stage_without_labels_is_never_certain(checker, monkeypatch):
    stage = JudgedStage("new", {Category.TYPO}, lambda batch: [Candidate(2, 2, "الرجل", 0.999)])
    monkeypatch.setattr(pipeline, "SPELLING_PASS", Pass((stage,)))
    (finding,) = checker.configured(categories={Category.TYPO}).check("جاء الولد")
    assert (finding.text, finding.suggestions[0].text, finding.certain) == ("الولد", "الرجل", False)


def test_a_candidate_without_a_chance_is_no_suggestion(checker, monkeypatch):
    candidates = [Candidate(2, 2, "الرجل", 0.999), Candidate(2, 2, "البلد", 0.0)]
    stage = JudgedStage("new", {Category.TYPO}, lambda batch: candidates)
    monkeypatch.setattr(pipeline, "SPELLING_PASS", Pass((stage,)))
    (finding,) = checker.configured(categories={Category.TYPO}).check("جاء الولد")
    assert [each.text for each in finding.suggestions] == ["الرجل"]


def test_a_model_without_a_judge_uses_the_shipped_one(checker, folder):
    assert Checker(folder).check_many(CARELESS) == checker.check_many(CARELESS)


def test_a_model_s_own_thresholds_count(folder):
    replace(Weights.load(SHIPPED), thresholds=Thresholds(0.3, 0.3, 2, 2, {})).save(folder)
    (finding,) = Checker(folder).check("ذهبت الى البيت.")
    assert (finding.suggestions[0].text, finding.certain) == ("إلى", False)


@pytest.mark.parametrize(("content", "message"), [("{", "judge.json"), (json.dumps({"format": 99}), "newer")])
def test_a_judge_that_cannot_be_read_is_one_clear_error(folder, content, message):
    (folder / "judge.json").write_text(content, encoding="utf-8")
    with pytest.raises(ModelError, match=message):
        Checker(folder)
