import pytest

from softspell_gui.engine import Category, Finding
from softspell_gui.profile import decisions
from softspell_gui.profile.decisions import Decisions
from softspell_gui.profile.folder import StoreError
from softspell_gui.profile.store import revision, store_path

WORD = "لامين"
LINE = "وقبل النهايه سجل اللاعب لامين هدفا رائعا فى مرمى الخصم."


def on(line, word=WORD):
    start = line.index(word)
    return line, Finding(start, start + len(word), word, Category.HAMZA, (), False)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "تقرير سري.txt"


@pytest.mark.parametrize(
    "edited",
    [
        LINE,
        f"مقدمة جديدة. {LINE} وخاتمة.",
        "وقبل النهاية سجّل اللاعبُ لامين هدفًا رائعًا في مرمى الخصم.",
        "ثم أحرز الجناح لامين هدفا رائعا فى مرمى الخصم.",
        "وقبل النهايه سجل اللاعب لامين مرتين.",
    ],
    ids=["unchanged", "moved", "fixed around", "rewritten before", "rewritten after"],
)
def test_a_rejection_survives_closing_and_edits(path, edited):
    Decisions(path).reject(*on(LINE))
    assert Decisions(path).hides(*on(edited))


@pytest.mark.parametrize(
    ("rejected", "other"),
    [(LINE, "قال اللاعب لامين السر كلمته."), ("لامين سجل هدفا.", "لامين السر مكتب."), (WORD, "قال لامين")],
)
def test_a_rejection_leaves_the_word_flagged_elsewhere(path, rejected, other):
    made = Decisions(path)
    made.reject(*on(rejected))
    assert made.hides(*on(rejected))
    assert not made.hides(*on(other))


def test_a_rejection_in_a_short_sentence_survives_new_ones_on_its_line(path):
    Decisions(path).reject(*on("جاء لامين."))
    assert Decisions(path).hides(*on("بدأت المباراة. جاء لامين. ثم خرج."))


def test_ignoring_hides_a_word_throughout_one_document(path):
    Decisions(path).ignore(WORD)
    assert Decisions(path).hides(*on("قال لامينُ كلمته.", "لامينُ"))
    assert not Decisions(path).hides(*on(LINE, "فى"))
    assert not Decisions(path.with_name("other.txt")).hides(*on(LINE))


def test_a_decision_is_taken_back_and_restored(path):
    made = Decisions(path)
    alike = "وقبل النهايه سجل اللاعب لامين مرتين."
    made.reject(*on(alike))
    decision = made.reject(*on(LINE))
    made.take_back(decision)
    assert made.hides(*on(alike))
    elsewhere = on("ثم أحرز لامين هدفا رائعا فى مرمى الخصم.")
    assert not made.hides(*elsewhere)
    assert not Decisions(path).hides(*elsewhere)
    made.restore(decision)
    assert Decisions(path).hides(*elsewhere)


@pytest.mark.parametrize("keep_old", [False, True])
def test_decisions_follow_a_document_to_its_new_name(path, keep_old):
    made = Decisions(None)
    made.reject(*on(LINE))
    assert not store_path().exists()
    made.move_to(path)
    Decisions(new := path.with_name("new.txt")).ignore("فى")
    made.move_to(new, keep_old=keep_old)
    assert Decisions(new).hides(*on(LINE))
    assert not Decisions(new).hides(*on(LINE, "فى"))
    assert bool(Decisions(path)) == keep_old


def test_two_running_copies_keep_each_others_decisions(path):
    first, second = Decisions(path), Decisions(path)
    first.ignore(WORD)
    second.ignore("فى")
    assert all(Decisions(path).hides(*on(LINE, word)) for word in (WORD, "فى"))


@pytest.mark.parametrize(
    "forget", [Decisions.forget, lambda _: decisions.forget_all()], ids=["this document", "all"]
)
def test_only_hashes_are_stored_and_forgetting_erases_them(path, forget):
    made = Decisions(path)
    decision = made.reject(*on(LINE))
    stored = store_path().read_bytes()
    assert decision in stored
    assert not any(word.encode() in stored for word in (*LINE.split(), "تقرير", path.parent.name))
    forget(made)
    assert decision not in store_path().read_bytes()
    assert not Decisions(path)


def test_a_decision_is_no_change_of_words(path):
    made = Decisions(path)
    made.ignore(WORD)
    before = revision()
    made.reject(*on(LINE))
    assert revision() == before


def test_a_decision_that_cannot_be_stored_holds_meanwhile(path):
    made = Decisions(path)
    store_path().write_bytes(b"not a database" * 100)
    with pytest.raises(StoreError):
        made.ignore(WORD)
    assert made.hides(*on(LINE))
