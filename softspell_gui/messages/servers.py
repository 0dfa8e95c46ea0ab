"""What the servers say through other programs."""

from softspell_gui.messages import Message

SPELLING = Message("Spelling", "إملاء")
DOUBT = Message("Doubt", "موضع شك")

CHANGE_TO = Message("Change to “{text}”", "غيّر إلى «{text}»")
INSERT_BEFORE = Message("Insert “{text}” before “{word}”", "أضف «{text}» قبل «{word}»")
INSERT_AFTER = Message("Insert “{text}” after “{word}”", "أضف «{text}» بعد «{word}»")
REMOVE = Message("Remove “{text}”", "احذف «{text}»")
FIX_ALL = Message("Fix all mistakes ({count})", "صحّح كل الأخطاء ({count})")
UNIFY = Message(
    "Write “{way}” everywhere ({count} to change)", "اكتب «{way}» في كل المواضع (يتغير منها {count})"
)
ADD_WORD = Message("Add “{text}” to my dictionary", "أضف «{text}» إلى قاموسي")
SWITCH_OFF = Message("Switch off the rule {rule} everywhere", "أوقف القاعدة {rule} في كل مكان")

PORT_TAKEN = Message(
    "port {port} is taken by another program, perhaps another Softspell or LanguageTool",
    "المنفذ {port} يشغله برنامج آخر، ولعله نسخة أخرى من Softspell أو LanguageTool",
)
CANNOT_LISTEN = Message("cannot listen on port {port}: {cause}", "تعذّر فتح المنفذ {port}: {cause}")
