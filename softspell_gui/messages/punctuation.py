"""The rules of punctuation."""

from softspell_gui.messages import Rule

LATIN_MARK = Rule(
    "latin-mark",
    "Arabic has its own comma, semicolon and question mark, which face the other way.",
    "للعربية فاصلتها وفاصلتها المنقوطة وعلامة استفهامها، فلا تُستعمل فيها العلامات اللاتينية.",
)
SPACE_BEFORE_MARK = Rule(
    "space-before-mark",
    "A punctuation mark follows its word with no space.",
    "تلي علامةُ الترقيم الكلمةَ التي قبلها بلا مسافة.",
)
SPACE_AFTER_MARK = Rule(
    "space-after-mark",
    "A space parts a punctuation mark from the next word.",
    "تُترك مسافة بين علامة الترقيم والكلمة التي بعدها.",
)
SPACE_IN_BRACKETS = Rule(
    "space-in-brackets",
    "Brackets and quotation marks touch the text that they enclose.",
    "تلاصق الأقواسُ وعلاماتُ التنصيص ما بداخلها بلا مسافة.",
)
WAW_BEFORE_QUOTATION = Rule(
    "waw-before-quotation",
    "و attaches to what follows it, even to a quotation mark.",
    "تتصل الواو بما بعدها بلا مسافة، ولو كان علامة تنصيص.",
)
UNCLOSED_BRACKET = Rule("unclosed-bracket", "This bracket is never closed.", "فُتح هذا القوس ولم يُغلق.")
UNOPENED_BRACKET = Rule(
    "unopened-bracket", "This bracket closes one that was never opened.", "قوس إغلاق لم يسبقه قوس فتح."
)
UNCLOSED_QUOTATION = Rule(
    "unclosed-quotation", "This quotation is never closed.", "فُتحت علامة التنصيص هذه ولم تُغلق."
)
UNOPENED_QUOTATION = Rule(
    "unopened-quotation",
    "This mark closes a quotation that was never opened.",
    "علامة تنصيص تُغلق اقتباسًا لم يُفتح.",
)
REVERSED_BRACKET = Rule(
    "reversed-bracket",
    "This mark faces away from the text that it encloses.",
    "هذه العلامة مقلوبة، وحقها أن تواجه النص الذي تحصره.",
)
ANGLE_QUOTATION = Rule(
    "angle-quotation",
    "Quotation marks are « and », not the signs for less and greater.",
    "علامتا التنصيص هما « و»، لا علامتا «أصغر من» و«أكبر من».",
)
MIXED_DIGITS = Rule(
    "mixed-digits", "This number mixes two sets of digits.", "يخلط هذا العدد بين نوعين من الأرقام."
)
NUMBER_TOUCHES_WORD = Rule(
    "number-touches-word",
    "A space parts a number from the word beside it.",
    "تُترك مسافة بين العدد والكلمة المجاورة له.",
)
DOUBLED_SPACE = Rule("doubled-space", "One space is enough between words.", "تكفي مسافة واحدة بين الكلمتين.")
