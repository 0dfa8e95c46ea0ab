"""The rules of spelling and spacing."""

from softspell_gui.messages import Message, Rule

CONTEXT = Rule("context", "The context suggests this spelling.", "السياق يرجّح هذا الرسم.")
CONTEXT_UNSURE = Rule(
    CONTEXT,
    "This may be right as written. If not, these spellings are possible.",
    "قد يكون ما كتبته صحيحًا، وإلا فهذه كتابات محتملة.",
)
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
    "The verbal noun of a five- or six-letter verb, and any word made from it, has wasl: a bare alef.",
    "همزة مصدر الخماسي والسداسي وما صيغ منه همزة وصل، فتُكتب ألفًا بلا همزة.",
)
WASL_VERB = Rule(
    "wasl-verb",
    "Verbs of five or six letters, and their verbal nouns, begin with wasl: a bare alef.",
    "همزة ماضي الخماسي والسداسي وأمرهما ومصدرهما همزة وصل، فتُكتب ألفًا بلا همزة.",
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
    "A medial hamza sits on a yeh with a kasra, after a kasra or a yeh, or to join the letters around it.",
    "تُكتب الهمزة المتوسطة على نبرة إذا كُسرت أو سبقتها كسرة أو ياء، أو اتصل ما قبلها بما بعدها.",
)
MEDIAL_ON_LINE = Rule(
    "medial-on-line",
    "A hamza with a fatha after a long alef or waw sits on the line.",
    "تُكتب الهمزة المفتوحة بعد ألف المدّ أو واوه على السطر.",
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
WASL = Rule(
    "wasl",
    "This is hamzat al-wasl: it is not heard after a word or و, so the alef is bare.",
    "هذه ألف لا تُنطق همزةً في وصل الكلام، فتُكتب بلا همزة.",
)
WASL_IMPERATIVE = Rule(
    "wasl-imperative",
    "The imperative of a three-letter verb begins with wasl: a bare alef.",
    "همزة أمر الفعل الثلاثي همزة وصل، فتُكتب ألفًا بلا همزة.",
)
QAT = Rule(
    "qat",
    "This is hamzat al-qat: it is heard even after و, so it is written on its alef.",
    "هذه همزة قطع تُنطق في وصل الكلام وفي ابتدائه، فتُرسم على ألفها.",
)
LONG_ALEF = Rule(
    "long-alef", "No hamza is heard here, so the alef is bare.", "لا تُنطق هنا همزة، فتُكتب الألف مجرّدة."
)
ANNA = Rule(
    "anna",
    "It is أن, with a fatha, where it and its clause can be replaced by a verbal noun.",
    "تُفتح همزة «أن» إذا صحّ تأويلها مع ما بعدها بمصدر.",
)
INNA = Rule(
    "inna",
    "It is إن, with a kasra, where it opens a statement or a condition.",
    "تُكسر همزة «إن» إذا ابتدأت بها جملة أو كانت للشرط.",
)
INNA_OPENS = Rule(
    "inna-opens", "At the start of a sentence, إن takes a kasra.", "تُكسر همزة «إن» في ابتداء الكلام."
)
INNA_AFTER_SAYING = Rule(
    "inna-after-saying", "After قال and its forms, إن takes a kasra.", "تُكسر همزة «إن» بعد القول."
)
INNA_AFTER_HAYTH = Rule(
    "inna-after-hayth",
    "After حيث and إذ, which a whole sentence follows, إن takes a kasra.",
    "تُكسر همزة «إن» بعد «حيث» و«إذ»، لأنهما تُضافان إلى جملة.",
)
ALEF_FROM_WAW = Rule(
    "alef-from-waw",
    "In a word of three letters, a last alef that comes from waw stands upright: دعا, يدعو.",
    "تُكتب ألف الثلاثي قائمة إذا كان أصلها واوًا، مثل «دعا يدعو».",
)
ALEF_NOT_MAKSURA = Rule(
    "alef-not-maksura",
    "A last alef stands upright after a yeh, in an ending or a pronoun, and in most foreign words.",
    "تُكتب الألف الأخيرة قائمة بعد الياء، وفي التنوين والضمائر وأكثر الأسماء الأعجمية.",
)
MAKSURA_NOT_ALEF = Rule(
    "maksura-not-alef",
    "A last alef is written ى if it comes from yeh, or is the fourth letter or later.",
    "تُكتب الألف الأخيرة مقصورة إذا كان أصلها ياءً، أو كانت رابعة فأكثر.",
)
ALEF_OF_PARTICLE = Rule(
    "alef-of-particle",
    "Particles and pronouns end in an upright alef, but for a few: إلى, على, حتى, بلى, متى, لدى and أنّى.",
    "تُكتب ألف الحروف والأسماء المبنية قائمة، إلا في مثل: إلى وعلى وحتى وبلى ومتى ولدى وأنّى.",
)
MARBUTA_OPENS = Rule(
    "marbuta-opens",
    "Before a pronoun, teh marbuta is written as an open teh.",
    "تُفتح التاء المربوطة إذا اتصل بها ضمير.",
)
SIMILAR_SOUNDS = Rule(
    "similar-sounds",
    "This word has {new}, which speech often confuses with {old}.",
    "تُكتب هذه الكلمة بحرف «{new}»، وكثيرًا ما يلتبس في النطق بحرف «{old}».",
)
WRONG_LETTER = Rule(
    "wrong-letter", "This word has {new} where {old} was typed.", "كُتب «{old}» في موضع «{new}»."
)
MISSING_LETTER = Rule("missing-letter", "{new} is missing from this word.", "سقط من الكلمة «{new}».")
EXTRA_LETTER = Rule("extra-letter", "This word has a surplus {old}.", "زِيد في الكلمة «{old}».")
SWAPPED_LETTERS = Rule("swapped-letters", "Two letters have changed places.", "تبادل حرفان موضعيهما.")

# A rule speaks of the suggested word, and in a doubt the writer may have meant another.
IF_MEANT = Message("If you mean {word}: {reason}", "إن كان المقصود «{word}»: {reason}")
