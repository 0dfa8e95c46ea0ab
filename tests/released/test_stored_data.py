"""What a release wrote must open in every later one.

Each archive was written by the release that it is named after: a data folder, and a tiny model of each kind.
"""

import json
import sqlite3
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from model_training.onnx_builder import read_weights
from softspell_gui.engine import Category, Checker, Finding, Replacement, Voweller
from softspell_gui.engine.personal.learning import unpack_counts
from softspell_gui.profile import dictionary, house_style, learned, recovery, settings
from softspell_gui.profile.decisions import Decisions
from softspell_gui.profile.folder import StoreError
from softspell_gui.profile.learned import totals
from softspell_gui.profile.personal import personal_checker
from softspell_gui.profile.store import query, schema, store_path

RELEASES = sorted(path.stem for path in Path(__file__).parent.glob("*.zip"))
since_0_2, since_0_3 = (
    pytest.mark.parametrize("release", RELEASES[RELEASES.index(first) :]) for first in ("0.2.0", "0.3.0")
)


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def stored(release, tmp_path, monkeypatch):
    with zipfile.ZipFile(Path(__file__).with_name(f"{release}.zip")) as archive:
        archive.extractall(tmp_path)
    monkeypatch.setenv("SOFTSPELL_HOME", str(tmp_path / "home"))
    return tmp_path


@pytest.fixture
def entries(release):
    inflecting = [Replacement("متواجد", "موجود", inflects=True)] if release >= "0.3.0" else []
    return [Replacement("تلفون محمول", "جوال", "أقصر", inflects=False), *inflecting]


@pytest.mark.parametrize("kind", ["words", "letters"])
def test_a_model_corrects(stored, kind):
    assert Checker(stored / kind).correct("ذهب احمد الى المدرسه امس.") == "ذهب أحمد إلى المدرسة أمس."


def test_a_word_model_mends_typos_and_gives_its_weights_for_fine_tuning(stored):
    (finding,) = Checker(stored / "words").check("عاد الطبيب إلى الجمعة اليوم.")
    assert finding.suggestions[0].text == "الجامعة"
    assert read_weights(stored / "words" / "network.onnx")["first.backward.kernel"].shape == (16, 64)


@pytest.mark.parametrize("changed", [False, True], ids=["as it is", "after a change"])
def test_the_words_are_whole(stored, changed):
    before = store_path().read_bytes()
    if changed:
        Decisions(stored / "b.txt").ignore("الى")
    assert dictionary.words() == ["زمكان"]
    assert learned.graph().pairs["نظرية", "الأوتار"] == 1
    assert [(document.path.name, document.words) for document in learned.documents()] == [("a.txt", 4)]
    assert {(word.count, word.first_used.year) for word in learned.words()} == {(1, 2027)}
    assert (store_path().read_bytes() != before) == changed


def test_a_forgotten_word_leaves_no_trace(stored):
    assert learned.forget_words(["الأوتار"]) == 1
    assert not any("الأوتار".encode() in file.read_bytes() for file in (stored / "home").glob("*.*"))
    assert len(learned.words()) == 3


def test_the_settings_are_whole(stored, release):
    expected = settings.Settings(
        theme=settings.Theme.DARK, font_size=20, switched_off=(Category.TYPO,), recent_files=("/notes/a.txt",)
    )
    if release >= "0.3.0":
        expected = replace(expected, rules_off=("al-ghayr",), rules_on=("akkada-ala",), author="سلمى")
    assert settings.load() == expected


def test_unsaved_text_is_whole(stored):
    (draft,) = map(recovery.read_draft, recovery.draft_paths())
    assert (draft.text, draft.origin.encoding) == ("سطر أول\nسطر ثان", "cp1256")


