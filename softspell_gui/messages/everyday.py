"""The rules about writing by ear, joins, garbled and repeated words, and words that are not known."""

from softspell_gui.messages import Rule

FEMININE_KASRA = Rule(
    "feminine-kasra",
    "The ت or ك that addresses a woman takes a kasra, and no ي is written after it.",
    "تاء المخاطبة وكافها تُحرَّكان بالكسرة، ولا تُكتب بعدهما ياء.",
)
SHORT_VOWEL = Rule(
    "short-vowel",
    "The vowel at the end of this word is short, so no letter is written for it.",
    "في آخر هذه الكلمة حركة، والحركة لا تُكتب حرفًا وإن أُشبعت في النطق.",
)
TANWIN_NOT_NUN = Rule(
    "tanwin-not-nun",
    "Tanwin is heard as a ن, but is never written as one.",
    "التنوين نون تُنطق ولا تُكتب.",
)
TANWIN_ALEF = Rule(
    "tanwin-alef",
    "The tanwin of fatha takes an alef, except after ة, ى, أ and اء.",
    "يلحق تنوينَ الفتح ألفٌ، إلا فيما خُتم بتاء مربوطة، أو ألف، أو همزة على ألف أو بعد ألف.",
)
TANWIN_ON_MARBUTA = Rule(
    "tanwin-on-marbuta",
    "Teh marbuta carries tanwin itself: it stays ة, and takes no alef.",
    "تبقى التاء المربوطة مربوطةً عند التنوين، ولا تلحقها ألف.",
)
ALEF_NOT_MARBUTA = Rule(
    "alef-not-marbuta",
    "This word ends in a long a, in which no t is ever heard, so it is not written with ة or ه.",
    "آخر هذه الكلمة ألف لا تُنطق تاءً ولا هاءً في الوصل، فلا تُكتب «ة» ولا «ه».",
)
TWO_LAMS = Rule(
    "two-lams",
    "A word that begins with ل keeps it after ال, so both lams are written.",
    "إذا دخلت «ال» على كلمة أولها لام كُتبت اللامان معًا.",
)
ARTICLE_ALEF = Rule(
    "article-alef",
    "The alef of ال is written after و, ف, ب and ك, though it is not heard.",
    "تُكتب ألف «ال» بعد الواو والفاء والباء والكاف، وإن لم تُنطق.",
)
ARTICLE_AFTER_LAM = Rule(
    "article-after-lam", "After ل, the alef of ال is dropped.", "تُحذف ألف «ال» إذا دخلت عليها اللام."
)
LAM_OF_COMMAND = Rule(
    "lam-of-command",
    "This is the ل of a command, not ال, so no alef comes before it.",
    "هذه لام الأمر لا «ال» التعريف، فلا تسبقها ألف.",
)
SHORTENED_PREPOSITION = Rule(
    "shortened-preposition",
    "Speech shortens في and على, but they are written whole and apart.",
    "يُختصر حرفا الجر «في» و«على» في الكلام، ويُكتبان كاملين منفصلين.",
)
SEPARATE_NEGATION = Rule(
    "separate-negation",
    "لا and ما are words of their own, and the verb after them keeps its أ.",
    "تُكتب «لا» و«ما» منفصلتين عن الفعل، وتبقى همزة المضارعة في أوله.",
)
ONE_LAM_RELATIVE = Rule(
    "one-lam-relative",
    "الذي, التي and the plural الذين have one lam. اللذين, with two, is the dual.",
    "تُكتب «الذي» و«التي» و«الذين» للجمع بلام واحدة، أما «اللذين» بلامين فللمثنى.",
)
IBN_BETWEEN_NAMES = Rule(
    "ibn-between-names",
    "Between a man's name and his father's, ابن drops its alef, unless it is the predicate.",
    "تُحذف ألف «ابن» إذا وقعت صفةً بين علمين ثانيهما أب للأول.",
)
SET_PHRASE = Rule("set-phrase", "This expression is written {phrase}.", "تُكتب هذه العبارة «{phrase}».")
SPOKEN_FORM = Rule(
    "spoken-form",
    "This is how the word is spoken in dialect. In standard Arabic it is {word}.",
    "هذا نطق الكلمة في العامية، وهي في الفصحى «{word}».",
)
ATTACHED_PARTICLE = Rule(
    "attached-particle",
    "ال and the particles of one letter attach to the next word.",
    "تتصل «ال» وحروف المعاني التي على حرف واحد بالكلمة التي بعدها.",
)
MERGED_NUN = Rule(
    "merged-nun",
    "The ن of من and عن merges into a following ما or من: مما, عما, ممن, عمن.",
    "تُدغم نون «مِن» و«عن» في ميم «ما» و«مَن»، فتُكتب: مما، عما، ممن، عمن.",
)
JOINED_MA = Rule(
    "joined-ma",
    "Unless ما means “that which” here, it joins the word before it.",
    "توصل «ما» بهذه الكلمة، إلا إذا كانت بمعنى «الذي».",
)
KULLAMA = Rule(
    "kullama",
    "كلما, “whenever”, is one word. كل ما, “all that”, is two.",
    "تُكتب «كلما» متصلة إذا كانت ظرفًا يفيد التكرار، و«كل ما» منفصلة إذا كانت بمعنى «كل الذي».",
)
SWAPPED_LAM_ALEF = Rule(
    "swapped-lam-alef",
    "The two letters of لا are reversed, as often in text copied from a PDF file.",
    "انعكس ترتيب حرفَي «لا»، وهذا يكثر في النص المنسوخ من ملفات PDF.",
)
ENGLISH_LAYOUT = Rule(
    "english-layout",
    "This is Arabic, typed while the keyboard was set to English.",
    "هذا كلام عربي كُتب ولوحة المفاتيح مضبوطة على الإنجليزية.",
)
GARBLED = Rule(
    "garbled",
    "More than one letter was mistyped.",
    "وقع في الكلمة أكثر من خطأ طباعي.",
)
REPEATED = Rule("repeated", "This is written twice in a row.", "تكرر هذا اللفظ مرتين متتاليتين.")
UNKNOWN_WORD = Rule(
    "unknown-word",
    "This is neither a known word nor a form of one. If it is right, add it to your dictionary.",
    "ليست هذه كلمة معروفة ولا تصريفًا لكلمة معروفة. إن كانت صحيحة فأضفها إلى قاموسك.",
)
DIALECT_WORD = Rule(
    "dialect-word",
    "This looks like a dialect word, in a passage of standard Arabic.",
    "تبدو هذه كلمة عامية وردت في كلام فصيح.",
)
IMPERATIVE_WITHOUT_YEH = Rule(
    "imperative-without-yeh",
    "The imperative drops its weak last letter. With ي it would address a woman.",
    "يُبنى فعل الأمر المعتل الآخر على حذف حرف العلة، والياء لا تلحقه إلا للمخاطبة.",
)
NISBA_PLURAL = Rule(
    "nisba-plural",
    "An adjective in ي keeps it before the ending ين, so two are written.",
    "تبقى ياء النسب قبل ياء الجمع والتثنية، فتُكتب ياءان.",
)
WAW_AFTER_HAMZA = Rule(
    "waw-after-hamza",
    "A long u follows the hamza here, so a و is written after its seat.",
    "بعد الهمزة هنا واو مدّ، تُكتب ولا تغني عنها الواو التي تُرسم عليها الهمزة.",
)
YEH_AFTER_HAMZA = Rule(
    "yeh-after-hamza",
    "A long i follows the hamza here, so a ي is written after it.",
    "بعد الهمزة هنا ياء مدّ، تُكتب ولا تغني عنها الكسرة.",
)
MAKSURA_STANDS_UP = Rule(
    "maksura-stands-up",
    "Before a pronoun, ى is written as an upright alef.",
    "تُكتب الألف المقصورة ألفًا قائمة إذا اتصل بها ضمير.",
)
HEH_OF_PRONOUN = Rule(
    "heh-of-pronoun",
    "The pronoun for “him” is written ه, though dialects say it as u.",
    "ضمير الغائب هاء، وإن نُطق في العامية واوًا.",
)
ONE_YEH_PLURAL = Rule(
    "one-yeh-plural",
    "The singular of this word does not end in ي, so its ending ين has only one.",
    "مفرد هذه الكلمة غير مختوم بياء، فلا يُكتب فيها إلا ياء الجمع أو التثنية.",
)
