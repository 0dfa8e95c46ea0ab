"""The rules that a whole sentence can break. Where a rule has two explanations, the second names a word."""

from typing import NamedTuple

from softspell_gui.messages import Rule


class Naming(NamedTuple):
    """A rule, and the same rule with an explanation that names the `{word}` that governs."""

    plain: Rule
    named: Rule

    def about(self, word: str, **fields: object) -> Rule:
        return self.named.about(word=word, **fields) if word else self.plain.about(**fields)


def _naming(id: str, plain: tuple[str, str], named: tuple[str, str]) -> Naming:
    return Naming(Rule(id, *plain), Rule(id, *named))


MISSING_ARTICLE = _naming(
    "missing-article",
    (
        "This word seems to be meant as definite, and then takes ال.",
        "يبدو أن المراد بهذه الكلمة معرفة، فتلحقها «ال».",
    ),
    (
        "What describes {word}, or is pointed to by it, is definite too, and takes ال.",
        "ما يتبع «{word}» معرفة مثلها، فتلحقه «ال».",
    ),
)
ARTICLE_IN_CONSTRUCT = Rule(
    "article-in-construct",
    "A noun takes no ال before its genitive, here {word}.",
    "هذه الكلمة مضافة إلى «{word}»، والمضاف لا تدخله «ال».",
)
SURPLUS_ARTICLE = _naming(
    "surplus-article",
    ("This word seems to need no ال here.", "يبدو أن هذه الكلمة لا تحتاج هنا إلى «ال»."),
    ("{word} is indefinite, so its adjective takes no ال.", "«{word}» نكرة، فلا تدخل «ال» على نعتها."),
)
FIRST_PERSON_HAMZA = Rule(
    "first-person-hamza",
    "If you speak of yourself, the verb opens with أ. Without the hamza it is a command or a past tense.",
    "مضارع المتكلم يبدأ بهمزة قطع، وهو من غير الهمزة أمر أو ماضٍ.",
)
VERB_PERSON = Rule(
    "verb-person",
    "The verb agrees in person and gender with {word}.",
    "الفعل يطابق «{word}» في التكلم والخطاب والغيبة والنوع.",
)
VERB_NUMBER = _naming(
    "verb-number",
    (
        "A verb that follows its subject agrees with it in number and gender.",
        "الفعل المتأخر عن صاحبه يطابقه في العدد والنوع.",
    ),
    (
        "The verb follows {word}, so it agrees with it in number and gender.",
        "الفعل متأخر عن «{word}»، فيطابقها في العدد والنوع.",
    ),
)
VERB_BEFORE_SUBJECT = Rule(
    "verb-before-subject",
    "A verb stays singular before its subject, here {word}.",
    "الفعل يبقى مفردًا إذا تقدّم على فاعله، وهو هنا «{word}».",
)
VERB_TO_A_WOMAN = Rule(
    "verb-to-a-woman", "A verb that addresses a woman takes ي.", "إذا خوطبت أنثى لحقت الفعلَ ياءُ المخاطبة."
)
NUMBER_AGREEMENT = _naming(
    "number-agreement",
    (
        "An adjective, a demonstrative and a relative agree in number with their noun.",
        "النعت واسم الإشارة والاسم الموصول تطابق الاسم في الإفراد والتثنية والجمع.",
    ),
    ("This word agrees in number with {word}.", "هذه الكلمة تطابق «{word}» في الإفراد والتثنية والجمع."),
)
COUNTED_PLURAL = Rule(
    "counted-plural",
    "From three to ten, what is counted is plural. The number here is {word}.",
    "معدود الثلاثة إلى العشرة جمع، والعدد هنا «{word}».",
)
COUNTED_SINGULAR = Rule(
    "counted-singular",
    "From eleven on, what is counted is singular. The number here is {word}.",
    "معدود الأحد عشر فما فوقه مفرد، والعدد هنا «{word}».",
)
WRONG_PREPOSITION = _naming(
    "wrong-preposition",
    ("The preposition {particle} suits this place better.", "حرف الجر «{particle}» أنسب لهذا الموضع."),
    ("{word} takes the preposition {particle} here.", "«{word}» تتعدى هنا بحرف الجر «{particle}»."),
)
LOST_PREPOSITION = _naming(
    "lost-preposition",
    (
        "The preposition {particle} seems to be missing before this word.",
        "يبدو أن حرف الجر «{particle}» سقط قبل هذه الكلمة.",
    ),
    (
        "{word} takes the preposition {particle}, which is missing here.",
        "«{word}» تتعدى بحرف الجر «{particle}»، وقد سقط هنا.",
    ),
)
LOST_AN = _naming(
    "lost-an",
    ("أن seems to be missing before this verb.", "يبدو أن «أنْ» سقطت قبل هذا الفعل."),
    ("A verb after {word} needs أن before it.", "الفعل بعد «{word}» تسبقه «أنْ»."),
)
SURPLUS_PARTICLE = Rule("surplus-particle", "{word} seems to be surplus here.", "يبدو أن «{word}» زائدة هنا.")
OTHER_WORD = Rule(
    "other-word",
    "This is a real word, but one that differs by a letter suits the sentence far better.",
    "هذه كلمة صحيحة، لكن كلمة تخالفها في حرف أنسب للجملة بكثير.",
)
MISSING_COMMA = Rule(
    "missing-comma", "A clause ends here, and a comma shows it.", "تنتهي هنا جملة، والفاصلة تبيّن ذلك."
)
MISSING_STOP = Rule("missing-stop", "A sentence ends here, with a full stop.", "يتم الكلام هنا، فيُختم بنقطة.")
MISSING_QUESTION_MARK = Rule(
    "missing-question-mark",
    "A question ends with a question mark.",
    "الجملة الاستفهامية تُختم بعلامة استفهام.",
)
MISSING_COLON = Rule(
    "missing-colon",
    "A colon leads to speech, a list or an explanation.",
    "النقطتان تسبقان القول والتعداد والتفسير.",
)
MISSING_SIGN = {"،": MISSING_COMMA, ".": MISSING_STOP, "؟": MISSING_QUESTION_MARK, ":": MISSING_COLON}
# A heading or a label needs none of these at its end.
MISSING_MARKS = frozenset(MISSING_SIGN.values())
