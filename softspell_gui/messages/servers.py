"""What the servers say through other programs."""

from softspell_gui.messages import Message

SPELLING = Message("Spelling", "إملاء")
DOUBT = Message("Doubt", "موضع شك")

CHANGE_TO = Message("Change to “{text}”", "غيّر إلى «{text}»")
REMOVE = Message("Remove “{text}”", "احذف «{text}»")
FIX_ALL = Message("Fix all mistakes ({count})", "صحّح كل الأخطاء ({count})")
ADD_WORD = Message("Add “{text}” to my dictionary", "أضف «{text}» إلى قاموسي")

PORT_TAKEN = Message(
    "port {port} is taken by another program, perhaps another Softspell or LanguageTool",
    "المنفذ {port} يشغله برنامج آخر، ولعله نسخة أخرى من Softspell أو LanguageTool",
)
CANNOT_LISTEN = Message("cannot listen on port {port}: {cause}", "تعذّر فتح المنفذ {port}: {cause}")
