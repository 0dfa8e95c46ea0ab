from types import SimpleNamespace

import pytest

from softspell_gui.engine.networks.edits import Edit
from softspell_gui.engine.networks.model import SHIPPED, Model
from softspell_gui.engine.stages.addressee import addresses_a_woman
from softspell_gui.engine.stages.grammar.rules import RULES, explained
from softspell_gui.engine.text.segment import as_paragraphs, segment


@pytest.fixture(scope="module")
def at():
    model = Model.load(SHIPPED)

    def batch_and_token(text):
        """The word in question follows a star."""
        segmented = segment(as_paragraphs([text.replace("*", "")]))
        batch = SimpleNamespace(segmented=segmented, corrected=segmented.words.__getitem__, model=model)
        return batch, int(segmented.starts.searchsorted(text.index("*") + 1))

    return batch_and_token


@pytest.mark.parametrize(
    ("text", "edit", "english", "arabic"),
    [
        ("وكنت *سعيد بك", Edit.ADD_ALEF, "the predicate of كنت", "خبر «كنت»"),
        ("أصبح هذا الطريق *مزدحم", Edit.ADD_ALEF, "the predicate of أصبح", "خبر «أصبح»"),
        ("إن هناك *أمل", Edit.ADD_ALEF, "the subject of إن", "اسم «إن»"),
        ("إن *المواطنون هنا", Edit.PLURAL_OBLIQUE, "the subject of إن", "اسم «إن»"),
        ("لأنهم *غائبين", Edit.PLURAL_NOMINATIVE, "the predicate of لأنهم", "خبر «لأنهم»"),
        ("كان *العاملين هنا", Edit.PLURAL_NOMINATIVE, "the subject of كان", "اسم «كان»"),
        ("يستطيع *العاملين ذلك", Edit.PLURAL_NOMINATIVE, "the subject of يستطيع", "فاعل «يستطيع»"),
        ("جلست مع *أخوك", Edit.FIVE_NOUNS_GENITIVE, "genitive after مع", "«مع»"),
        ("ولن *يذهبون", Edit.DROP_NUN, "After لن", "«لن»"),
        ("لم *يبقى", Edit.SHORTEN_WEAK_VERB, "لم makes", "مجزوم بـ«لم»"),
        ("كلمة المرور غير *صحيح", Edit.FEMININE_ADJECTIVE, "with كلمة", "«كلمة»"),
        ("*هذا الصفحة", Edit.FEMININE_DEMONSTRATIVE, "الصفحة", "«الصفحة»"),
        ("*ثلاث عشر رجلا", Edit.NUMBER_FOR_MASCULINE, "رجلا", "«رجلا»"),
    ],
)
def test_an_explanation_names_the_governing_word(at, text, edit, english, arabic):
    rule = explained(*at(text), edit)
    assert rule == RULES[edit]
    assert english in rule.message.en
    assert arabic in rule.message.ar


@pytest.mark.parametrize(
    ("text", "edit"),
    [
        ("كان يحمل سيفا *طويل", Edit.ADD_ALEF),
        ("كان هنا. *جميل", Edit.ADD_ALEF),
        ("إن الطلاب *المجتهدين", Edit.PLURAL_NOMINATIVE),
        ("رأيت مدير المكتب *الجديدة", Edit.MASCULINE_ADJECTIVE),
        ("*يذهبون", Edit.DROP_NUN),
    ],
)
def test_no_word_is_named_on_a_guess(at, text, edit):
    assert explained(*at(text), edit).message == RULES[edit].message


@pytest.mark.parametrize(
    "text", ["لا *تبكي يا أمي", "يا مريم، لا *تنسي", "أيتها المعلمة لا *تمشي", "لم *تأتي أنتِ"]
)
def test_a_woman_is_addressed(at, text):
    assert addresses_a_woman(*at(text))


@pytest.mark.parametrize("text", ["لا *تبكي يا أخي", "يا حمزة لا *تنسى", "يا أمي. لا *تبكي", "لم *تأتي أمي"])
def test_no_woman_is_addressed(at, text):
    assert not addresses_a_woman(*at(text))
