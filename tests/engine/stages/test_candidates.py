"""What each stage proposes, apart from any network's or judge's weights. A rule's examples are its tests."""

import pytest

from softspell_gui.engine.candidate import Cue
from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.stages.everyday.by_ear import BY_EAR
from softspell_gui.engine.stages.everyday.habits import OTHERS, TELLING, habits_in
from softspell_gui.engine.stages.everyday.joins import joins
from softspell_gui.engine.stages.everyday.repeats import REPEATED_WORDS
from softspell_gui.engine.stages.everyday.set_phrases import SET_PHRASES, phrases
from softspell_gui.engine.stages.everyday.stretched import STRETCHED_LETTERS
from softspell_gui.engine.stages.grammar.governors import cue_for
from softspell_gui.engine.stages.loose_prefixes import LOOSE_PREFIXES
from softspell_gui.engine.stages.soft import SOFT_MISTAKES


@pytest.fixture
def cues(batch_of):
    return lambda stage, *arguments: {each.text: each.cue for each in stage.propose(batch_of(*arguments))}


@pytest.mark.parametrize("habit", TELLING + OTHERS, ids=lambda habit: habit.examples)
def test_a_habit_explains_its_wrong_example_and_spares_its_right_ones(cues, habit):
    typed, meant, *right = habit.examples.split("/")
    guesses = [text for text, source in habits_in(typed, every=True) if source is habit]
    assert meant in guesses or meant in cues(BY_EAR, typed)
    assert guesses
    assert [cues(BY_EAR, word) for word in right] == [{} for _ in right]


@pytest.mark.parametrize("phrase", [*phrases(), *joins()], ids=lambda phrase: phrase.typed)
def test_a_phrase_is_found_in_its_wrong_example_and_allowed_in_its_right_one(cues, phrase):
    for typed in phrase.typed.split(","):
        assert phrase.meant in cues(SET_PHRASES, phrase.wrong.replace("_", typed))
        in_right = cues(SET_PHRASES, phrase.right.replace("_", typed))
        assert in_right.get(phrase.meant, Cue.ALLOWS) is Cue.ALLOWS


@pytest.mark.parametrize(
    ("stage", "text", "expected"),
    [
        (LOOSE_PREFIXES, "جاء سعيد و خالد", {"وخالد": Cue.FORBIDS}),
        (LOOSE_PREFIXES, "راجع البند و من العقد", {"ومن": Cue.ALLOWS}),
        (LOOSE_PREFIXES, "كتبت ل المدير", {"للمدير": Cue.FORBIDS}),
        (LOOSE_PREFIXES, "سافرنا و وعندما وصلنا", {}),
        (LOOSE_PREFIXES, "قارن بين أ و ب", {}),
        (REPEATED_WORDS, "جلس في في الحديقة", {"في": Cue.ALLOWS}),
        (REPEATED_WORDS, "دخلوا واحدا واحدا إلى القاعة", {}),
        (STRETCHED_LETTERS, "المنظر جميييل", {"جميل": Cue.FORBIDS}),
        (STRETCHED_LETTERS, "ضحك ههههه", {}),
        (BY_EAR, "المعلمات أخذن قسطا وشكرن المدير", {"وشكرا": Cue.ALLOWS}),
    ],
)
def test_a_rule_says_whether_the_text_can_be_right(cues, stage, text, expected):
    assert cues(stage, text) == expected


@pytest.mark.parametrize(
    ("text", "spellings", "expected"),
    [
        ("وصل الى البيت", {"الى": {"إلى": 0.9, "إلا": 0.05}}, {"إلى": Cue.SILENT, "إلا": Cue.SILENT}),
        ("كل شىء هنا", {"شىء": {"شيء": 0.9}}, {"شيء": Cue.SILENT}),
        ("جاء مسئول الفرع", {"مسئول": {"مسؤول": 0.9}}, {}),
        ("اجمع الأوراق", {"اجمع": {"أجمع": 0.9}}, {"أجمع": Cue.ALLOWS}),
        ("سوف اجمع الأوراق", {"اجمع": {"أجمع": 0.9}}, {"أجمع": Cue.FORBIDS}),
        ("سلم عليَّ", {"علي": {"على": 0.9}}, {}),
        ("عاد إلى الى البيت", {"إلى": {"إلي": 0.9}, "الى": {"إلى": 0.9}}, {"إلى": Cue.SILENT}),
    ],
)
def test_the_rules_of_spelling_sift_what_a_network_offers(cues, text, spellings, expected):
    assert cues(SOFT_MISTAKES, text, spellings) == expected


@pytest.mark.parametrize(
    ("text", "edit", "cue"),
    [
        ("لم يستطيع", Edit.SHORTEN_HOLLOW_VERB, Cue.FORBIDS),
        ("إن المهندسون", Edit.PLURAL_OBLIQUE, Cue.FORBIDS),
        ("رأيت المهندسون", Edit.PLURAL_OBLIQUE, Cue.SILENT),
        ("لم تمشي", Edit.SHORTEN_WEAK_VERB, Cue.ALLOWS),
        ("لن يرجون", Edit.DROP_NUN, Cue.ALLOWS),
        ("لن يكتبون", Edit.DROP_NUN, Cue.FORBIDS),
        ("في أبو ظبي", Edit.FIVE_NOUNS_GENITIVE, Cue.ALLOWS),
    ],
)
def test_a_particle_or_the_form_itself_is_a_cue_for_an_ending(batch_of, text, edit, cue):
    assert cue_for(batch_of(text), 2, edit) is cue
