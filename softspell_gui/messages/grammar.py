"""The rules of grammar."""

from softspell_gui.messages import Message, Rule

ACCUSATIVE_ALEF = Rule(
    "accusative-alef",
    "An indefinite word in the accusative takes an alef: an object, a circumstance, the predicate of كان, "
    "the subject of إن, or an adjective of these.",
    "النكرة المنصوبة المنوَّنة تلحقها ألف، كالمفعول والحال والتمييز وخبر «كان» واسم «إن» وتوابعها.",
)
SURPLUS_ALEF = Rule(
    "surplus-alef",
    "This alef marks an accusative with tanween. A nominative, a genitive and a word before its genitive "
    "take none.",
    "هذه الألف للمنصوب المنوَّن، فلا تلحق المرفوع ولا المجرور ولا المضاف.",
)
DIPTOTE_ALEF = Rule(
    "diptote-alef",
    "A diptote, such as مساجد or أفضل, has no tanween, so it takes no alef even in the accusative.",
    "الممنوع من الصرف، مثل «مساجد» و«أفضل»، لا يُنوَّن، فلا تلحقه ألف وإن نُصب.",
)
PLURAL_NOMINATIVE = Rule(
    "plural-nominative",
    "In the nominative, as a subject or a predicate, the sound masculine plural takes و.",
    "جمع المذكر السالم وما أُلحق به يُرفع بالواو، كأن يقع فاعلًا أو مبتدأً أو خبرًا.",
)
PLURAL_OBLIQUE = Rule(
    "plural-oblique",
    "In the accusative and the genitive, the sound masculine plural takes ي.",
    "جمع المذكر السالم وما أُلحق به يُنصب ويُجرّ بالياء.",
)
DUAL_NOMINATIVE = Rule(
    "dual-nominative",
    "In the nominative, as a subject or a predicate, the dual takes an alef.",
    "المثنى وما أُلحق به يُرفع بالألف، كأن يقع فاعلًا أو مبتدأً أو خبرًا.",
)
DUAL_OBLIQUE = Rule(
    "dual-oblique",
    "In the accusative and the genitive, the dual takes ي.",
    "المثنى وما أُلحق به يُنصب ويُجرّ بالياء.",
)
CONSTRUCT_NUN = Rule(
    "construct-nun",
    "The dual and the sound masculine plural drop their ن before a genitive or a pronoun.",
    "تُحذف نون المثنى وجمع المذكر السالم عند الإضافة.",
)
FIVE_NOUNS_NOMINATIVE = Rule(
    "five-nouns-nominative",
    "In the nominative, the five nouns, such as أب, أخ and ذو, take و.",
    "الأسماء الخمسة، مثل «أب» و«أخ» و«ذو»، تُرفع بالواو.",
)
FIVE_NOUNS_ACCUSATIVE = Rule(
    "five-nouns-accusative",
    "In the accusative, the five nouns, such as أب, أخ and ذو, take an alef.",
    "الأسماء الخمسة، مثل «أب» و«أخ» و«ذو»، تُنصب بالألف.",
)
FIVE_NOUNS_GENITIVE = Rule(
    "five-nouns-genitive",
    "In the genitive, the five nouns, such as أب, أخ and ذو, take ي.",
    "الأسماء الخمسة، مثل «أب» و«أخ» و«ذو»، تُجرّ بالياء.",
)
INDICATIVE_NUN = Rule(
    "indicative-nun",
    "The five verb forms, such as يكتبون, keep their ن unless they are subjunctive or jussive.",
    "الأفعال الخمسة تُرفع بثبوت النون، فلا تُحذف نونها إلا بناصب أو جازم.",
)
DROPPED_NUN = Rule(
    "subjunctive-nun",
    "In the subjunctive and the jussive, as after أن, لن and لم, the five verb forms drop their ن.",
    "الأفعال الخمسة تُنصب وتُجزم بحذف النون، كما بعد «أن» و«لن» و«لم».",
)
JUSSIVE_WEAK = Rule(
    "jussive-weak",
    "In the jussive, as after لم or the لا that forbids, a verb drops its final weak letter.",
    "المضارع المعتل الآخر يُجزم بحذف حرف العلة، كما بعد «لم» و«لا» الناهية.",
)
JUSSIVE_HOLLOW = Rule(
    "jussive-hollow",
    "In the jussive, as after لم or the لا that forbids, a hollow verb drops its long vowel.",
    "إذا جُزم المضارع الأجوف حُذف حرف العلة من وسطه لالتقاء الساكنين.",
)
IMPERATIVE_WEAK = Rule(
    "imperative-weak",
    "The masculine imperative drops the verb's final weak letter. A final ي addresses a woman.",
    "أمر المعتل الآخر يُبنى للمذكر على حذف حرف العلة، والياء في آخره للمخاطبة.",
)
NOT_JUSSIVE = Rule(
    "not-jussive",
    "A verb drops its weak letter only in the jussive.",
    "لا يُحذف حرف العلة من المضارع إلا إذا جُزم.",
)
DEFECTIVE_NOUN = Rule(
    "defective-noun",
    "In the nominative and the genitive, a noun like قاضي drops its ي for tanween, unless it has ال or a "
    "genitive after it.",
    "الاسم المنقوص تُحذف ياؤه ويُنوَّن رفعًا وجرًّا، ما لم يُعرَّف بـ«ال» أو يُضَف.",
)
ADJECTIVE_GENDER = Rule(
    "adjective-gender",
    "An adjective or a predicate agrees in gender with its noun. A plural of things counts as feminine.",
    "النعت والخبر والحال تطابق أصحابها في التذكير والتأنيث، وجمع غير العاقل يُعامَل معاملة المؤنث.",
)
VERB_GENDER = Rule(
    "verb-gender",
    "A verb agrees in gender with its subject. A plural of things counts as feminine.",
    "الفعل يطابق فاعله في التذكير والتأنيث، وجمع غير العاقل يُعامَل معاملة المؤنث.",
)
DEMONSTRATIVE_GENDER = Rule(
    "demonstrative-gender",
    "A demonstrative agrees in gender with what it points to. A plural of things counts as feminine.",
    "اسم الإشارة يطابق المشار إليه في التذكير والتأنيث، وجمع غير العاقل يُشار إليه بالمؤنث.",
)
RELATIVE_AGREEMENT = Rule(
    "relative-agreement",
    "A relative agrees in gender and number with its noun. A plural of things takes التي.",
    "الاسم الموصول يطابق ما يصفه في النوع والعدد، ولجمع غير العاقل «التي».",
)
NUMBER_FOR_MASCULINE = Rule(
    "number-for-masculine",
    "From three to ten, a number takes ة if the singular of what it counts is masculine.",
    "الأعداد من ثلاثة إلى عشرة تخالف المعدود، فتلحقها التاء إذا كان مفرده مذكرًا.",
)
NUMBER_FOR_FEMININE = Rule(
    "number-for-feminine",
    "From three to ten, a number has no ة if the singular of what it counts is feminine.",
    "الأعداد من ثلاثة إلى عشرة تخالف المعدود، فتخلو من التاء إذا كان مفرده مؤنثًا.",
)
NUMBER_AGREES = Rule(
    "number-agrees",
    "One, two, and the ten in eleven to nineteen agree in gender with what they count.",
    "الواحد والاثنان، والعشرة في العدد المركب، توافق المعدود في التذكير والتأنيث.",
)