@pytest.mark.parametrize("is_large", [False, True])
def test_a_checker_loads_the_words_and_upgrades_only_a_large_store(stored, monkeypatch, is_large):
    if is_large:
        monkeypatch.setattr(totals, "_MANY_WORDS", 1)
    before = store_path().read_bytes()
    lacks_totals = query("PRAGMA user_version") == [(1,)]
    for _ in range(2):
        (finding,) = personal_checker().check("درس الباحث نظرية الأوتلر في زمكان واحد.")
        assert finding.suggestions[0].text == "الأوتار"
        assert unpack_counts(learned.packed_graph()).sum() == 4
    assert (store_path().read_bytes() != before) == (is_large and lacks_totals)


def test_a_large_store_is_used_where_it_cannot_be_written(stored, monkeypatch):
    monkeypatch.setattr(totals, "_MANY_WORDS", 1)
    # Permissions would not stop an administrator.
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **options: connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
    )
    assert unpack_counts(learned.packed_graph()).sum() == 4
    with pytest.raises(StoreError, match="read-only"):
        dictionary.add(["حوكمة"])


@since_0_2
def test_a_grammar_model_finds_a_wrong_case(stored):
    checker = Checker(stored / "grammar")
    assert checker.correct("ذهب احمد الى المدرسه امس.") == "ذهب أحمد إلى المدرسة أمس."
    (finding,) = checker.configured(categories={Category.GRAMMAR}).check(
        "عاد المعلمين إلى السوق مع اللاعبين."
    )
    assert finding.suggestions[0].text == "المعلمون"


@since_0_2
def test_the_house_style_and_a_drafts_line_end_are_whole(stored, entries):
    assert house_style.replacements() == entries
    assert [recovery.read_draft(path).origin.line_end for path in recovery.draft_paths()] == ["\r\n"]


@since_0_2
@pytest.mark.skipif(sys.platform == "win32", reason="the archive has the hash of a POSIX path")
def test_the_decisions_are_whole(stored):
    def hides(line, word):
        finding = Finding(start := line.index(word), start + len(word), word, Category.TYPO, (), False)
        return Decisions(Path("/notes/a.txt")).hides(line, finding)

    assert hides("سجل اللاعب لامين مرتين.", "لامين")
    assert hides("أحرز لامين هدفا رائعا.", "لامين")
    assert not hides("قال لامين السر كلمته.", "لامين")
    assert hides("حسب الهاش أولا.", "الهاش")


@since_0_2
def test_an_entry_of_the_house_style_keeps_its_meaning_when_the_store_is_upgraded(stored, entries):
    house_style.add([Replacement("هام", "مهم", inflects=True)])
    assert query("PRAGMA user_version") == [(schema.VERSION,)]
    assert house_style.replacements() == [*entries, Replacement("هام", "مهم", inflects=True)]


def test_the_categories_that_came_later_are_on_and_a_change_keeps_the_rest(stored):
    settings.update(rules_off=("repeated",), author="المحرر")
    assert settings.load().switched_off == (Category.TYPO,)
    assert settings.load().font_size == 20
    assert json.loads(settings.settings_path().read_bytes())["version"] == settings.VERSION


@since_0_3
def test_a_sentence_model_with_its_own_judge_finds_a_missing_word_and_punctuates(stored):
    checker = Checker(stored / "sentences")
    assert checker.correct("عاد المعلمون الى السوق.") == "عاد المعلمون إلى السوق."
    (finding,) = checker.check("اعتمد المعلمون السوق.")
    assert finding.suggestions[0].text == "على السوق"
    bare = "عاد المعلمون إلى السوق وصل اللاعبون إلى البيت"
    assert checker.punctuator().punctuate(bare) == "عاد المعلمون إلى السوق. وصل اللاعبون إلى البيت."


@since_0_3
def test_a_vowel_network_vowels(stored):
    assert Voweller(network=stored / "vowels").vowel("جلس في بيته.") == "جَلَسَ فِي بَيْتِهِ."


@since_0_3
def test_the_switches_of_rules_and_an_inflecting_entry_take_effect(stored):
    findings = personal_checker().check("أكد على أهمية العمل، والعمال متواجدون في المبنى الغير قانوني.")
    purist, inflected = findings
    assert purist.rule == "akkada-ala"
    assert (inflected.category, inflected.suggestions[0].text) == (Category.HOUSE_STYLE, "موجودون")
