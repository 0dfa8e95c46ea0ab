"""The rules about vowel marks."""

from softspell_gui.messages import Message, Rule

ADDED = Rule("vowels-added", "The likeliest reading of this word here.", "أرجح قراءة لهذه الكلمة في سياقها.")
UNSURE = Rule(
    "vowels-unsure",
    "This word can be read in more than one way here. Check its marks.",
    "تحتمل هذه الكلمة هنا أكثر من قراءة، فراجع تشكيلها.",
)
REMOVED = Rule("vowels-removed", "The word without its vowel marks.", "الكلمة بلا تشكيل.")

DOUBLED_MARK = Rule("mark-doubled", "This mark is typed twice.", "هذه الحركة مكرَّرة.")
TWO_VOWELS = Rule("two-vowels", "A letter takes only one vowel.", "لا تجتمع حركتان على حرف واحد.")
VOWEL_AND_SUKUN = Rule(
    "vowel-and-sukun",
    "A letter with a sukun takes neither a vowel nor a shadda.",
    "لا يجتمع السكون مع حركة أو شدّة على حرف واحد.",
)
SHADDA_ON_ALEF = Rule(
    "shadda-on-alef",
    "An alef is never doubled. The shadda belongs on the consonant beside it.",
    "الألف لا تُشدَّد، وموضع الشدّة الحرف الذي بجانبها.",
)
VOWEL_ON_ALEF = Rule(
    "vowel-on-alef",
    "A last alef takes no vowel. Only the tanwin of fatha is written with it.",
    "الألف في آخر الكلمة لا تُحرَّك، ولا يُكتب معها إلا تنوين الفتح.",
)
HAMZA_TAKES_KASRA = Rule(
    "hamza-takes-kasra",
    "A hamza under an alef takes a kasra.",
    "الهمزة المكتوبة تحت الألف لا تكون إلا مكسورة.",
)
TANWIN_INSIDE = Rule(
    "tanwin-inside", "Tanwin comes only at the end of a word.", "لا يقع التنوين إلا في آخر الكلمة."
)
TANWIN_WITH_ARTICLE = Rule(
    "tanwin-with-article", "A word with ال takes no tanwin.", "لا يجتمع التنوين و«ال» في كلمة."
)
TANWIN_OF_ANOTHER_CASE = Rule(
    "tanwin-of-another-case",
    "This word has no alef and seems not to be accusative, so its tanwin is not that of fatha.",
    "ليس في آخر هذه الكلمة ألف، ولا يبدو أنها منصوبة، فتنوينها ليس تنوين الفتح.",
)
LONE_MARK = Rule("lone-mark", "This mark stands on no letter.", "هذه الحركة ليست على حرف.")
UNLIKELY_ENDING = Rule(
    "unlikely-ending",
    "The word's place in the sentence seems to call for {meant} at its end, not {typed}.",
    "يبدو أن موقع الكلمة في الجملة يقتضي {meant} في آخرها، لا {typed}.",
)
UNLIKELY_VOWEL = Rule(
    "unlikely-vowel",
    "Here the {letter} of this word usually takes {meant}, not {typed}.",
    "المعتاد أن يُضبط حرف «{letter}» في هذه الكلمة هنا ب{meant}، لا ب{typed}.",
)

# In the order of `Mark`.
MARK_NAMES = (
    Message("no mark", "التجريد من الحركة"),
    Message("a fatha", "الفتحة"),
    Message("a damma", "الضمة"),
    Message("a kasra", "الكسرة"),
    Message("the tanwin of fatha", "تنوين الفتح"),
    Message("the tanwin of damma", "تنوين الضم"),
    Message("the tanwin of kasra", "تنوين الكسر"),
    Message("a sukun", "السكون"),
    Message("a shadda", "الشدّة"),
)
