"""What the stages of whole sentences propose. The judge's weights play no part."""

from dataclasses import replace

import pytest

from softspell_gui.engine import Category, Checker
from softspell_gui.engine.arabic.counting import Counted, counted_by
from softspell_gui.engine.arabic.gaps import may_ask
from softspell_gui.engine.networks.sentences.whole import WholeNetwork
from softspell_gui.engine.overlap import in_place
from softspell_gui.engine.stages.sentences.counting import COUNTED_NOUNS
from softspell_gui.engine.stages.sentences.missing_marks import MISSING_MARKS
from softspell_gui.engine.stages.sentences.rewordings import REWORDINGS
from softspell_gui.engine.stages.sentences.speaker import SPEAKERS_VERBS
from softspell_gui.engine.text.segment import as_paragraphs, segment

RUN_ON = (
    "وصل القطار إلى المحطة متأخرا ساعة كاملة وكان المطر يهطل بغزارة نزل الركاب مسرعين ولم يجدوا أحدا في "
    "انتظارهم فقال أحدهم إن الطريق إلى الفندق طويل"
)


@pytest.fixture
def likely(batch_of):
    def propose(stage, text, least=0.5):
        batch = batch_of(text)
        prediction = batch.model.network.start(batch.slotted, batch.model.language.graph, in_place)()
        return [each for each in stage.propose(replace(batch, prediction=prediction)) if each.score > least]

    return propose


@pytest.mark.parametrize(
    ("text", "words", "rule", "governor"),
    [
        ("نحن يحب البرمجة.", "نحب", "verb-person", "نحن"),
        ("الطلاب يدرس في المكتبة.", "يدرسون", "verb-number", "الطلاب"),
        ("ذهبوا الطلاب إلى المكتبة.", "ذهب", "verb-before-subject", "الطلاب"),
        ("قرأت ثلاثة كتاب في العطلة.", "كتب", "counted-plural", "ثلاثة"),
        ("هذه الكلمة غير صحيح.", "صحيحة", "adjective-gender", "الكلمة"),
        ("أدرس اللغة عربية منذ سنتين.", "العربية", "missing-article", "اللغة"),
        ("وصلنا إلى المطار القاهرة ليلا.", "مطار", "article-in-construct", "القاهرة"),
        ("أسفرت المعركة على مقتل عشرة جنود.", "عن", "wrong-preposition", "أسفرت"),
        ("ذهب الأطفال المدرسة مبكرين.", "إلى المدرسة", "lost-preposition", "ذهب"),
        ("أريد أتعلم السباحة.", "أن أتعلم", "lost-an", "أريد"),
        ("تناولنا الغداء وثم خرجنا.", "ثم", "surplus-particle", "و"),
    ],
)
def test_a_rewording_names_the_word_that_governs(likely, text, words, rule, governor):
    (candidate,) = likely(REWORDINGS, text)
    assert (candidate.text, candidate.rule) == (words, rule)
    assert governor in candidate.rule.message.en
    assert f"«{governor}" in candidate.rule.message.ar


@pytest.mark.parametrize(
    "text",
    [
        "نحن نحب البرمجة.",
        "دخل الأطفال المدرسة مبكرين.",
        "أزلت البرنامج من على الجهاز.",
        "نَحْنُ يُحِبُّ البَرْمَجَةَ.",
        "احنا مش عايزين يروح دلوقتي",
    ],
)
def test_right_vowelled_and_dialect_text_gets_no_rewording(likely, text):
    assert likely(REWORDINGS, text) == []


@pytest.mark.parametrize(
    "text",
    ["لو كنت أعلم لأخبرتك.", "نعتذر لكم عن التأخير.", "سنرسل إليك رمز التحقق.", "يدرس ابني في الجامعة."],
)
def test_a_verb_that_no_pronoun_contradicts_keeps_its_person(likely, text):
    assert likely(REWORDINGS, text) == []


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("انتظر ردكم الكريم.", ["أنتظر"]),
        ("شكرا، وانتظر زيارتكم.", ["وأنتظر"]),
        ("انتظر دورك من فضلك.", []),
        ("أخي انتظر ردكم.", []),
        ("انتظر حاكم المدينة الوفد.", []),
        ("ارتفع رصيدكم هذا الشهر.", []),
    ],
)
def test_a_verb_that_opens_a_clause_to_several_people_is_no_command(likely, text, verbs):
    assert [each.text for each in likely(SPEAKERS_VERBS, text, least=0.3)] == verbs


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("لدي 3", Counted.PLURAL),
        ("لدي ١١٠", Counted.PLURAL),
        ("لدي 11", Counted.ACCUSATIVE),
        ("لدي 300", Counted.SINGULAR),
        *((text, None) for text in ("لدي 0", "لدي 2", "لدي 101", "عام 2005", "لدي 2.5", "لدي 3-5")),
    ],
)
def test_a_number_asks_for_a_form_by_its_last_two_digits(text, form):
    segmented = segment(as_paragraphs([text]))
    assert counted_by(segmented, len(segmented.tokens) - 2) is form


@pytest.mark.parametrize(
    ("text", "nouns"),
    [
        ("انتظرت 15 ساعات.", ["ساعة"]),
        ("انتظرت 5 ساعة.", ["ساعات"]),
        ("لديك 103 رسائل جديدة.", []),
        ("يزن الحمل 300 كيلوغرام.", []),
        ("في المادة 5 إشارة إلى ذلك.", []),
    ],
)
def test_the_noun_after_digits(likely, text, nouns):
    assert [each.text for each in likely(COUNTED_NOUNS, text)] == nouns


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("هل وصلت رسالتي.", ["؟"]),
        ("هل وصلت رسالتي", ["رسالتي؟"]),
        ("هل وصلت رسالتي!", []),
        ("هل وصلت رسالتي...", []),
        ("لا أعرف متى يبدأ العام الدراسي.", []),
        ("وصل القطار متأخرا نزل الركاب مسرعين", []),
    ],
)
def test_a_short_line_can_only_lack_a_question_mark(likely, text, marks):
    assert [each.text for each in likely(MISSING_MARKS, text)] == marks


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        *(
            (text, True)
            for text in ("فكيف نصل", "أليس هذا بيتك", "قال: ما اسمك", "مع مَن جئت", "وصلت ولكن لماذا")
        ),
        *((text, False) for text in ("هذا ما أريده", "خرجت أمس من البيت", "الحمد لله", "كيف حالك؟ وصلت أمس")),
    ],
)
def test_a_question_needs_a_question_word_in_its_own_sentence(text, asks):
    segmented = segment(as_paragraphs([text]))
    assert may_ask(segmented, len(segmented.tokens) - 2) is asks


def test_a_long_stretch_runs_on_but_needs_no_last_stop(likely):
    words = [each.text[:-1] for each in likely(MISSING_MARKS, RUN_ON)]
    assert "بغزارة" in words
    assert "طويل" not in words


def test_only_doubts_about_sentences_start_their_network(monkeypatch):
    def refuse(*_):
        raise InterruptedError

    monkeypatch.setattr(WholeNetwork, "read_sentences", refuse)
    checker, text = Checker(), "نحن يحب البرمجه."
    assert checker.correct(text) == "نحن يحب البرمجة."
    assert len(checker.configured(categories={Category.TEH_MARBUTA}).check(text)) == 1
    with pytest.raises(InterruptedError):
        checker.check(text)
