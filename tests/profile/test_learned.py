import os
import random
import subprocess
import sys
from collections import Counter
from datetime import date, datetime

import pytest

from softspell_gui.documents import DocumentError
from softspell_gui.engine.personal.graph import PersonalGraph
from softspell_gui.engine.personal.learning import packed
from softspell_gui.profile import dictionary, learned
from softspell_gui.profile.store import store_path, writing

FIRST = "درس الباحث نظرية الأوتار.\n"
SECOND = "نشر الباحث مقالة جديدة.\n"


@pytest.fixture
def learn(checker, tmp_path):
    """Write a file in a given year, and learn it."""

    def write_and_learn(name, text, year=2020, checker=checker):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        os.utime(path, (datetime(year, 6, 1, 12).timestamp(),) * 2)
        (lesson,) = learned.learn(checker, [path])
        return lesson

    return write_and_learn


def counts():
    return {word.word: word.count for word in learned.words()}


def test_words_and_successions_are_counted(learn):
    assert learn("a.txt", FIRST + SECOND).words == 8
    graph = learned.graph()
    assert graph.words["الباحث"] == 2
    assert graph.pairs["نظرية", "الأوتار"] == 1
    assert learned.words()[0] == learned.LearnedWord("الباحث", 2, date(2020, 6, 1))


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.txt", FIRST), ("copy.txt", FIRST), ("a.html", f"<p>{FIRST}</p>")],
    ids=["same", "copy", "html"],
)
def test_the_same_text_counts_once(learn, name, text):
    learn("a.txt", FIRST)
    assert learn(name, text).already_known
    assert counts()["الباحث"] == 1
    assert len(learned.documents()) == 1


@pytest.mark.parametrize("name", ["a.txt", "copy.txt"])
def test_an_edit_adds_only_what_is_new_and_keeps_first_uses(learn, name):
    learn("a.txt", FIRST, year=2020)
    learn(name, FIRST + SECOND, year=2023)
    assert (counts()["نظرية"], counts()["الباحث"]) == (1, 2)
    years = {word.word: word.first_used.year for word in learned.words()}
    assert (years["الباحث"], years["مقالة"]) == (2020, 2023)


def test_files_learned_together_give_what_they_give_one_by_one(checker, tmp_path):
    paths = [tmp_path / name for name in ("a.txt", "copy.txt", "edited.txt")]
    for path, text in zip(paths, (FIRST, FIRST, FIRST + SECOND), strict=True):
        path.write_bytes(text.encode())
    one_by_one = [lesson for path in paths for lesson in learned.learn(checker, [path])], learned.graph()
    learned.forget_all()
    assert (list(learned.learn(checker, paths)), learned.graph()) == one_by_one
    assert [lesson.words for lesson in one_by_one[0]] == [4, 0, 4]


def test_text_removed_from_a_file_is_unlearned(learn):
    learn("a.txt", FIRST + SECOND)
    learn("a.txt", SECOND)
    assert "نظرية" not in counts()


def test_only_prose_is_learned(learn):
    learn("a.md", f"{FIRST}\n```\n{SECOND}```\n")
    assert "مقالة" not in counts()


def test_a_misspelling_is_not_learned(learn):
    learn("a.txt", "ذهب الولد الى المدرسه صباحا.\n" * 5)
    assert not {"الى", "المدرسه"} & set(counts())


def test_text_that_another_copy_learns_meanwhile_counts_once(learn, checker):
    class Overtaken:
        def study_many(self, documents):
            learn("copy.txt", FIRST)
            return checker.study_many(documents)

    learn("a.txt", FIRST + SECOND, checker=Overtaken())
    assert (counts()["نظرية"], counts()["مقالة"]) == (1, 1)


def test_a_bad_file_does_not_stop_the_rest(checker, tmp_path):
    (tmp_path / "a.txt").write_bytes(FIRST.encode())
    missing, lesson = learned.learn(checker, [tmp_path / "missing.txt", tmp_path / "a.txt"])
    assert isinstance(missing, DocumentError)
    assert lesson.words == 4


def test_cancelling_keeps_what_was_learned_so_far(checker, tmp_path):
    (tmp_path / "a.txt").write_bytes(FIRST.encode())
    lessons = learned.learn(checker, [tmp_path / "a.txt", tmp_path / "b.txt"])
    next(lessons)
    lessons.close()
    assert learned.graph().words["نظرية"] == 1


def test_a_forgotten_word_leaves_no_trace(learn):
    learn("a.txt", FIRST)
    assert learned.forget_words(["نظرية", "غائبة"]) == 1
    learn("a.txt", FIRST)
    assert set(counts()) == {"درس", "الباحث", "الأوتار"}
    assert "نظرية".encode() not in store_path().read_bytes()


def test_a_folder_is_forgotten_even_after_its_files_are_gone(learn, tmp_path):
    learn("old/a.txt", FIRST).path.unlink()
    kept = learn("older/b.txt", SECOND)
    assert learned.forget_documents([tmp_path / "old"]) == 1
    assert [(document.path, document.words) for document in learned.documents()] == [(kept.path.resolve(), 4)]
    assert "نظرية" not in counts()