# What a word is to the `{word}` that governs it.
PREDICATE_OF = Message("the predicate of {word}", "خبر «{word}»")
SUBJECT_OF = Message("the subject of {word}", "اسم «{word}»")
SUBJECT_OF_VERB = Message("the subject of {word}", "فاعل «{word}» أو نائب فاعله")
AFTER_VERB = Message("in the accusative after the verb {word}", "منصوبة بالفعل «{word}»")
AFTER_PREPOSITION = Message("in the genitive after {word}", "مجرورة بعد «{word}»")

_WITH_YEH = Message("This is {role}, so it takes ي.", "هذه الكلمة {role}، وعلامة إعرابها الياء.")
_WITH_WAW = Message("This is {role}, so it takes و.", "هذه الكلمة {role}، وعلامة رفعها الواو.")
_WITH_ALEF = Message("This is {role}, so it takes an alef.", "هذه الكلمة {role}، وعلامة إعرابها الألف.")
# Each rule's explanation where the governing word is known.
WITH_GOVERNOR = {
    ACCUSATIVE_ALEF: Message(
        "This is {role}, so it takes the alef of the accusative.",
        "هذه الكلمة {role}، فتلحقها ألف تنوين النصب.",
    ),
    SURPLUS_ALEF: Message(
        "This is {role}, and the alef marks only an accusative.",
        "هذه الكلمة {role}، والألف للمنصوب المنوَّن وحده.",
    ),
    PLURAL_NOMINATIVE: _WITH_WAW,
    PLURAL_OBLIQUE: _WITH_YEH,
    DUAL_NOMINATIVE: _WITH_ALEF,
    DUAL_OBLIQUE: _WITH_YEH,
    FIVE_NOUNS_NOMINATIVE: _WITH_WAW,
    FIVE_NOUNS_ACCUSATIVE: _WITH_ALEF,
    FIVE_NOUNS_GENITIVE: _WITH_YEH,
    CONSTRUCT_NUN: Message(
        "The dual and the sound masculine plural drop their ن before a genitive, here {word}.",
        "هذه الكلمة مضافة إلى «{word}»، فتُحذف نونها.",
    ),
    DROPPED_NUN: Message(
        "After {word}, the five verb forms drop their ن.", "تُحذف نون الأفعال الخمسة بعد «{word}»."
    ),
    JUSSIVE_WEAK: Message(
        "{word} makes the verb jussive, so it drops its final weak letter.",
        "الفعل مجزوم بـ«{word}»، فيُحذف حرف العلة من آخره.",
    ),
    JUSSIVE_HOLLOW: Message(
        "{word} makes the verb jussive, so it drops its long vowel.",
        "الفعل مجزوم بـ«{word}»، فيُحذف حرف العلة من وسطه لالتقاء الساكنين.",
    ),
    NOT_JUSSIVE: Message(
        "{word} does not make a verb jussive, so the weak letter stays.", "«{word}» لا تجزم، فيبقى حرف العلة."
    ),
    ADJECTIVE_GENDER: Message(
        "This word agrees in gender with {word}.", "هذه الكلمة تطابق «{word}» في التذكير والتأنيث."
    ),
    VERB_GENDER: Message(
        "The verb agrees in gender with {word}.", "الفعل يطابق «{word}» في التذكير والتأنيث."
    ),
    DEMONSTRATIVE_GENDER: Message(
        "A demonstrative agrees in gender with what it points to, here {word}. A plural of things counts as "
        "feminine.",
        "اسم الإشارة يطابق «{word}» في التذكير والتأنيث، وجمع غير العاقل يُشار إليه بالمؤنث.",
    ),
    RELATIVE_AGREEMENT: Message(
        "The relative agrees in gender and number with {word}.",
        "الاسم الموصول يطابق «{word}» في النوع والعدد.",
    ),
    NUMBER_FOR_MASCULINE: Message(
        "From three to ten, a number takes ة if it counts a masculine, as the singular of {word} is.",
        "مفرد «{word}» مذكر، والأعداد من ثلاثة إلى عشرة تخالف المعدود، فتلحقها التاء.",
    ),
    NUMBER_FOR_FEMININE: Message(
        "From three to ten, a number has no ة if it counts a feminine, as the singular of {word} is.",
        "مفرد «{word}» مؤنث، والأعداد من ثلاثة إلى عشرة تخالف المعدود، فتخلو من التاء.",
    ),
}
