"""The rules of spelling and spacing."""

from softspell_gui.messages import Rule

CONTEXT = Rule("context", "The context suggests this spelling.", "السياق يرجّح هذا الرسم.")
WASL_ARTICLE = Rule(
    "wasl-article",
    "The alef of ال is hamzat al-wasl, which carries no hamza.",
    "همزة «ال» همزة وصل، فتُكتب ألفًا بلا همزة.",
)
WASL_NOUN = Rule(
    "wasl-noun",
    "This is one of the few nouns, like ابن, that begin with wasl.",
    "هذا من الأسماء المعدودة التي همزتها همزة وصل، مثل «ابن».",
)
WASL_VERBAL_NOUN = Rule(
    "wasl-verbal-noun",
    "The verbal noun of a five- or six-letter verb begins with wasl: a bare alef.",
    "همزة مصدر الفعل الخماسي والسداسي همزة وصل، فتُكتب ألفًا بلا همزة.",
)
WASL_VERB = Rule(
    "wasl-verb",
    "This alef only leads into a verb whose first letter has a sukun: it is wasl.",
    "هذه همزة وصل، يُتوصَّل بها إلى النطق بالساكن في أول الفعل.",
)
QAT_PARTICLE = Rule(
    "qat-particle",
    "In every particle but ال, an opening hamza is qat, and is written.",
    "الهمزة في أوائل الحروف همزة قطع تُكتب، إلا همزة «ال».",
)
HAMZA_ABOVE = Rule(
    "hamza-above",
    "This hamza is pronounced, without a kasra: it sits on the alef.",
    "هذه همزة منطوقة غير مكسورة، فتُكتب فوق الألف.",
)
HAMZA_BELOW = Rule(
    "hamza-below",
    "This hamza is pronounced with a kasra: it goes under the alef.",
    "هذه همزة قطع مكسورة، فتُكتب تحت الألف.",
)
MADDA = Rule(
    "madda",
    "A hamza on an alef and a long a after it merge into a madda.",
    "إذا تلت الهمزةَ المرسومة على الألف ألفُ مدّ كُتبتا مَدّة.",
)
MEDIAL_ON_ALEF = Rule(
    "medial-on-alef",
    "The strongest vowel on or before this hamza is a fatha, so it sits on an alef.",
    "الفتحة أقوى ما على هذه الهمزة وما قبلها، فتُكتب على ألف.",
)
MEDIAL_ON_WAW = Rule(
    "medial-on-waw",
    "The strongest vowel on or before this hamza is a damma, so it sits on a waw.",
    "الضمة أقوى ما على هذه الهمزة وما قبلها، فتُكتب على واو.",
)
MEDIAL_ON_YEH = Rule(
    "medial-on-yeh",
    "A medial hamza with a kasra, or after a kasra or a yeh, sits on a yeh.",
    "تُكتب الهمزة المتوسطة على نبرة إذا كُسرت أو سبقتها كسرة أو ياء.",
)
MEDIAL_ON_LINE = Rule(
    "medial-on-line",
    "A hamza with a fatha after a long alef sits on the line.",
    "تُكتب الهمزة المفتوحة بعد ألف المدّ على السطر.",
)
SEAT_BEFORE_PRONOUN = Rule(
    "seat-before-pronoun",
    "Between an alef and a pronoun, the hamza's own vowel picks its seat.",
    "الهمزة بين ألف وضمير تُرسم بحسب حركتها.",
)
FINAL_ON_ALEF = Rule(
    "final-on-alef", "A final hamza after a fatha sits on an alef.", "تُكتب الهمزة المتطرفة بعد فتحة على ألف."
)
FINAL_ON_WAW = Rule(
    "final-on-waw", "A final hamza after a damma sits on a waw.", "تُكتب الهمزة المتطرفة بعد ضمة على واو."
)
FINAL_ON_YEH = Rule(
    "final-on-yeh", "A final hamza after a kasra sits on a yeh.", "تُكتب الهمزة المتطرفة بعد كسرة على ياء."
)
FINAL_ON_LINE = Rule(
    "final-on-line",
    "A final hamza after a sukun or long vowel sits on the line.",
    "تُكتب الهمزة المتطرفة بعد ساكن أو حرف مدّ على السطر.",
)
NO_TANWIN_ALEF = Rule(
    "no-tanwin-alef",
    "Tanwin adds no alef to a word that ends in alef and hamza.",
    "لا تُزاد ألف التنوين بعد همزة قبلها ألف.",
)
MARBUTA_NOT_HEH = Rule(
    "marbuta-not-heh",
    "This ending sounds as t when joined to the next word, so it takes two dots.",
    "آخر الكلمة يُنطق تاءً عند الوصل، فيُكتب بنقطتين.",
)
HEH_NOT_MARBUTA = Rule(
    "heh-not-marbuta",
    "This ending sounds as h even when joined to the next word, so it has no dots.",
    "آخر الكلمة يُنطق هاءً في الوصل والوقف، فيُكتب بلا نقط.",
)
MARBUTA_NOT_TEH = Rule(
    "marbuta-not-teh",
    "This ending sounds as h at a pause, so the teh is tied.",
    "آخر الكلمة يُنطق هاءً عند الوقف، فالتاء مربوطة.",
)
TEH_NOT_MARBUTA = Rule(
    "teh-not-marbuta",
    "This ending sounds as t at a pause, so the teh is open.",
    "آخر الكلمة يُنطق تاءً عند الوقف، فالتاء مفتوحة.",
)
MAKSURA_NOT_YEH = Rule(
    "maksura-not-yeh",
    "The word ends in the sound of alef, so it has no dots.",
    "آخر الكلمة يُنطق ألفًا، فيُكتب بلا نقط.",
)
YEH_NOT_MAKSURA = Rule(
    "yeh-not-maksura",
    "The word ends in the sound of yeh, so it takes two dots.",
    "آخر الكلمة يُنطق ياءً، فيُكتب بنقطتين.",
)
MAKSURA_ONLY_FINAL = Rule(
    "maksura-only-final",
    "Alef maksura comes only at the end of a word.",
    "لا تأتي الألف المقصورة إلا في آخر الكلمة.",
)
PLURAL_WAW = Rule(
    "plural-waw",
    "The plural waw at the end of a verb is followed by an alef.",
    "تُزاد ألف بعد واو الجماعة في آخر الفعل.",
)
NOT_PLURAL_WAW = Rule(
    "not-plural-waw",
    "This is not the plural waw of a verb: no alef follows it.",
    "هذه ليست واو الجماعة في فعل، فلا ألف بعدها.",
)
UNWRITTEN_ALEF = Rule(
    "unwritten-alef",
    "This word has an alef that is pronounced but not written.",
    "في هذه الكلمة ألف تُنطق ولا تُكتب.",
)
SOLAR_LAM = Rule(
    "solar-lam", "The lam of ال is written even where it is silent.", "تُكتب لام «ال» وإن لم تُنطق."
)
STRETCHED = Rule("stretched", "A letter is not repeated to lengthen its sound.", "لا يُكرَّر الحرف لإطالة صوته.")
FOREIGN_LETTER = Rule(
    "foreign-letter",
    "A Persian or Urdu letter stands in for the Arabic one.",
    "حلّ حرف فارسي أو أردي محل الحرف العربي.",
)
ATTACHED_WAW = Rule(
    "attached-waw",
    "The waw is written with no space before the next word.",
    "تُكتب الواو بلا مسافة بينها وبين الكلمة التالية.",
)
SEPARATE_WORDS = Rule(
    "separate-words",
    "These are separate words, with a space between them.",
    "هذه كلمات منفصلة تُترك بينها مسافة.",
)
ONE_WORD = Rule("one-word", "This is written as one word, with no space.", "تُكتب كلمةً واحدة بلا مسافة.")