def test_forgetting_everything_keeps_the_dictionary(learn):
    dictionary.add(["زمكان"])
    learn("a.txt", FIRST)
    learned.forget_all()
    assert learned.graph() is None
    assert dictionary.words() == ["زمكان"]


@pytest.mark.parametrize("target", ["new/b.txt", "new"])
def test_a_renamed_file_is_forgotten_by_its_new_name(learn, tmp_path, target):
    learn("old/a.txt", FIRST)
    learn("other.txt", SECOND)
    (tmp_path / "old/a.txt").rename(tmp_path / "old/b.txt")
    (tmp_path / "old").rename(tmp_path / "new")
    assert learned.forget_documents([tmp_path / target]) == 1
    assert set(counts()) == set(SECOND.strip(".\n").split())
    assert "نظرية".encode() not in store_path().read_bytes()


def test_a_renamed_file_is_forgotten_after_another_has_taken_its_name(learn, tmp_path):
    learn("report.txt", FIRST).path.rename(tmp_path / "old report.txt")
    (tmp_path / "report.txt").write_bytes(SECOND.encode())
    assert learned.forget_documents([tmp_path / "old report.txt"]) == 1
    assert counts() == {}


def test_forgetting_a_copy_leaves_its_original(learn, tmp_path):
    learn("a.txt", FIRST)
    learn("gone.txt", SECOND).path.unlink()
    learn("copy.txt", FIRST)
    assert learned.forget_documents([tmp_path / "copy.txt"]) == 0


def test_a_renamed_file_that_is_learned_again_takes_over_its_counts(learn):
    learn("a.txt", FIRST + SECOND, year=2020).path.unlink()
    renamed = learn("b.txt", SECOND, year=2023)
    assert [(document.path, document.words) for document in learned.documents()] == [(renamed.path, 4)]
    assert {word.first_used.year for word in learned.words()} == {2020}


def test_a_forgotten_word_gives_its_counts_to_no_other(learn):
    learn("a.txt", FIRST)
    learned.forget_words(["الأوتار"])
    learn("b.txt", SECOND)
    assert counts() == {"الباحث": 2, "درس": 1, "نظرية": 1, "نشر": 1, "مقالة": 1, "جديدة": 1}
    assert not any(pair[0] == "نظرية" for pair in learned.graph().pairs)


def test_what_a_killed_learn_has_listed_is_used(checker, tmp_path):
    (tmp_path / "a.txt").write_bytes(FIRST.encode())
    (tmp_path / "b.txt").write_bytes("صدر نظام زمبوليت أمس، ويعمل زمبوليت اليوم.".encode())
    list(learned.learn(checker, [tmp_path / "a.txt"]))
    script = (
        "import os, pathlib, sys; from softspell_gui.engine import Checker\n"
        "from softspell_gui.profile import learned\n"
        "for lesson in learned.learn(Checker(), [pathlib.Path(sys.argv[1])]): os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "b.txt"]).returncode == 9
    assert counts()["زمبوليت"] == 2
    assert suggestions(checker)[:1] == ["زمبوليت"]


def suggestions(checker):
    findings = checker.configured(learned=learned.packed_graph()).check("اشترت الشركة نظام زمبولبت أمس.")
    return [suggestion.text for finding in findings for suggestion in finding.suggestions]


def test_a_forgotten_word_leaves_the_checker_and_its_hashes_leave_the_store(learn, checker):
    learn("a.txt", "صدر نظام زمبوليت أمس، ويعمل زمبوليت اليوم.")
    record = packed(PersonalGraph(Counter({"زمبوليت": 2}))).words
    assert "زمبوليت" in suggestions(checker)
    assert record in store_path().read_bytes()
    learned.forget_words(["زمبولیت"])
    assert "زمبوليت" not in suggestions(checker)
    assert record[4:12] not in store_path().read_bytes()


def test_totals_of_another_layout_are_made_anew(learn):
    learn("a.txt", FIRST)
    before = learned.packed_graph()
    with writing() as store:
        store.execute("UPDATE totals SET layout = 0, words = x'00'")
    assert learned.packed_graph() == before


def test_a_file_in_another_encoding_is_not_learned(checker, tmp_path):
    (tmp_path / "a.txt").write_bytes(
        "오늘은 날씨가 정말 좋아서 친구들과 공원에 갔습니다.\n".encode("euc-kr") * 9
    )
    (error,) = learned.learn(checker, [tmp_path / "a.txt"])
    assert "--encoding" in str(error)
    assert learned.words() == []


def test_no_copy_of_a_forgotten_word_is_left_in_a_large_store(tmp_path):
    draw = random.Random(0)
    words = ["".join(draw.choices("بتثجحخدذرزسشصضطظعغفقكلمن", k=draw.randint(8, 12))) for _ in range(6000)]

    class Counting:
        def study_many(self, documents):
            return [PersonalGraph(Counter(" ".join(texts).split())) for texts in documents]

    (tmp_path / "a.txt").write_bytes(" ".join(words).encode())
    list(learned.learn(Counting(), [tmp_path / "a.txt"]))
    for some in (words[::3], words[1::3]):
        assert learned.forget_words(some) == 2000
    stored = store_path().read_bytes()
    assert [word for word in words if word.encode() in stored] == words[2::3]
