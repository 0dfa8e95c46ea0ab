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
