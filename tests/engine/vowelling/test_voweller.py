import json
import pickle
import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from softspell_gui.engine import Voweller, Vowels
from softspell_gui.engine.arabic.marking import WITHOUT_MARKS
from softspell_gui.engine.networks.vowels.folder import FORMAT, MANIFEST, SHIPPED_VOWELS, word_network_digest
from softspell_gui.errors import ModelError

PIECES = [
    "كتب",
    "الولد",
    "فى",
    "مآرب",
    "جاء",
    "ﻟﻸﻭﻻﺩ",
    "كتـــاب",
    "سا\u0654ل",
    "این",
    "است",
    "a.txt",
    "3",
    "_",
    "/",
]
PIECES += [" ", " ", " ", "\n", "،", ".", "﴿", "﴾", "#", "\u200c", "و", "ـ", "😀", "إن الله مع الصابرين"]


def vowelled(text, vowels=Vowels.ALL):
    return unicodedata.normalize("NFC", Voweller(vowels).vowel(text))


def nfc(text):
    return unicodedata.normalize("NFC", text)


@pytest.mark.parametrize(
    "text",
    [
        "ذَهَبَ الْوَلَدُ إِلَى الْمَدْرَسَةِ صَبَاحًا.",
        "طَلَعَتِ الشَّمْسُ، وَخَرَجَ الْعُمَّالُ مِنَ الْبُيُوتِ.",
        "يَقُولُ الطَّبِيبُ إِنَّ الِاجْتِمَاعَ مُفِيدٌ.",
        "لَمْ يَكْتُبِ التِّلْمِيذُ وَاجِبَهُ.",
    ],
)
def test_it_writes_as_publishers_do(text):
    assert vowelled(text.translate(WITHOUT_MARKS)) == nfc(text)


def test_a_typed_mark_stays_and_guides_the_word():
    assert vowelled("كتب الدرس بخط واضح.").startswith("كَتَبَ ")
    assert vowelled("كُتب الدرس بخط واضح.").startswith("كُتِبَ ")


def test_marks_that_cannot_be_stay_too():
    assert "لْاّ" in Voweller().vowel("ما نجح إلْاّ المجتهد.")


def test_vowelled_text_stays_as_it_is():
    text = "ذَهَبَ الْوَلَدَ إِلَى الْمَدْرَسَةُ صَبَاحاً."
    assert Voweller().vowel(text) == text


@pytest.mark.parametrize("tanwin", ["اً", "ًا"])
def test_the_tanwin_follows_the_writers_order(tanwin):
    assert vowelled(f"شكر{tanwin}، قرأت كتابا.").endswith(f"كِتَاب{tanwin}.")


@pytest.mark.parametrize(
    "kept", ["﴿قل هو الله أحد﴾", "إن الله مع الصابرين", "ملف_جديد.txt", "www.site.com/صفحة"]
)
def test_what_is_not_its_prose_stays_bare(kept):
    result = vowelled(f"كتب المعلم على اللوح: {kept}")
    assert result.endswith(f": {kept}")
    assert result.startswith("كَتَبَ")


def test_no_endings_keeps_what_is_neither_case_nor_mood():
    text = "كتب المعلمون في كتابهم أن الطالب يكتب."
    assert vowelled(text, Vowels.NO_ENDINGS) == nfc("كَتَبَ الْمُعَلِّمُونَ فِي كِتَابهمْ أَنَّ الطَّالِب يَكْتُب.")


def test_no_endings_keeps_a_helping_vowel():
    assert vowelled("كتبت الطالبة الدرس.", Vowels.NO_ENDINGS).startswith("كَتَبَتِ ")


def test_needed_marks_a_passive_and_leaves_the_obvious():
    assert vowelled("نشرت المقالة في الصحيفة أمس.", Vowels.NEEDED) == "نُشرت المقالة في الصحيفة أمس."
    assert vowelled("ذهب الولد إلى المدرسة.", Vowels.NEEDED) == "ذهب الولد إلى المدرسة."


def test_review_offers_the_other_readings_of_an_unsure_word():
    (finding,) = Voweller(review=True).check("علم")
    assert not finding.certain
    assert len({each.text for each in finding.suggestions}) > 1
    assert {each.text.translate(WITHOUT_MARKS) for each in finding.suggestions} == {"علم"}
    assert Voweller().check("علم")[0].certain


def test_a_paragraph_is_vowelled_alike_in_any_company():
    texts = ["زار الوزير مصنع السيارات الجديد", "من", "هل رأيت ما كتبت أمس في الصحيفة عن علم الفلك؟"]
    assert Voweller().check_many(texts) == [Voweller().check(text) for text in texts]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(Vowels))
@example("a.txtكتب", Vowels.ALL)
@example("a.txtـكتب", Vowels.ALL)
def test_removing_gives_back_what_was_vowelled(text, vowels):
    result = Voweller(vowels).vowel(text)
    assert result.translate(WITHOUT_MARKS) == text
    assert Voweller(Vowels.NONE).vowel(result) == text


def test_the_shipped_network_is_small_and_fits_the_word_network():
    manifest = json.loads((SHIPPED_VOWELS / MANIFEST).read_text(encoding="utf-8"))
    assert (manifest["format"], manifest["word_network"]) == (FORMAT, word_network_digest())
    assert sum(path.stat().st_size for path in SHIPPED_VOWELS.iterdir()) <= 10_000_000


def test_a_folder_without_a_network_is_named(tmp_path):
    with pytest.raises(ModelError, match=MANIFEST):
        Voweller(network=tmp_path).vowel("كتب")


def test_a_voweller_that_has_worked_can_go_to_another_process():
    voweller = Voweller(Vowels.NO_ENDINGS)
    result = voweller.vowel("ذهب الولد")
    assert pickle.loads(pickle.dumps(voweller)).vowel("ذهب الولد") == result
