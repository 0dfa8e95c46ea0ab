"""A checker in other processes."""

import multiprocessing
import os
import pickle
import shutil

import pytest

from softspell_gui.engine import ALL, Category, Checker, Replacement
from softspell_gui.engine.networks.model import SHIPPED
from softspell_gui.errors import ModelError

# Each text's findings depend on one of the settings of `personal`.
TEXTS = [
    "ذهب الولد الى المدرسه صباحا",
    "زار الوزير مدينة الرياظ أمس",
    "اشترت الشركة نظام زمبولبت الجديد",
    "اشتريت كمبيوتر من السوق",
    "جاء الولد من السوق, ثم ذهب إلى بيته.",
]


@pytest.fixture(scope="module")
def personal(checker):
    (*_, last) = checker.check(TEXTS[0])
    return checker.configured(
        categories=ALL - {Category.PUNCTUATION},
        dictionary=iter(["الرياظ"]),
        learned=checker.study(["اشترت الشركة نظام زمبوليت الجديد"] * 5),
        replacements=iter([Replacement("كمبيوتر", "حاسوب", "عربية")]),
        rules_off=[last.rule],
    )


def explained(findings):
    return [
        [(each, each.message("ar"), [s.rule for s in each.suggestions]) for each in own] for own in findings
    ]


def test_a_pickle_is_small_and_keeps_every_setting(checker, personal):
    expected = personal.check_many(TEXTS)
    assert [text for text, ours in zip(TEXTS, expected, strict=True) if ours == checker.check(text)] == []
    assert len(pickled := pickle.dumps(personal)) < 2000
    assert pickle.loads(pickled).check_many(TEXTS) == expected
    assert pickle.loads(pickled).configured().check_many(TEXTS) == checker.check_many(TEXTS)
    assert not pickle.loads(pickle.dumps(personal.without_doubts())).reports(Category.TYPO, "any")


def test_a_pickle_does_not_name_the_shipped_model(checker):
    assert os.fsencode(SHIPPED) not in pickle.dumps(checker)


def test_another_model_is_found_from_any_folder_and_read_again_once_retrained(tmp_path, monkeypatch):
    shutil.copytree(SHIPPED, tmp_path / "model")
    monkeypatch.chdir(tmp_path)
    first = pickle.dumps(Checker("model"))
    os.utime("model/model.json", (1, 1))
    second = pickle.dumps(Checker("model"))
    monkeypatch.chdir(tmp_path.parent)
    assert pickle.loads(first).correct("ذهب الولد الى البيت") == "ذهب الولد إلى البيت"
    (tmp_path / "model" / "model.json").unlink()
    assert pickle.loads(first)
    with pytest.raises(ModelError):
        pickle.loads(second)


def test_under_multiprocessing(personal):
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        assert explained(pool.map(personal.check, TEXTS)) == explained(personal.check_many(TEXTS))


def test_on_a_dask_cluster(personal):
    import dask.bag
    from distributed import Client

    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
        corrected = (
            dask.bag.from_sequence(TEXTS, npartitions=3).map_partitions(personal.correct_many).compute()
        )
    assert corrected == [personal.correct(text) for text in TEXTS] != TEXTS
